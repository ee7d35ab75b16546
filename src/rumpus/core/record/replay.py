"""Plays a record, line by line, through the real rules."""

import re
from collections.abc import Iterator
from typing import Any

from rumpus.core.errors import Illegal, listed, quoted
from rumpus.core.events import Event
from rumpus.core.outcomes import BadOutcome, NotedChance, ScriptedChance
from rumpus.core.record.headers import GameFinder, Headers
from rumpus.core.record.lines import BadRecord, meaningful_lines
from rumpus.core.record.model import Step
from rumpus.core.state import State

_SEAT = re.compile(r"[0-9]{1,3}")
_MOST_MOVES_SHOWN = 24


class Replay:
    """Building one reads the headers. It and `steps` raise `BadRecord` at a line they refuse."""

    def __init__(self, text: str, find_game: GameFinder) -> None:
        lines = [_Line(number, line) for number, line in meaningful_lines(text)]
        body = next((at for at, line in enumerate(lines) if line.is_play), len(lines))
        headers = Headers()
        for line in lines[:body]:
            if not line.has_colon:
                raise line.unreadable()
            headers.add(line.number, line.name, line.value)
        self._body = lines[body:]
        self.record, self._chance = headers.begin(find_game)
        self.state: State[Any] = self.record.game.start(self.record.deal)
        self.events: list[Event] = self.state.take_events()

    def steps(self) -> Iterator[list[Event]]:
        """Play on, giving each step's events. A refused line leaves `state` as it was before."""
        for step in _read_steps(self._body):
            state, events = self._try(step)
            self.state = state
            self.events += events
            self.record.steps.append(step)
            yield events

    def run(self) -> "Replay":
        for _ in self.steps():
            pass
        return self

    def _try(self, step: Step) -> tuple[State[Any], list[Event]]:
        state = self.state.copy()
        script = ScriptedChance(step.outcomes, self._chance)
        chance = NotedChance(script)
        try:
            if step.seat is None:
                events = state.expire(chance)
            else:
                step.move = state.legal(step.seat, step.move)
                events = state.play(step.seat, step.move, chance)
            script.check_used_up()
        except BadOutcome as refusal:
            raise BadRecord(step.lines[1 + refusal.index], refusal.reason) from None
        except Illegal as refusal:
            raise BadRecord(step.lines[0], refusal.reason + self._what_was_legal()) from None
        step.outcomes = chance.outcomes
        return state, events

    def _what_was_legal(self) -> str:
        if self.state.asking is None:
            return ""
        lines = [
            f"'{seat}: {move}'" for seat in self.state.asked for move in self.state.moves(seat)
        ]
        if (hidden := len(lines) - _MOST_MOVES_SHOWN) > 0:
            lines[_MOST_MOVES_SHOWN:] = [f"{hidden} more"]
        return f" Legal here: {listed([*lines, quoted('time')])}."


class _Line:
    def __init__(self, number: int, text: str) -> None:
        name, colon, value = text.partition(":")
        self.number = number
        self.text = text
        self.name = name.strip().lower()
        self.value = value.strip()
        self.has_colon = bool(colon)
        self.is_time = self.name == "time" and not self.value
        self.is_move = self.has_colon and _SEAT.fullmatch(self.name) is not None
        self.is_outcome = self.has_colon and self.name == "chance"
        self.is_play = self.is_time or self.is_move or self.is_outcome

    def unreadable(self) -> BadRecord:
        return BadRecord(
            self.number,
            f"Cannot read {quoted(self.text)}. A record has headers such as 'seats: 3' first, "
            "and then moves such as '1: draw', or 'time'.",
        )


def _read_steps(lines: list[_Line]) -> Iterator[Step]:
    step = None
    for line in lines:
        if line.is_outcome:
            if step is None:
                raise BadRecord(line.number, "A chance line follows the move that it decides.")
            step.outcomes.append(" ".join(line.value.lower().replace(",", " ").split()))
            step.lines.append(line.number)
            continue
        if step is not None:
            yield step
        if not line.is_play:
            raise line.unreadable()
        step = Step(int(line.name) if line.is_move else None, line.value, lines=[line.number])
    if step is not None:
        yield step
