from collections import Counter

import pytest

from rumpus.core.chance import SeededChance
from rumpus.core.errors import Illegal
from rumpus.core.record.lines import BadRecord
from rumpus.games.kittens.game import Kittens
from support.kittens import deal


@pytest.mark.parametrize(
    ("seats", "pile", "defuses"), [(2, 35, 4), (3, 29, 5), (4, 23, 6), (5, 16, 6)]
)
def test_the_deal_follows_the_box(seats, pile, defuses):
    dealt = Kittens(seats).deal(SeededChance(1))
    cards = Counter(card for place in [*dealt.hands, dealt.pile] for card in place)
    assert [len(hand) for hand in dealt.hands] == [8] * seats
    assert all("defuse" in hand for hand in dealt.hands)
    assert (len(dealt.pile), dealt.pile.count("kitten")) == (pile, seats - 1)
    assert (cards["defuse"], cards["nope"], cards["future"], cards["attack"]) == (defuses, 5, 5, 4)


def test_a_spare_defuse_can_be_dealt():
    deals = [Kittens(4).deal(SeededChance(seed)) for seed in range(10)]
    assert any(hand.count("defuse") > 1 for dealt in deals for hand in dealt.hands)


def test_the_kitten_is_as_likely_in_any_place():
    game, chance = Kittens(2, {"edition": "duel"}), SeededChance(0)
    places = Counter(game.deal(chance).pile.index("kitten") for _ in range(8000))
    assert sorted(places) == list(range(16))
    assert all(420 < count < 580 for count in places.values())


def test_one_player_is_too_few():
    with pytest.raises(Illegal, match="players, not 1"):
        Kittens(1)


def test_a_pile_that_could_not_end_the_game_is_refused():
    with pytest.raises(BadRecord, match="need at least 2 kittens in the pile, and it has 1"):
        deal("skip", "skip", "skip", pile="melon kitten")


def test_a_kitten_in_a_hand_is_refused():
    with pytest.raises(BadRecord, match="kitten cannot be in a hand"):
        deal("kitten", "skip")
