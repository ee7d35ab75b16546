"""Kill a busy server again and again, on SQLite and on PostgreSQL, and count what was lost.

    .setup/venv/bin/python scripts/kill_test.py [--help]

The tests in tests/chaos do the same with a few kills.
"""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "tests")]

from chaos.night import Report, kill_and_restart  # noqa: E402
from support.postgres import temporary_postgres  # noqa: E402

KINDS = ["sqlite", "postgres"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100, help="on each database")
    parser.add_argument("--seed", type=int, default=1, help="for the kills and the players' picks")
    parser.add_argument("--nodes", type=int, default=1, help="servers sharing PostgreSQL")
    parser.add_argument("--only", choices=KINDS, help="leave the other database out")
    flags = parser.parse_args()
    if flags.kills < 1 or flags.nodes < 1:
        parser.error("--kills and --nodes must be at least 1")
    faults = 0
    for kind in [flags.only] if flags.only else KINDS:
        nodes = flags.nodes if kind == "postgres" else 1
        with empty_database(kind) as db:
            report = asyncio.run(kill_and_restart(db, flags.kills, flags.seed, nodes))
        show(kind, report)
        faults += len(report.faults)
    return 1 if faults else 0


@contextmanager
def empty_database(kind: str) -> Iterator[str]:
    if kind == "postgres":
        with temporary_postgres() as postgres:
            yield postgres.new_database()
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/rumpus.db"


def show(database: str, report: Report) -> None:
    games = ", ".join(f"{game} {count}" for game, count in report.games.items())
    print(
        f"{database}: {report.kills} kills",
        f"{report.moves} moves acknowledged",
        f"{report.cut_off} requests cut off by a kill and sent again",
        f"{report.games.total()} games played to the end ({games})",
        f"{len(report.faults)} moves lost or doubled, or records that differ",
        *report.faults,
        sep="\n  ",
        flush=True,
    )


if __name__ == "__main__":
    sys.exit(main())
