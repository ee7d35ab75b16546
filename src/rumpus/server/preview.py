"""What a set-up would deal, and how long its games tend to last."""

import asyncio
from collections import OrderedDict
from concurrent.futures import BrokenExecutor, Future
from typing import Any

from aiohttp import web

from rumpus.catalog import find_game, set_up
from rumpus.core.chance import SeededChance
from rumpus.core.errors import Refusal
from rumpus.core.game import Game
from rumpus.core.options import read_options
from rumpus.lab.simulate import typical_minutes
from rumpus.rooms.surroundings import problem
from rumpus.rooms.workers import Workers
from rumpus.server import wire
from rumpus.server.coach import LOWEST_PRIORITY
from rumpus.server.reading import read_body
from rumpus.server.responses import json_response

MOST_WAITING = 8
MOST_REMEMBERED = 512
MOST_GAMES = 30
MINUTES_OF_PLAY = 300
"""The bots play about this much for one estimate, so a deck that drags on gets fewer games."""


class Previews:
    def __init__(self) -> None:
        self._worker = Workers(processes=1, niceness=LOWEST_PRIORITY)
        self._estimates: OrderedDict[tuple[object, ...], Future[float]] = OrderedDict()

    async def answer(self, request: web.Request) -> web.Response:
        body = await read_body(request, wire.NewPreview)
        rules = find_game(body.game)
        options = read_options(rules.offered_options, body.options or {})
        try:
            game = set_up(rules.name, body.seats, options)
        except Refusal as refusal:
            return json_response(wire.Preview(None, None, problem(refusal)))
        minutes = None if body.timed is False else await self._minutes(game)
        return json_response(wire.Preview(_dealt(game), minutes, None))

    async def close(self, _app: web.Application) -> None:
        self._worker.close()

    async def _minutes(self, game: Game[Any]) -> float | None:
        key = (game.name, game.seats, *game.options.items())
        if key not in self._estimates:
            if sum(not work.done() for work in self._estimates.values()) >= MOST_WAITING:
                return None
            self._estimates[key] = self._worker.submit(
                estimate_minutes, game.name, game.seats, game.chosen
            )
            if len(self._estimates) > MOST_REMEMBERED:
                self._estimates.popitem(last=False)
        try:
            # Others may be waiting for the same estimate when this visitor hangs up.
            return await asyncio.shield(asyncio.wrap_future(self._estimates[key]))
        except BrokenExecutor:
            self._estimates.pop(key, None)
            return None


def estimate_minutes(game: str, seats: int, options: dict[str, str]) -> float:
    first = typical_minutes(game, seats, options, games=1)
    games = min(MOST_GAMES, int(MINUTES_OF_PLAY / max(first, 1)))
    return round(typical_minutes(game, seats, options, games) if games > 1 else first, 1)


def _dealt(game: Game[Any]) -> wire.Dealt:
    deal = game.deal(SeededChance(0))
    return wire.Dealt(game.options, len(deal.hands[0]), len(deal.pile), dict(game.contents()))
