import pytest

from rumpus.core.chance import SeededChance
from rumpus.core.errors import Illegal
from rumpus.core.record.lines import BadRecord
from rumpus.games.grenade.game import Grenade
from support.grenade import deal
from support.positions import Position, who_can_tell_apart

NO_GUNS = {"gun1": 0, "gun2": 0, "gun3": 0, "sniper": 0}
NO_BULLETS = {"red": 0, "blue": 0, "yellow": 0}


def test_a_swap_is_the_whole_turn():
    table = deal("red", "").play("1: swap red")
    assert (table.hands[1], table.discard, table.turn) == (["blue"] * 4 + ["gun1"], ["red"], 2)


def test_a_turn_that_runs_out_swaps_a_random_card():
    assert deal("red", "").play("time", "chance: red").discard == ["red"]


def test_only_the_drawer_sees_a_refill():
    one, other = (deal("red", "", pile=card).play("1: swap red") for card in ("gun1", "shield"))
    assert who_can_tell_apart(one, other) == {1}


def test_the_discards_become_the_pile_when_it_runs_out():
    table = deal("red", "", pile="").play("1: swap red")
    assert (table.hands[1], table.discard) == (["blue"] * 4 + ["red"], [])


def test_the_host_sets_the_lives_and_the_counts():
    game = Grenade(8, {"lives": 2, "grenade": 10})
    position = game.start(game.deal(SeededChance(0))).position()
    cards = [card for hand in position["hands"].values() for card in hand] + position["pile"]
    assert (len(cards), cards.count("grenade"), position["lives"][8]) == (76, 10, 2)


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (8, NO_BULLETS, "8 players need 40 cards, and it has 39"),
        (2, NO_GUNS | {"grenade": 0}, "no way to hurt anyone"),
        (2, NO_BULLETS | {"grenade": 0}, "no way to hurt anyone"),
        (2, {"lives": 6}, "lives must be 1 to 5"),
        (9, {}, "2 to 8 players"),
    ],
)
def test_an_unusable_game_is_refused_with_the_reason(seats, options, reason):
    with pytest.raises(Illegal, match=reason):
        Grenade(seats, options)


def test_a_typed_hand_has_five_cards_and_a_typed_player_is_alive():
    with pytest.raises(BadRecord, match="seat 2 has 1"):
        Position("grenade", ["red " * 5, "red"])
    with pytest.raises(BadRecord, match="1 to 5 lives"):
        deal("", "", lives_2=0)
