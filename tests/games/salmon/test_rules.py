from collections import Counter

import pytest

from rumpus.core.chance import SeededChance
from rumpus.core.errors import Illegal
from rumpus.games.salmon.game import Salmon
from support.positions import Position, who_can_tell_apart

DECK = "highfive salmon switch"


def deal(*decks):
    return Position("salmon", decks)


def counts(table):
    return [len(deck) for deck in table.hands.values()]


@pytest.mark.parametrize(
    ("seats", "options", "deck"),
    [
        (3, {}, {"highfive": 4, "salmon": 4, "switch": 4}),
        (3, {"deck": "standard"}, {"highfive": 3, "fishbump": 3, "salmon": 3, "switch": 3}),
        (8, {}, {"highfive": 3, "fishbump": 3, "salmon": 3, "switch": 3}),
    ],
)
def test_each_player_shuffles_a_deck_of_their_own(seats, options, deck):
    decks = Salmon(seats, options).deal(SeededChance(0)).hands
    assert [Counter(cards) for cards in decks] == [deck] * seats
    assert decks[0] != decks[1]


def test_there_is_no_game_for_two():
    with pytest.raises(Illegal, match="3 to 8 players, not 2"):
        Salmon(2)


def test_of_three_who_call_one_action_the_first_two_match():
    table = deal(DECK, DECK, DECK).play(*(f"{seat}: offer highfive" for seat in (3, 1, 2)))
    assert counts(table) == [2, 3, 2]
    assert "withdraw" in table.moves(2)


def test_different_actions_never_match():
    table = deal(DECK, "salmon switch", DECK).play("1: offer highfive @2", "2: offer salmon @1")
    assert counts(table) == [3, 2, 3]


def test_an_offer_to_one_player_is_closed_to_the_others_and_the_oldest_offer_wins():
    table = deal(DECK, DECK, DECK)
    table.play("1: offer highfive @3", "2: offer highfive", "3: offer highfive")
    assert counts(table) == [2, 3, 2]


def test_a_replaced_offer_counts_as_new():
    table = deal(DECK, DECK, DECK).play("1: offer highfive @3", "2: offer highfive @3")
    assert counts(table.play("1: offer highfive @3", "3: offer highfive")) == [3, 2, 2]


@pytest.mark.parametrize("move", ["bury highfive", "withdraw"])
def test_an_offer_ends_when_it_is_buried_or_withdrawn(move):
    table = deal("highfive highfive salmon", DECK, DECK)
    assert counts(table.play("1: offer highfive", f"1: {move}", "2: offer highfive")) == [3, 3, 3]


def test_a_buried_card_goes_to_the_bottom_where_everyone_remembers_it():
    table = deal(DECK, DECK, DECK).play("1: bury highfive")
    assert table.hands[1] == ["salmon", "switch", "highfive"]
    assert table.view(None).buried == [["highfive"], [], []]


def test_a_last_card_cannot_be_buried():
    assert "last card" in deal("salmon", DECK, DECK).refusal("1: bury salmon")


def test_a_late_move_cannot_hit_the_next_card():
    table = deal(DECK, DECK, DECK).play("1: offer highfive", "2: offer highfive")
    assert "not on top of your deck: salmon is" in table.refusal("1: bury highfive")
    assert table.state.prompt().serial == 1


def test_switch_it_up_trades_places_and_not_decks():
    table = deal("switch salmon", DECK, "switch highfive", DECK)
    table.play("1: offer switch", "3: offer switch")
    assert (table.order, table.hands[1]) == ([3, 2, 1, 4], ["salmon"])


def test_partners_who_finish_together_both_win():
    assert deal("salmon", DECK, "salmon").play("1: offer salmon", "3: offer salmon").winners == (
        1,
        3,
    )


def test_at_a_dead_end_the_fewest_cards_win():
    table = deal("salmon highfive", "salmon switch switch", "fishbump fishbump")
    assert table.play("1: offer salmon", "2: offer salmon").winners == (1,)


def test_when_time_is_up_the_fewest_cards_win_together():
    assert deal(DECK, "salmon switch", "switch switch").play("time").winners == (2, 3)


def test_nobody_sees_under_a_top_card_not_even_its_owner():
    one, other = deal(DECK, DECK, DECK), deal("highfive switch salmon", DECK, DECK)
    assert who_can_tell_apart(one, other) == set()
