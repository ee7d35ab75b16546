"""run.py on a fresh copy of the project. These tests download packages, as a host would."""

import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from project.checkout import copy_project
from project.hosted import assert_hosts_a_game
from support.client import api_at
from support.process import server_process

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and process groups")

RECORD = "game: kittens\nseats: 2\n"


def command(project):
    return [sys.executable, project / "run.py"]


def run(project, *arguments):
    """From the folder above, where game.txt is."""
    return subprocess.run(
        [*command(project), *arguments],
        cwd=project.parent,
        capture_output=True,
        text=True,
        check=False,
    )


def kill_while_installing(project):
    with subprocess.Popen(
        command(project), stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        reached = any(line.startswith("Installing") for line in process.stderr)
        os.killpg(process.pid, signal.SIGKILL)
    assert reached


@pytest.fixture(scope="module")
def first_runs(tmp_path_factory):
    """The worst of starts: one run is killed half way, and then two begin at once."""
    folder = tmp_path_factory.mktemp("host")
    (folder / "game.txt").write_text(RECORD)
    project = copy_project(folder / "rumpus – a copy")
    kill_while_installing(project)
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(run, project, "replay", "game.txt", "--json") for _ in range(2)]
    return project, [finished.result() for finished in runs]


@pytest.fixture(scope="module")
def project(first_runs):
    """The same copy, once it has served."""
    project, _ = first_runs
    with server_process(project.parent / "first.db", command=command(project)):
        pass
    return project


def test_interrupted_and_concurrent_first_runs_set_up_once(first_runs):
    _, runs = first_runs
    assert [result.returncode for result in runs] == [0, 0], [result.stderr for result in runs]
    assert sum(result.stderr.count("Installing Python packages") for result in runs) == 1


def test_progress_stays_out_of_standard_output(first_runs):
    _, runs = first_runs
    assert [json.loads(result.stdout)["error"] for result in runs] == [None, None]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["replay", "game.txt"], 0), (["replay", "missing.txt"], 1), (["dance"], 2)],
)
def test_the_exit_status_is_passed_on(project, arguments, status):
    assert run(project, *arguments).returncode == status


async def test_a_second_start_hosts_a_game_with_nothing_to_set_up(project, tmp_path):
    with server_process(
        tmp_path / "rumpus.db", command=command(project), time_scale=0.002, stderr=subprocess.PIPE
    ) as server:
        await assert_hosts_a_game(server.url)
        server.terminate()
        assert [line for line in server.stderr if " INFO " not in line] == []


def test_signals_reach_the_server_itself(project, tmp_path):
    with server_process(tmp_path / "rumpus.db", command=command(project)) as server:
        server.terminate()
        # A go-between would have died of the signal, and only the server exits cleanly on it.
        assert server.wait() == 0


async def test_an_edited_client_is_built_again(project, tmp_path):
    page = project / "web" / "index.html"
    page.write_bytes(page.read_bytes().replace(b"</title>", b" at ours</title>"))
    with server_process(tmp_path / "rumpus.db", command=command(project)) as server:
        async with api_at(server.url) as api:
            _, served = await api.get("/")
    assert " at ours</title>" in served


def test_a_deleted_client_is_built_again(project, tmp_path):
    bundle = project / "src" / "rumpus" / "server" / "static"
    shutil.rmtree(bundle)
    with server_process(tmp_path / "rumpus.db", command=command(project)):
        assert (bundle / "index.html").exists()
