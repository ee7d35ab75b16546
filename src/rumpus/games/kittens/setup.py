"""Which cards a game uses, and how they are dealt."""

from collections.abc import Mapping

from rumpus.core.chance import Chance
from rumpus.core.errors import BadPosition
from rumpus.core.game import Deal
from rumpus.games.kittens.actions import AIMS
from rumpus.games.kittens.cards import DEFUSE, KITTEN, NOPE, ORIGINAL
from rumpus.games.kittens.plays import Menu

CARDS_DEALT = 7
MOST_SPARE_DEFUSES = 2


class Setup:
    """What stays the same through a game. All of it is public."""

    def __init__(self, seats: int, options: Mapping[str, str]) -> None:
        self.seats = seats
        self.everyone = tuple(range(1, seats + 1))
        self.any_combos = options["combos"] == "on"
        self.cards = tuple(sorted(ORIGINAL))
        self.nopes = ORIGINAL[NOPE]
        self.menu = Menu(self.cards, AIMS, self.any_combos)
        spare_defuses = min(MOST_SPARE_DEFUSES, ORIGINAL[DEFUSE] - seats)
        counts = ORIGINAL | {KITTEN: 0, DEFUSE: spare_defuses}
        self.deck = [card for card in self.cards for _ in range(counts[card])]
        """What hands are dealt from: all but the kittens and each player's own Defuse."""

    def deal(self, chance: Chance) -> Deal:
        deck = chance.shuffled(self.deck)
        dealt = self.seats * CARDS_DEALT
        hands = [
            sorted([DEFUSE, *deck[at : at + CARDS_DEALT]]) for at in range(0, dealt, CARDS_DEALT)
        ]
        return Deal(hands, chance.shuffled(deck[dealt:] + [KITTEN] * (self.seats - 1)))

    def check(self, deal: Deal) -> None:
        for seat, hand in enumerate(deal.hands, 1):
            if KITTEN in hand:
                raise BadPosition("A kitten cannot be in a hand.", f"hand {seat}")
            if not deal.stacked and DEFUSE not in hand:
                raise BadPosition("A fair deal gives every hand a Defuse.", f"hand {seat}")
        needed, found = self.seats - 1, deal.pile.count(KITTEN)
        if found < needed:
            raise BadPosition(
                f"The game could not end: {self.seats} players need at least {needed} "
                f"kitten{'s' * (needed > 1)} in the pile, and it has {found}.",
                "pile",
            )
