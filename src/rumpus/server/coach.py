"""Reviews finished games, in a process of its own that yields to every room and bot."""

import asyncio
from concurrent.futures import BrokenExecutor

from aiohttp import web

from rumpus.catalog import find_game
from rumpus.core.errors import Illegal, Malformed, OverLimit, Unavailable
from rumpus.core.record.lines import BadRecord, decode
from rumpus.core.record.replay import Replay
from rumpus.lab.coach import Review, review
from rumpus.limits import Limits
from rumpus.rooms.workers import Workers
from rumpus.server.reading import read_bytes
from rumpus.server.replays import scaled, steps_within
from rumpus.server.responses import json_response

LOWEST_PRIORITY = 19


class Coach:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._worker = Workers(processes=1, niceness=LOWEST_PRIORITY)
        self._places = asyncio.Semaphore(limits.coach_queue)

    async def answer(self, request: web.Request) -> web.Response:
        body = await read_bytes(request, self._limits.record_bytes)
        if self._places.locked():
            raise OverLimit("The coach is busy with other games. Wait a moment.", "coach_busy")
        async with self._places:
            work = self._worker.submit(review_text, decode(body), self._limits)
            try:
                return json_response(await asyncio.wrap_future(work))
            except BrokenExecutor:
                raise Unavailable("The coach was interrupted. Ask again.", "coach_busy") from None

    async def close(self, _app: web.Application) -> None:
        self._worker.close()


def review_text(text: str, limits: Limits) -> Review:
    try:
        played = Replay(text, find_game)
        for _ in steps_within(played, limits.record_steps):
            pass
    except BadRecord as refusal:
        # It would not survive the pickling on its way back to the server.
        raise Malformed(refusal.reason, refusal.cause, **refusal.values) from None
    if played.state.asking is not None:
        raise Illegal("The coach only reviews finished games.", "game_running")
    return review(played, scaled(limits.coach_effort * 1000, played.record))
