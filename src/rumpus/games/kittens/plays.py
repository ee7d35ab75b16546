"""Plays: the moves that put cards on the table, and that can be Noped."""

from typing import Final

from rumpus.core.move import parse
from rumpus.games.kittens.cards import CATS, KITTEN
from rumpus.games.kittens.seatsets import SEATS_IN

COMBO_SIZES: Final = {"pair": 2, "triple": 3}


class Play:
    """A play read from its move. It never changes, so states share it."""

    def __init__(
        self, action: str, cards: tuple[str, ...], target: int | None, named: str | None
    ) -> None:
        self.action = action
        self.cards = cards
        self.target = target
        self.named = named


def read_play(move: str) -> Play:
    verb, words, targets = parse(move)
    cards = (words[0],) * COMBO_SIZES[verb] if verb in COMBO_SIZES else (verb,)
    return Play(verb, cards, targets[0] if targets else None, words[1] if len(words) > 1 else None)


class Menu:
    """Lists a hand's plays. Simulations do this constantly, so each part is spelled only once."""

    def __init__(self, cards: tuple[str, ...], aims: dict[str, bool], any_combos: bool) -> None:
        self._cards = [card for card in cards if card != KITTEN]
        self._aims = aims
        self._any_combos = any_combos
        self._by_targets: dict[int, dict[str, list[list[str]]]] = {}
        self._plays: dict[str, Play] = {}

    def moves(self, hand: list[str], targets: int) -> list[str]:
        """A turn's moves. `hand` is sorted, and `targets` is the set of seats to steal from."""
        by_card = self._by_targets.get(targets)
        if by_card is None:
            by_card = {card: self._moves_by_copy(card, SEATS_IN[targets]) for card in self._cards}
            self._by_targets[targets] = by_card
        moves = ["draw"]
        previous, copy = "", 0
        for card in hand:
            if card != previous:
                previous, copy = card, 0
                moves += by_card[card][0]
            elif (copy := copy + 1) < 3:
                moves += by_card[card][copy]
        return moves

    def play(self, move: str) -> Play:
        play = self._plays.get(move)
        if play is None:
            play = self._plays[move] = read_play(move)
        return play

    def _moves_by_copy(self, card: str, targets: tuple[int, ...]) -> list[list[str]]:
        """What the first, the second and the third copy of a card each make possible."""
        alone, pairs, triples = [], [], []
        if card in self._aims:
            alone = [f"{card} @{seat}" for seat in targets] if self._aims[card] else [card]
        if self._any_combos or card in CATS:
            pairs = [f"pair {card} @{seat}" for seat in targets]
        if self._any_combos:
            triples = [f"triple {card} @{seat} {name}" for seat in targets for name in self._cards]
        return [alone, pairs, triples]
