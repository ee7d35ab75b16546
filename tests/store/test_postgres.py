import asyncio

import pytest

from rumpus.store.base import StoreError
from rumpus.store.opening import open_store


async def test_servers_that_start_together_make_one_schema(postgres):
    url = postgres.new_database()
    stores = await asyncio.gather(*(open_store(url) for _ in range(3)))
    await stores[0].append("A", 1, b"x")
    assert await stores[2].read("A") == [b"x"]
    await asyncio.gather(*(store.close() for store in stores))


async def test_a_newer_schema_is_refused_untouched(postgres):
    url = postgres.new_database()
    postgres.run("psql", url, "-c", "CREATE TABLE rumpus_schema AS SELECT 99 AS version")
    with pytest.raises(StoreError, match="newer Rumpus"):
        await open_store(url)
    assert "rumpus_entries" not in postgres.run("psql", url, "-c", r"\dt")


async def test_a_refusal_names_the_cause_and_never_the_password(postgres):
    url = postgres.new_database().replace("@", ":hunter2@")
    for bad, cause in (url + "x", "does not exist"), (url.replace("@", "/@"), "cannot be read"):
        with pytest.raises(StoreError, match=cause) as refused:
            await open_store(bad)
        assert "hunter2" not in str(refused.value)
