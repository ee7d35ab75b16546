import json

import pytest

from support.coached import BLUNDER, PEEKED

RACE = "game: salmon\nseats: 3\nhand 1: salmon\nhand 2: salmon switch\nhand 3: switch highfive\n"


@pytest.fixture
def analyze(rumpus, tmp_path):
    def run(text, *flags, seat=1):
        (path := tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return rumpus("analyze", path, "--seat", seat, "--effort", 4, *flags)

    return run


def test_moves_come_best_first_with_their_intervals(analyze):
    result = json.loads(analyze(PEEKED, "--json").out)
    skip, draw = result["moves"]
    assert (skip["move"], draw["move"], draw["win_rate"]) == ("skip", "draw", 0)
    assert 0.5 < skip["low"] <= skip["win_rate"] <= skip["high"]
    assert result["pass"] is None


def test_the_seed_changes_the_answer_and_secrets_do_not(analyze):
    text = PEEKED.partition("1: future\n")[0]
    other = text.replace("beard", "nope").replace("kitten melon", "defuse kitten")
    assert analyze(text).out == analyze(other).out != analyze(text, "--seed", 1).out


def test_a_window_rates_passing_apart_from_the_moves(analyze):
    text = "game: kittens\nseats: 2\nhand 1: skip\nhand 2: nope\npile: kitten\n1: skip"
    result = json.loads(analyze(text, "--json", seat=2).out)
    assert [move["move"] for move in result["moves"]] == ["nope"]
    assert result["pass"]["high"] < result["moves"][0]["low"]
    assert "(let it pass)" in analyze(text, seat=2).out


def test_a_seat_with_no_move_is_told_so(analyze):
    assert analyze(PEEKED, seat=2)[:2] == (0, "Seat 2 has no move here.\n")
    assert json.loads(analyze(PEEKED, "--json", seat=2).out)["moves"] == []


def test_a_finished_game_is_reviewed(analyze):
    assert "Step 3, Seat 1: 'draw' cost" in analyze(BLUNDER).out
    result = json.loads(analyze(BLUNDER, "--json").out)
    assert (result["moves"], result["review"]["mistakes"][0]["better"]) == ([], "skip")


def test_a_race_has_chances_but_no_verdicts(analyze):
    assert "offer salmon" in analyze(RACE).out
    for text in RACE, RACE + "1: offer salmon\n2: offer salmon":
        assert "moves are not judged" in analyze(text).out


@pytest.mark.parametrize(
    ("text", "flags", "seat", "reason"),
    [
        (PEEKED, [], 3, "no seat 3"),
        (PEEKED, [], 0, "no seat 0"),
        (PEEKED, ["--effort", 0], 1, "at least 1"),
        (PEEKED + "2: draw", [], 1, "line 9"),
        ("", [], 1, "game"),
    ],
)
def test_bad_input_gets_a_plain_message(analyze, text, flags, seat, reason):
    run = analyze(text, *flags, seat=seat)
    assert (run.status, run.out) == (1, "")
    assert reason in run.err
