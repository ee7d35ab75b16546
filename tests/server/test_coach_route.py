import asyncio
from concurrent.futures import Future

from rumpus.rooms.workers import Workers
from support.client import api_at
from support.coached import BLUNDER, PEEKED
from support.live import serving


async def post(api, text):
    async with api.http.post("/api/coach", data=text) as response:
        return response.status, await response.json()


async def test_only_a_finished_game_within_the_limits_is_reviewed(tmp_path):
    async with (
        serving(tmp_path / "db", coach_effort=4, record_steps=3) as server,
        api_at(server.url) as api,
    ):
        status, refusal = await post(api, PEEKED)
        assert (status, refusal["cause"]) == (400, "game_running")
        status, refusal = await post(api, PEEKED + "2: draw")
        assert (status, refusal["values"]) == (400, {"line": 9})
        assert (await post(api, PEEKED + "1: skip\ntime\n2: draw"))[0] == 413
        status, review = await post(api, BLUNDER)
        assert (status, review["mistakes"][0]["better"]) == (200, "skip")


async def test_a_full_queue_refuses_until_it_has_room(tmp_path, monkeypatch):
    work, begun = Future(), asyncio.Event()
    monkeypatch.setattr(Workers, "submit", lambda *_: begun.set() or work)
    async with serving(tmp_path / "db", coach_queue=1) as server, api_at(server.url) as api:
        first = asyncio.create_task(post(api, BLUNDER))
        await begun.wait()
        status, refusal = await post(api, BLUNDER)
        assert (status, refusal["cause"]) == (429, "coach_busy")
        work.set_result({})
        assert (await first)[0] == (await post(api, BLUNDER))[0] == 200
