"""Plays: the moves that put cards on the table, and that can be Noped."""

from sys import intern
from typing import Final

from rumpus.core.move import parse
from rumpus.games.kittens.cards import FERAL

COMBO_SIZES: Final = {"pair": 2, "triple": 3}
FIVE: Final = 5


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
    cards: tuple[str, ...] = (verb,)
    named = None
    if verb == "five":
        cards, named = words[:FIVE], words[FIVE]
    elif verb in COMBO_SIZES:
        cards, named = combo_cards(verb, words[0]), words[1] if len(words) > 1 else None
    # Interned, they are found in a hand or a dictionary without comparing letters.
    return Play(intern(verb), tuple(map(intern, cards)), targets[0] if targets else None, named)


def combo_cards(verb: str, word: str) -> tuple[str, ...]:
    return tuple(word.split("+")) if "+" in word else (word,) * COMBO_SIZES[verb]


def respell(move: str) -> str:
    """Puts the cards of a combo in their usual order."""
    verb, *words = move.split() or [""]
    if verb == "five":
        words[:FIVE] = sorted(words[:FIVE])
    elif verb in COMBO_SIZES and words and words[0].count("+") == COMBO_SIZES[verb] - 1:
        cards = sorted(words[0].split("+"), key=lambda card: card == FERAL)
        words[0] = cards[0] if len(set(cards)) == 1 else "+".join(cards)
    return " ".join([verb, *words])
