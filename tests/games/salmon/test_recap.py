from rumpus.core.recap import Note
from support.recaps import Endgame


def match(card, first, second):
    return f"{first}: offer {card}", f"{second}: offer {card}"


def told(key, seat, **values):
    return Note(key, seat, values | {"names": "current"})


def test_the_losers_last_cards_are_shown_with_the_nearest_last():
    table = Endgame("salmon", ["salmon", "salmon switch", "highfive fishbump switch"])
    assert table.play(*match("salmon", 1, 2)).recap().reveals == [
        told("underneath", 3, count=3, card="highfive", next="fishbump"),
        told("one_away", 2, card="switch"),
    ]


def test_a_burial_is_a_miss_only_if_somebody_had_the_same_card():
    table = Endgame("salmon", ["salmon switch", "salmon switch", "highfive switch"])
    table.play("3: bury highfive", "2: offer salmon", "1: bury salmon", "3: bury switch")
    table.play("2: bury salmon", "time")
    assert table.recap().reveals == [
        told("left_hanging", 1, card="salmon", other=2),
        told("missed", 3, card="switch", other=1),
    ]


def test_awards_go_to_a_sole_leader():
    table = Endgame("salmon", ["switch switch", "switch salmon", "switch salmon"])
    table.play("3: bury switch", "3: bury salmon", *match("switch", 1, 2), *match("switch", 1, 3))
    awards = {note.key: (note.seat, note.values["count"]) for note in table.recap().awards}
    assert awards == {"digger": (3, 2), "caller": (1, 2), "wanderer": (1, 2)}


def test_a_deal_that_is_already_a_dead_end_has_nothing_to_tell():
    recap = Endgame("salmon", ["salmon", "switch", "highfive"]).recap()
    assert (recap.reveals, recap.awards) == ([], [])
