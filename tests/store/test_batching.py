"""When commits are shared, and when the event loop rests between them."""

import asyncio

import pytest

from rumpus.store import batching
from rumpus.store.batching import GroupCommit


@pytest.fixture
def happened(monkeypatch):
    """The rooms in each commit, and each rest, in order."""
    happened = []
    monkeypatch.setattr(batching, "_rest_until", lambda when: happened.append("rest") or when)
    return happened


@pytest.fixture
async def commits(happened):
    async def write(rows):
        happened.append("".join(room for room, _, _ in rows))
        await asyncio.sleep(0)
        return [True] * len(rows)

    commits = GroupCommit(write)
    yield commits
    await commits.drain()


async def play(commits, room, entries=1):
    for n in range(entries):
        await commits.add((room, n, b""))


async def test_a_quiet_server_never_rests(commits, happened):
    await asyncio.gather(play(commits, "A"), play(commits, "B"))
    await play(commits, "A")
    await commits.drain()
    assert happened == ["AB", "A"]


async def test_a_busy_server_rests_before_it_stores_what_came_meanwhile(commits, happened):
    await asyncio.gather(*(play(commits, room) for room in "ABC"))
    await asyncio.gather(play(commits, "D"), play(commits, "E"))
    assert happened == ["ABC", "rest", "DE"]


async def test_a_room_with_more_to_store_is_not_made_to_wait(commits, happened):
    await asyncio.gather(play(commits, "A", entries=3), play(commits, "B"), play(commits, "C"))
    await commits.drain()
    assert happened == ["ABC", "A", "A"]
