"""examples/live_bot.py, run as its reader would run it."""

import asyncio
import sys

import pytest

from project.checkout import ROOT
from rumpus.catalog import GAMES
from rumpus.rooms.clock import SystemClock
from support.client import api_at
from support.live import serving


@pytest.mark.parametrize("game", GAMES)
async def test_the_example_bot_joins_a_room_and_plays_to_the_end(game, tmp_path):
    async with (
        serving(tmp_path / "db", SystemClock(), time_scale=0.004) as server,
        api_at(server.url) as api,
        asyncio.timeout(60),
    ):
        room, [host] = await api.gather(game, ["Ann"])
        await host.do("configure", turn_clock=False)
        command = [sys.executable, ROOT / "examples/live_bot.py", server.url, room, "--pause=0"]
        bot = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        await host.until(lambda state: sum(p["connected"] for p in state["players"]) == 2)
        await host.do("add_bot")
        await host.do("start")
        end = await host.play_to_the_end()
        said, _ = await bot.communicate()
        _, record = await api.get(f"/api/rooms/{room}/record")

    assert said.decode().splitlines()[-1] == ("I won!" if 2 in end["winners"] else "I lost.")
    assert "\n2: " in record
