"""Reads a record's headers into a game and its deal."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from rumpus.core.chance import Chance, SeededChance
from rumpus.core.errors import BadPosition, Malformed, Refusal, listed, quoted
from rumpus.core.game import Deal, Game
from rumpus.core.options import split_assignments
from rumpus.core.record.lines import BadRecord
from rumpus.core.record.model import FORMAT, Record

GameFinder = Callable[[str], type[Game[Any]]]

_PLAIN_HEADERS = ("format", "game", "rules", "seats", "options", "first", "seed", "deal", "pile")
_HEADER = re.compile(r"([a-z]+) ?([0-9]{1,3})?")
_NUMBER = re.compile(r"[+-]?[0-9]{1,40}")


class Headers:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._lines: dict[str, int] = {}

    def add(self, line: int, name: str, value: str) -> None:
        match = _HEADER.fullmatch(name)
        if match is None:
            raise BadRecord(line, f"{quoted(name)} is neither a header nor a seat number.")
        key = f"{match[1]} {int(match[2])}" if match[2] else match[1]
        if key in self._lines:
            raise BadRecord(line, f"{quoted(key)} was already given, on line {self._lines[key]}.")
        self._values[key] = value
        self._lines[key] = line

    def begin(self, find_game: GameFinder) -> tuple[Record, Chance]:
        """The record with no steps yet, and the chance that follows its deal."""
        self._check_version("format", FORMAT)
        game = self._game(find_game)
        self._check_names(game)
        chance = SeededChance(self._number("seed", 0))
        deal = self._deal(game, chance)
        names = {seat: _read_name(self._values[key]) for seat, key in self._by_seat("name").items()}
        return Record(game, deal, [], {seat: name for seat, name in names.items() if name}), chance

    def _game(self, find_game: GameFinder) -> Game[Any]:
        for required in ("game", "seats"):
            if required not in self._values:
                raise BadRecord(
                    min(self._lines.values(), default=1),
                    f"The header '{required}' is missing. It comes before the first move.",
                )
        with self._blaming("game"):
            game_type = find_game(self._values["game"])
        self._check_version("rules", game_type.revision)
        seats = self._number("seats", 0)
        with self._blaming("options"):
            assignments = re.sub(r" ?= ?", "=", self._values.get("options", ""))
            options = game_type.check_options(split_assignments(_words(assignments)))
        with self._blaming("seats"):
            return game_type(seats, options)

    def _check_version(self, key: str, newest: int) -> None:
        if not 1 <= (version := self._number(key, 1)) <= newest:
            raise self._bad(key, f"This Rumpus reads {key} up to {newest}, not {version}.")

    def _check_names(self, game: Game[Any]) -> None:
        by_seat = ("hand", "name", *game.counter_names)
        for key in self._values:
            name, _, seat = key.partition(" ")
            if name not in (by_seat if seat else _PLAIN_HEADERS):
                known = listed([*_PLAIN_HEADERS, *(f"{name} N" for name in by_seat)], "and")
                raise self._bad(key, f"{quoted(key)} is no header. The headers are {known}.")
            if seat:
                self._check_seat(key, int(seat), game)

    def _check_seat(self, key: str, seat: int, game: Game[Any]) -> None:
        if not 1 <= seat <= game.seats:
            raise self._bad(key, f"There is no seat {seat}. Seats run from 1 to {game.seats}.")

    def _deal(self, game: Game[Any], chance: Chance) -> Deal:
        kind = self._values.get("deal", "stacked").lower()
        if kind not in ("fair", "stacked"):
            raise self._bad("deal", f"A deal is fair or stacked, not {quoted(kind)}.")
        if self._by_seat("hand"):
            hands = [self._cards(f"hand {seat}") for seat in range(1, game.seats + 1)]
            deal = Deal(hands, self._cards("pile"), stacked=kind == "stacked")
        elif self._cards("pile"):
            raise self._bad("pile", "A pile needs hand lines. Without them the seed deals.")
        else:
            deal = game.deal(chance)
        deal.first = self._number("first", 1)
        self._check_seat("first", deal.first, game)
        for name in game.counter_names:
            if keys := self._by_seat(name):
                deal.counters[name] = {seat: self._number(key, 0) for seat, key in keys.items()}
        try:
            game.check_deal(deal)
        except BadPosition as fault:
            raise self._bad(fault.header, fault.reason) from None
        return deal

    def _by_seat(self, name: str) -> dict[int, str]:
        return {int(key.split()[1]): key for key in self._values if key.startswith(f"{name} ")}

    def _cards(self, key: str) -> list[str]:
        return _words(self._values.get(key, ""))

    def _number(self, key: str, default: int) -> int:
        value = self._values.get(key, str(default))
        if not _NUMBER.fullmatch(value):
            raise self._bad(key, f"{quoted(key)} takes a whole number, not {quoted(value)}.")
        return int(value)

    def _bad(self, key: str, reason: str) -> Malformed:
        """A header that is left out has no line, so the last header takes the blame."""
        return BadRecord(self._lines.get(key) or max(self._lines.values()), reason)

    @contextmanager
    def _blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise self._bad(key, refusal.reason) from None


def _words(value: str) -> list[str]:
    return value.lower().replace(",", " ").split()


def _read_name(value: str) -> str:
    # Emoji need the zero-width joiner. Nothing else unprintable may reach a terminal.
    return "".join(c for c in unquote(value) if c.isprintable() or c in "\u200c\u200d")
