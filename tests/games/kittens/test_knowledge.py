import pytest

from rumpus.games.kittens.game import Kittens
from support.conformance import RandomGame
from support.kittens import deal
from support.positions import who_can_tell_apart


def marks(table, seat):
    return {known.slot: known.card for known in table.view(seat).known_pile}


def test_only_the_player_sees_the_future_and_it_stays_in_order():
    piles = "melon skip beard potato kitten kitten", "kitten kitten skip melon beard potato"
    one, other = (deal("future", "defuse", "defuse", pile=pile) for pile in piles)
    assert who_can_tell_apart(one, other) == set()
    assert who_can_tell_apart(one.play("1: future", "time"), other.play("1: future", "time")) == {1}
    assert one.pile == piles[0].split()
    assert marks(one, 1) == {0: "melon", 1: "skip", 2: "beard"}


def test_a_short_pile_shows_what_there_is():
    table = deal("future", "defuse", pile="melon kitten").play("1: future", "time")
    assert marks(table, 1) == {0: "melon", 1: "kitten"}


def test_only_the_defuser_knows_where_the_kitten_went():
    top, bottom = (
        deal("defuse", "melon", pile="kitten skip beard").play("1: draw", f"1: insert {slot}")
        for slot in (0, 2)
    )
    assert who_can_tell_apart(top, bottom) == {1}


def test_a_window_looks_the_same_whoever_holds_a_nope():
    one, other = (deal("skip", card, "melon").play("1: skip") for card in ("nope", "beard"))
    assert who_can_tell_apart(one, other) == {2}


def test_only_the_drawer_sees_a_safe_card():
    one, other = (deal("", "", pile=f"{card} kitten").play("1: draw") for card in ("skip", "nope"))
    assert who_can_tell_apart(one, other) == {1}


@pytest.mark.parametrize(
    "lines", [("1: pair melon @2", "time", "chance: {}"), ("1: favor @2", "time", "2: give {}")]
)
def test_only_the_two_players_learn_which_card_changed_hands(lines):
    one, other = (
        deal("favor melon melon", "skip defuse", "beard").play(*(x.format(card) for x in lines))
        for card in ("skip", "defuse")
    )
    assert who_can_tell_apart(one, other) == {1, 2}
    assert one.view(2).known_hands[0] == ("skip",)


def test_marks_move_up_as_cards_are_drawn_and_a_seen_card_is_followed_into_a_hand():
    table = deal("future", "defuse", pile="melon skip kitten beard")
    table.play("1: future", "time", "1: draw", "2: draw")
    assert marks(table, 1) == {0: "kitten"}
    assert table.view(1).known_hands[1] == ("skip",)
    assert (table.view(1).risk, table.view(2).risk) == (1, 0.5)


def test_marks_vanish_on_a_shuffle():
    table = deal("future shuffle", "defuse").play("1: future", "time", "1: shuffle", "time")
    assert marks(table, 1) == {}


def test_marks_vanish_when_somebody_else_hides_a_kitten():
    table = deal("future skip", "defuse", pile="kitten melon beard potato")
    table.play("1: future", "time", "1: skip", "time", "2: draw", "2: insert 3")
    assert (marks(table, 1), marks(table, 2)) == ({}, {3: "kitten"})


def test_knowing_that_the_kitten_is_elsewhere_makes_the_top_safe():
    table = deal("defuse", "", pile="kitten melon beard").play("1: draw", "1: insert 2")
    assert (table.view(1).risk, table.view(2).risk) == (0, pytest.approx(1 / 3))


def test_everyone_knows_of_the_first_defuse_only_in_a_fair_deal():
    assert deal("defuse", "defuse", deal="fair").view(1).known_hands == [(), ("defuse",)]
    assert deal("defuse", "defuse").view(1).known_hands == [(), ()]


def test_what_a_seat_remembers_is_true():
    for seed in range(30):
        for state in RandomGame(Kittens(4), seed):
            position = state.position()
            for view in map(state.view, (None, 1, 2, 3, 4)):
                assert all(position["pile"][mark.slot] == mark.card for mark in view.known_pile)
                for known, hand in zip(view.known_hands, position["hands"].values(), strict=True):
                    assert all(known.count(card) <= hand.count(card) for card in known)
