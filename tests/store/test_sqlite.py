import sqlite3
from contextlib import closing

import pytest

from rumpus.store import sqlite
from rumpus.store.base import StoreError
from rumpus.store.opening import open_store


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)


async def refusal_that_leaves_untouched(path):
    before = path.read_bytes()
    with pytest.raises(StoreError) as refused:
        await open_store(str(path))
    assert path.read_bytes() == before
    return str(refused.value)


async def test_a_newer_schema_is_refused(tmp_path):
    await (await open_store(str(tmp_path / "db"))).close()
    execute(tmp_path / "db", "PRAGMA user_version = 99")
    assert "newer Rumpus" in await refusal_that_leaves_untouched(tmp_path / "db")


async def test_another_programs_database_is_refused(tmp_path):
    execute(tmp_path / "db", "CREATE TABLE recipes (name)")
    assert "another program's" in await refusal_that_leaves_untouched(tmp_path / "db")


async def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "db").write_text("shopping list " * 20)
    assert "not a database" in await refusal_that_leaves_untouched(tmp_path / "db")


async def test_a_second_server_on_one_file_is_refused_until_the_first_stops(tmp_path):
    first = await open_store(str(tmp_path / "db"))
    (tmp_path / "alias").symlink_to(tmp_path / "db")
    for name in ("db", "alias"):
        with pytest.raises(StoreError, match="Another Rumpus server is already using"):
            await open_store(str(tmp_path / name))
    await first.close()
    await (await open_store(str(tmp_path / "db"))).close()


async def test_an_older_schema_is_migrated_with_its_entries(tmp_path, monkeypatch):
    old = await open_store(str(tmp_path / "db"))
    await old.append("A", 1, b"kept")
    await old.close()
    monkeypatch.setattr(sqlite, "MIGRATIONS", (*sqlite.MIGRATIONS, "CREATE TABLE later (x)"))
    for _ in range(2):
        new = await open_store(str(tmp_path / "db"))
        assert await new.read("A") == [b"kept"]
        await new.close()
    execute(tmp_path / "db", "SELECT * FROM later")
