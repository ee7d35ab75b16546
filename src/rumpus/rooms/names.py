"""Players' names: any script or emoji, on one line, and no two alike in a room."""

import unicodedata
from collections.abc import Collection
from itertools import count, groupby

from rumpus.core.errors import Malformed

MAX_NAME_LENGTH = 24
MAX_STACKED_MARKS = 4
BOT_NAMES = (
    "Bolt",
    "Gizmo",
    "Pixel",
    "Widget",
    "Sprocket",
    "Dynamo",
    "Rivet",
    "Zap",
    "Cog",
    "Bleep",
)

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = set("\u115f\u1160\u2800\u3164\uffa0")


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if any(
        unicodedata.category(c) in _CONTROL_CATEGORIES or c in _DIRECTION_CONTROLS for c in name
    ):
        raise Malformed("A name is one line, without control characters.", "name_control")
    name = " ".join(name.split())
    if not any(map(_is_visible, name)):
        raise Malformed("Type a name first.", "name_empty")
    if len(name) > MAX_NAME_LENGTH:
        raise Malformed(
            f"A name has at most {MAX_NAME_LENGTH} characters.", "name_long", max=MAX_NAME_LENGTH
        )
    if any(marks and len(list(run)) > MAX_STACKED_MARKS for marks, run in groupby(name, _is_mark)):
        raise Malformed("That name stacks too many accents on one letter.", "name_marks")
    return name


def distinct(name: str, taken: Collection[str]) -> str:
    """The name itself, or with the first number that sets it apart."""
    folded = {other.casefold() for other in taken}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(label for label in numbered if label.casefold() not in folded)


def bot_name(taken: Collection[str]) -> str:
    return distinct(next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0]), taken)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _is_visible(character: str) -> bool:
    # Unassigned counts as visible: a phone's emoji can be newer than Python's tables.
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and character not in _BLANK_LETTERS
