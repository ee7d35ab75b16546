import asyncio
from concurrent.futures import BrokenExecutor, Future

import pytest

from rumpus.rooms.workers import Workers
from rumpus.server import preview
from support.client import api_at
from support.live import serving


@pytest.fixture
async def post(tmp_path):
    async with serving(tmp_path / "db") as server, api_at(server.url) as api:

        async def post(seats, game="kittens", timed=True, **options):
            body = {"game": game, "seats": seats, "options": options, "timed": timed}
            async with api.http.post("/api/preview", json=body) as response:
                return response.status, await response.json()

        yield post


async def test_a_preview_says_what_is_dealt_and_how_long_it_lasts(post):
    status, answer = await post(4)
    dealt = answer["dealt"]
    assert (status, dealt["hand"], dealt["pile"]) == (200, 8, 23)
    assert (dealt["options"]["edition"], dealt["cards"]["kitten"]) == ("original", 3)
    assert sum(dealt["cards"].values()) == 4 * 8 + 23
    assert 1 < answer["minutes"] < 30

    _, answer = await post(8, timed=False)
    assert (answer["dealt"]["options"]["edition"], answer["minutes"]) == ("party", None)


async def test_a_set_up_that_cannot_be_played_is_explained_and_nonsense_is_refused(post):
    status, answer = await post(4, kitten=2)
    problem = answer["cannot_start"]
    assert (status, answer["dealt"]) == (200, None)
    assert (problem["cause"], problem["values"]) == ("too_few_kittens", {"needed": 3})
    assert (await post(10**9))[1]["cannot_start"]["cause"] == "too_many_players"
    for nonsense in ({"game": "chess"}, {"nope": 31}, {"jokers": 1}):
        assert (await post(4, **nonsense))[0] == 400


async def test_estimates_are_remembered_and_a_full_queue_leaves_them_out(post, monkeypatch):
    begun = asyncio.Queue()

    def submit(*_):
        begun.put_nowait(work := Future())
        return work

    monkeypatch.setattr(Workers, "submit", submit)
    monkeypatch.setattr(preview, "MOST_WAITING", 1)
    first = asyncio.create_task(post(2))
    (await begun.get()).set_exception(BrokenExecutor())
    assert (await first)[1]["minutes"] is None

    again = asyncio.create_task(post(2))
    work = await begun.get()
    _, crowded_out = await post(3)
    assert (crowded_out["dealt"]["pile"], crowded_out["minutes"]) == (29, None)
    work.set_result(4.5)
    assert (await again)[1]["minutes"] == (await post(2))[1]["minutes"] == 4.5
    assert begun.empty()


@pytest.mark.parametrize(("minutes", "games"), [(0.2, 31), (60, 6), (400, 1)])
def test_longer_games_are_played_fewer_times(monkeypatch, minutes, games):
    played = []

    def typical_minutes(_game, _seats, _options, games):
        played.append(games)
        return minutes

    monkeypatch.setattr(preview, "typical_minutes", typical_minutes)
    assert (preview.estimate_minutes("grenade", 2, {}), sum(played)) == (minutes, games)
