"""A server with several rooms moving at once."""

import asyncio

from rumpus.rooms.requests import PlayMove
from rumpus.store import batching
from support.tables import start


async def test_every_move_is_on_the_wire_before_the_server_rests(server, api, monkeypatch):
    rooms = []
    for _ in range(batching.CROWD):
        code, _ = await start(server, api, "kittens", "skip", "skip", pile="melon kitten")
        rooms.append(server.hub.rooms[code])
    screens = [screen for live in rooms for screen in live.audience.screens]
    at_rest = asyncio.get_running_loop().create_future()

    def rest_until(when):
        turns = {live.room.match.state.turn for live in rooms}
        at_rest.set_result((turns, [screen for screen in screens if screen._unsent]))
        return when

    monkeypatch.setattr(batching, "_rest_until", rest_until)
    draw = PlayMove("a", rooms[0].room.match.state.serial, "draw")
    await asyncio.gather(*(live.submit(live.audience.screens[0], draw) for live in rooms))
    assert await asyncio.wait_for(at_rest, 30) == ({2}, [])
