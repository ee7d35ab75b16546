"""A game's options. Every value is text, as it is typed in a record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rumpus.core.errors import Illegal, Malformed, listed, quoted


class Option(NamedTuple):
    key: str
    default: str
    choices: tuple[str, ...]

    def describe_choices(self) -> str:
        numbers = [choice for choice in self.choices if choice.isdigit()]
        if len(numbers) <= 3:
            return listed(self.choices)
        words = [choice for choice in self.choices if not choice.isdigit()]
        return listed([*words, f"{numbers[0]} to {numbers[-1]}"])


def switch(key: str, default: str) -> Option:
    return Option(key, default, ("on", "off"))


def number(key: str, default: int, lowest: int, highest: int) -> Option:
    return Option(key, str(default), tuple(map(str, range(lowest, highest + 1))))


def read_options(offered: Sequence[Option], chosen: Mapping[str, object]) -> dict[str, str]:
    """The chosen values in their usual spelling, or a refusal that names what is allowed."""
    by_key = {option.key: option for option in offered}
    values = {}
    for key, given in chosen.items():
        option = by_key.get(key.lower())
        if option is None:
            raise Illegal(f"There is no option {quoted(key)}. Use {listed(by_key)}.")
        value = str(given).lower().removesuffix(".0")
        if value not in option.choices:
            raise Illegal(f"{option.key} must be {option.describe_choices()}, not {quoted(value)}.")
        values[option.key] = value
    return values


def split_assignments(assignments: Sequence[str]) -> dict[str, str]:
    """Read `K=V` words."""
    chosen: dict[str, str] = {}
    for assignment in assignments:
        key, _, value = assignment.lower().partition("=")
        if not key or not value:
            raise Malformed(f"An option is written as key=value, not {quoted(assignment)}.")
        if chosen.setdefault(key, value) != value:
            raise Malformed(f"The option {quoted(key)} has two values.")
    return chosen
