"""`--bots module:Class`."""

import json
import sys

import pytest

from project.checkout import ROOT

BOTS = """
import os
import rumpus

class First(rumpus.Bot):
    def choose(self, view, moves, chance):
        return moves[0]

class Untidy(First):
    def choose(self, view, moves, chance):
        move = moves[0]
        for value in [moves, *(getattr(view, name) for name in view.__struct_fields__)]:
            if isinstance(value, list):
                value.clear()
        print("thinking")
        return move

class Tiring(rumpus.Bot):
    choices = 0
    def choose(self, view, moves, chance):
        self.choices += 1
        return moves[-1 if self.choices < 4 else 0]

class Raises(rumpus.Bot):
    def choose(self, view, moves, chance):
        return 1 / 0

class Invents(rumpus.Bot):
    def choose(self, view, moves, chance):
        moves.append("win")
        return "win"

class Passes(rumpus.Bot):
    def choose(self, view, moves, chance):
        return None

class Counts(rumpus.Bot):
    def choose(self, view, moves, chance):
        return 0

class Crashes(rumpus.Bot):
    def choose(self, view, moves, chance):
        os._exit(3)

class Needy(First):
    def __init__(self, level):
        pass

class Unfinished(rumpus.Bot):
    pass
"""


@pytest.fixture(autouse=True)
def folder_of_bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("class Bot(")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


def outcome(rumpus, game, bots, jobs=1, games=9):
    run = rumpus("simulate", game, "--bots", bots, "--games", games, "--jobs", jobs, "--json")
    assert run.status == 0, run.err
    result = json.loads(run.out)
    return [bot["win_rate"] for bot in result["bots"]], result["length"], result["cards"]


@pytest.mark.parametrize("game", ["kittens", "grenade", "salmon"])
def test_a_bot_that_empties_its_view_and_prints_changes_nothing(rumpus, game):
    tidy = outcome(rumpus, game, "mine:First,normal,normal")
    assert outcome(rumpus, game, "mine:Untidy,normal,normal") == tidy


def test_a_bot_with_a_memory_gives_the_same_result_whatever_the_jobs(rumpus):
    bots = "mine:Tiring,random"
    assert outcome(rumpus, "kittens", bots, jobs=2) == outcome(rumpus, "kittens", bots)


def test_the_example_beats_random_play(rumpus, monkeypatch):
    monkeypatch.chdir(ROOT)
    rates, *_ = outcome(rumpus, "kittens", "examples.cautious:Cautious,random", games=200)
    assert rates[0] > 0.55


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("mine:Raises", "'mine:Raises' failed: ZeroDivisionError: division by zero ("),
        ("mine:Raises", "mine.py, line 26)"),
        ("mine:Invents", "chose 'win' at a 'turn' prompt, which is illegal"),
        ("mine:Passes", "passed by returning None at a 'turn' prompt"),
        ("mine:Counts", "returned a value of type int"),
        ("mine:Crashes", "worker process crashed"),
        ("mine:Unfinished", "has no method `choose`"),
        ("mine:Needy", "could not be made: TypeError"),
        ("mine:Missing", "mine.py has no 'Missing'"),
        ("mine:os", "not a subclass of rumpus.Bot"),
        ("mine.py:First", "Write your own as module:Class"),
        ("absent:Bot", "No module named 'absent'"),
        ("broken:Bot", "could not be imported: SyntaxError"),
    ],
)
def test_a_faulty_bot_gets_a_message_that_names_the_cause(rumpus, bot, reason):
    run = rumpus("simulate", "kittens", "--bots", f"{bot},normal", "--games", 8, "--jobs", 2)
    assert (run.status, run.out) == (1, "")
    assert reason in run.err
    assert "Traceback" not in run.err
