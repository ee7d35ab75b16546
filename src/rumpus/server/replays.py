"""Plays a record for the replay viewer and the practice, and gives a frame for each step."""

import asyncio
from collections.abc import Iterator, Sequence

from aiohttp import web

from rumpus.catalog import find_game
from rumpus.core.errors import Malformed, OverLimit, quoted
from rumpus.core.events import Event, heard_by, in_full
from rumpus.core.record.beats import recap_of
from rumpus.core.record.lines import decode
from rumpus.core.record.model import Record
from rumpus.core.record.replay import Replay
from rumpus.server import wire
from rumpus.server.context import limits_of
from rumpus.server.reading import read_bytes, whole_number
from rumpus.server.responses import json_response

MOST_WAITING = 64
USUAL_CARDS = 150
"""A position with more cards makes larger frames, and so is allowed fewer."""


def routes() -> list[web.RouteDef]:
    # A long record takes a moment. One at a time, and off the loop, it holds up no room.
    turnstile, places = asyncio.Lock(), asyncio.Semaphore(MOST_WAITING)

    async def replay(request: web.Request) -> web.Response:
        limits, seat = limits_of(request), whole_number(request, "seat")
        text = decode(await read_bytes(request, limits.record_bytes))
        if places.locked():
            raise OverLimit("Too many records are being played. Wait a moment.", "too_fast")
        async with places, turnstile:
            return json_response(await asyncio.to_thread(film, text, seat, limits.record_steps))

    return [web.post("/api/replay", replay)]


def film(text: str, seat: int | None, most_steps: int) -> wire.Film:
    played = Replay(text, find_game)
    record, game = played.record, played.record.game
    if seat is not None and not 1 <= seat <= game.seats:
        raise Malformed(f"This record has no seat {quoted(str(seat))}.")
    frames = [_frame(played, played.events, seat)]
    frames += (_frame(played, events, seat) for events in steps_within(played, most_steps))
    names = [record.names.get(at) for at in range(1, game.seats + 1)]
    winners = played.state.winners()
    recap = recap_of(record) if winners else None
    return wire.Film(game.name, game.options, names, frames, winners, recap)


def steps_within(played: Replay, most_steps: int) -> Iterator[list[Event]]:
    most_steps = scaled(most_steps, played.record)
    for count, events in enumerate(played.steps(), 1):
        if count > most_steps:
            reason = f"The viewer shows at most {most_steps:,} steps."
            raise OverLimit(reason, "body_size", max=most_steps)
        yield events


def scaled(steps: int, record: Record) -> int:
    """An allowance of steps, cut in proportion for a record with unusually many cards."""
    cards = len(record.deal.pile) + sum(map(len, record.deal.hands))
    return steps * USUAL_CARDS // max(USUAL_CARDS, cards)


def _frame(played: Replay, events: Sequence[Event], seat: int | None) -> wire.Frame:
    state, step = played.state, next(reversed(played.record.steps), None)
    position = state.position()
    return wire.Frame(
        seat=step.seat if step else None,
        move=step.move if step and step.seat else None,
        asked=state.asked,
        serial=state.serial,
        view=state.view(seat),
        moves=state.moves(seat) if seat else [],
        events=heard_by(seat, events) if seat else in_full(events),
        hands=list(position["hands"].values()),
        pile=position.get("pile", []),
    )
