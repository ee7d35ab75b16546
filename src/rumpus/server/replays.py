"""Plays a record for the replay viewer and the practice, and gives a frame for each step."""

import asyncio
from collections.abc import Sequence

from aiohttp import web

from rumpus.catalog import find_game
from rumpus.core.errors import Malformed, OverLimit, quoted
from rumpus.core.events import Event, heard_by, in_full
from rumpus.core.record.beats import beats
from rumpus.core.record.lines import decode
from rumpus.core.record.replay import Replay
from rumpus.server import wire
from rumpus.server.responses import json_response, read_bytes, whole_number

MAX_UPLOAD_BYTES = 256 * 1024
MAX_FRAMES = 5000

routes = web.RouteTableDef()


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    text = decode(await read_bytes(request, MAX_UPLOAD_BYTES))
    # A long record takes a moment, which the rooms should not have to wait for.
    return json_response(await asyncio.to_thread(film, text, whole_number(request, "seat")))


def film(text: str, seat: int | None) -> wire.Film:
    played = Replay(text, find_game)
    record, game = played.record, played.record.game
    if seat is not None and not 1 <= seat <= game.seats:
        raise Malformed(f"This record has no seat {quoted(str(seat))}.")
    frames = [_frame(played, played.events, seat)]
    for events in played.steps():
        if len(frames) > MAX_FRAMES:
            reason = f"The viewer shows at most {MAX_FRAMES:,} steps."
            raise OverLimit(reason, "body_size", max=MAX_FRAMES)
        frames.append(_frame(played, events, seat))
    names = [record.names.get(at) for at in range(1, game.seats + 1)]
    winners = played.state.winners()
    recap = game.recap(list(beats(record))) if winners else None
    return wire.Film(game.name, game.options, names, frames, winners, recap)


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
