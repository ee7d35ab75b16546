"""What the first release stored must open, whole, for ever. The files in v1/ never change.

Each room in them has a finished game, and a second one that is paused part-way.
"""

import json
import shutil
from pathlib import Path

import pytest

from rumpus.catalog import find_game
from rumpus.core.record.replay import Replay
from support.client import api_at
from support.live import serving

V1 = Path(__file__).with_name("v1")
EXPECTED = json.loads((V1 / "expected.json").read_bytes())


@pytest.mark.parametrize(("game", "at"), [("kittens", 0), ("grenade", 1), ("salmon", 2)])
def test_a_record_replays_to_its_winners(game, at):
    replay = Replay((V1 / f"{game}.txt").read_text("utf-8"), find_game).run()
    assert list(replay.state.winners()) == EXPECTED["sqlite"][at]["winners"]


async def check_rooms(location, expected_rooms):
    async with serving(location, room_hours=10**8) as server, api_at(server.url) as api:
        for expected in expected_rooms:
            client = await api.connect(expected["room"], expected["token"])
            assert (client.state["n"], client.state["paused"]) == (expected["n"], "host")
            assert client.state["view"].items() >= expected["view"].items()
            assert (await api.get(f"/api/rooms/{expected['room']}/record"))[1] == expected["record"]
            await client.do("back")


async def test_the_sqlite_database(tmp_path):
    await check_rooms(shutil.copy(V1 / "sqlite.db", tmp_path), EXPECTED["sqlite"])


async def test_the_postgresql_database(postgres):
    url = postgres.new_database()
    dump = shutil.copy(V1 / "postgres.sql", postgres.folder)
    postgres.run("psql", url, "--set=ON_ERROR_STOP=1", "--file", dump)
    await check_rooms(url, EXPECTED["postgres"])
