"""Plays: the moves that put cards on the table, and that can be Noped."""

from typing import Final

from rumpus.core.move import parse
from rumpus.games.kittens.cards import CATS, KITTEN
from rumpus.games.kittens.seatsets import SEATS_IN

COMBO_SIZES: Final = {"pair": 2, "triple": 3}
ESCAPES: Final = ("attack", "skip")


class Play:
    """A play read from its move. It never changes, so states share it."""

    def __init__(
        self, action: str, cards: tuple[str, ...], target: int | None, named: str | None
    ) -> None:
        self.action = action
        self.cards = cards
        self.target = target
        self.named = named
        self.is_escape = action in ESCAPES


def read_play(move: str) -> Play:
    verb, words, targets = parse(move)
    cards = (words[0],) * COMBO_SIZES[verb] if verb in COMBO_SIZES else (verb,)
    return Play(verb, cards, targets[0] if targets else None, words[1] if len(words) > 1 else None)


class Copy:
    """The first, second or later copy of a card in a sorted hand."""

    def __init__(self, moves: list[str], following: "dict[str, Copy]") -> None:
        self.moves = moves
        """What holding it adds."""
        self.following = following
        """Which copy each card would be, if it came next."""


class Menu:
    """Lists a hand's plays. Simulations do this constantly, so each part is spelled only once."""

    def __init__(self, cards: tuple[str, ...], aims: dict[str, bool], any_combos: bool) -> None:
        self._cards = [card for card in cards if card != KITTEN]
        self._aims = aims
        self._any_combos = any_combos
        self._firsts: dict[int, dict[str, Copy]] = {}
        self.plays: dict[str, Play] = {}
        """Those that `read` has been asked for."""

    def moves(self, hand: list[str], targets: int) -> list[str]:
        """A turn's moves. `hand` is sorted, and `targets` is the set of seats to steal from."""
        following = self._firsts.get(targets) or self._prepare(targets)
        moves = ["draw"]
        for card in hand:
            copy = following[card]
            moves += copy.moves
            following = copy.following
        return moves

    def read(self, move: str) -> Play:
        self.plays[move] = read_play(move)
        return self.plays[move]

    def _prepare(self, targets: int) -> dict[str, Copy]:
        firsts: dict[str, Copy] = {}
        chains = {}
        for card in self._cards:
            chains[card] = [Copy(moves, {}) for moves in self._by_copy(card, SEATS_IN[targets])]
            firsts[card] = chains[card][0]
        for card, chain in chains.items():
            for copy, next_copy in zip(chain, [*chain[1:], chain[-1]], strict=True):
                copy.following = firsts | {card: next_copy}
        self._firsts[targets] = firsts
        return firsts

    def _by_copy(self, card: str, targets: tuple[int, ...]) -> list[list[str]]:
        """What the first, the second, the third and any later copy of a card make possible."""
        alone, pairs, triples = [], [], []
        if card in self._aims:
            alone = [f"{card} @{seat}" for seat in targets] if self._aims[card] else [card]
        if self._any_combos or card in CATS:
            pairs = [f"pair {card} @{seat}" for seat in targets]
        if self._any_combos:
            triples = [f"triple {card} @{seat} {name}" for seat in targets for name in self._cards]
        return [alone, pairs, triples, []]
