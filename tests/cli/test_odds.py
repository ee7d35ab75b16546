import json


def test_three_players_get_both_figures(rumpus):
    flags = "odds", "salmon", "--seats", 3, "--trials", 50
    assert "exactly    55.56%" in rumpus(*flags).out
    result = json.loads(rumpus(*flags, "--option", "deck=standard", "--json").out)
    assert result["first_match"] == 0.4375
    assert 0 < result["deadlock"] < 0.5


def test_a_game_without_odds_or_with_too_few_seats_is_refused(rumpus):
    assert "no odds to give" in rumpus("odds", "kittens", "--seats", 3).err
    assert rumpus("odds", "salmon", "--seats", 2).status == 1
