"""Real server processes, killed without warning in the middle of many games."""

import pytest

from chaos.cluster import Cluster
from chaos.night import Night, kill_and_restart
from rumpus.catalog import GAMES


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "rumpus.db")
    return request.getfixturevalue("postgres").new_database()


async def test_kills_under_load_lose_no_acknowledged_move_and_every_game_ends(db, capfd):
    report = await kill_and_restart(db, kills=3, seed=1)
    assert report.faults == []
    assert report.kills == 3
    assert set(+report.games) == set(GAMES)
    assert "Traceback" not in capfd.readouterr().err


async def test_when_one_of_three_nodes_dies_the_others_finish_its_games(postgres, capfd):
    with Cluster(postgres.new_database()) as cluster:
        await cluster.start(3)
        night = Night(cluster, seed=1)
        report = await night.play_through(night.kill_at_random)
    assert report.faults == []
    assert report.kills == 1
    assert set(+report.games) == set(GAMES)
    assert "Traceback" not in capfd.readouterr().err
