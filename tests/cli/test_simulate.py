import json

import pytest

from rumpus.lab.statistics import wilson


def test_the_same_seed_gives_the_same_result_whatever_the_jobs(rumpus):
    def result(*flags):
        run = rumpus(
            "simulate", "kittens", "--bots", "easy,random", "--games", 450, "--json", *flags
        )
        return json.loads(run.out)["bots"]

    assert result("--jobs", 1) == result("--jobs", 2) != result("--seed", 1)


def test_each_bot_gets_its_share_inside_its_interval(rumpus):
    run = rumpus("simulate", "kittens", "--bots", "random,normal,random", "--games", 90, "--json")
    result = json.loads(run.out)
    assert (result["games"], result["unfinished"]) == (90, 0)
    assert sum(bot["win_rate"] for bot in result["bots"]) == pytest.approx(1)
    assert all(bot["low"] < bot["win_rate"] < bot["high"] for bot in result["bots"])
    assert max(result["bots"], key=lambda bot: bot["win_rate"])["bot"] == "normal"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("chess --bots random,random", "no game 'chess'"),
        ("kittens --bots random,clever", "no bot 'clever'"),
        ("kittens --bots random", "players, not 1"),
        ("kittens --bots random,random --option combos=7", "on or off"),
    ],
)
def test_bad_input_gets_a_plain_message(rumpus, arguments, reason):
    run = rumpus("simulate", *arguments.split())
    assert (run.status, run.out) == (1, "")
    assert reason in run.err


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
