"""Moves. A move is its text, the same on the wire, in records and in tests."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

_TARGET = re.compile(r"@[0-9]{1,3}")


class Move(NamedTuple):
    """A move taken apart: `triple melon @2 defuse` has two words and one target."""

    verb: str
    words: tuple[str, ...]
    targets: tuple[int, ...]


def spell(text: str) -> str:
    """The usual spelling of a typed move, whatever its case, spacing, commas and target order."""
    spaced = re.sub(r"@ *", " @", " ".join(text.lower().replace(",", " ").split()))
    tokens: list[str] = []
    for are_targets, run in groupby(re.sub(r" *\+ *", "+", spaced).split(), _is_target):
        tokens += [f"@{seat}" for seat in sorted(int(t[1:]) for t in run)] if are_targets else run
    return " ".join(tokens)


@lru_cache(maxsize=4096)
def parse(move: str) -> Move:
    verb, *rest = move.split() or [""]
    return Move(
        verb,
        tuple(token for token in rest if not _is_target(token)),
        tuple(int(token[1:]) for token in rest if _is_target(token)),
    )


def _is_target(token: str) -> bool:
    return _TARGET.fullmatch(token) is not None
