"""The backups that docs/deploying.md describes, taken in mid-game and restored."""

import shutil
import sqlite3
from contextlib import closing

from support.client import api_at
from support.process import server_process


async def assert_restores(db, back_up, restore):
    with server_process(db, time_scale=1) as server:
        async with api_at(server.url) as api:
            room, (host,) = await api.gather("kittens", ["Ana"])
            await host.do("add_bot")
            await host.do("start")
            await host.do("pause")
            saved = host.state
            back_up()
            await host.do("lobby", abandon=True)
    restore()
    with server_process(db, time_scale=1) as server:
        async with api_at(server.url) as api:
            back = await api.connect(room, host.token)
            assert (back.state["n"], back.state["view"]) == (saved["n"], saved["view"])
            await back.do("pause", paused=False)


async def test_sqlite(tmp_path):
    db, backup = tmp_path / "rumpus.db", tmp_path / "backup.db"

    def back_up():
        with closing(sqlite3.connect(db)) as connection:
            connection.execute("VACUUM INTO ?", [str(backup)])

    await assert_restores(db, back_up, restore=lambda: shutil.copyfile(backup, db))


async def test_postgres(postgres):
    db = postgres.new_database()
    replace_all = ["--clean", "--if-exists", "--single-transaction"]
    await assert_restores(
        db,
        back_up=lambda: postgres.run("pg_dump", "--format=custom", "--file=backup.dump", db),
        restore=lambda: postgres.run("pg_restore", *replace_all, "--dbname", db, "backup.dump"),
    )
