import pytest

from support.grenade import deal
from support.positions import who_can_tell_apart


def test_range_counts_only_to_the_left():
    table = deal("", "", "gun2 red shield shield shield", "", first=3)
    swaps = {"swap gun2", "swap red", "swap shield"}
    assert table.moves(3) == {"shoot gun2 red @4", "shoot gun2 red @1"} | swaps


def test_the_sniper_reaches_the_player_on_your_right():
    table = deal("sniper red red red red", "", "", "", "")
    table.play("1: shoot sniper red @5 @5", "5: take")
    assert (table.lives[5], table.turn) == (3, 2)
    assert table.hands[1] == ["gun1", "gun2", "gun3", "red", "red"]


def test_a_player_who_is_out_does_not_count_for_range():
    table = deal("gun1 gun1 red red shield", "", "", "", lives_2=1)
    table.play("1: shoot gun1 red @2", "2: take", "3: swap blue", "4: swap blue")
    assert (table.alive, table.hands[2]) == ([1, 3, 4], [])
    assert table.moves(1) & {"shoot gun1 red @3", "shoot gun1 red @4"} == {"shoot gun1 red @3"}


def test_bullets_split_two_ways_and_never_three():
    table = deal("gun3 red red red shield", "", "", "")
    assert "never three" in table.refusal("1: shoot gun3 red @2 @3 @4")
    assert table.play("1: shoot gun3 red @4, @2, @2").prompt == ("defend", (2, 4))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("shoot gun1 red @3", "out of range: your pistol reaches seat 2."),
        ("shoot gun1 red @1", "cannot shoot yourself"),
        ("shoot gun1 red @2 @2", "2 bullets of one colour, and you hold 1 red"),
        ("shoot gun1 red blue @2 @2", "all of one colour"),
        ("shoot gun2 red @2", "no revolver"),
        ("shoot gun1 yellow @2", "no yellow bullet"),
        ("shoot @2", "names a gun, a colour and a target"),
        ("swap sniper", "no sniper"),
        ("grenade", "no grenade"),
        ("pass", "no passing"),
    ],
)
def test_a_bad_turn_is_refused_with_the_reason(move, reason):
    assert reason in deal("gun1 red blue shield shield", "", "").refusal(f"1: {move}")


def test_a_shield_stops_all_of_its_owners_bullets_and_no_others():
    table = deal("gun2 red red red shield", "shield", "")
    table.play("1: shoot gun2 red @2 @2 @3", "3: take", "2: shield")
    assert table.lives == {1: 5, 2: 5, 3: 4}
    assert table.hands[2] == ["blue"] * 4 + ["yellow"], "The shooter refills first."


def test_the_first_answer_to_a_split_shot_is_secret():
    shielded, taken = (
        deal("gun2 red red red red", "shield", "").play("1: shoot gun2 red @2 @3", f"2: {answer}")
        for answer in ("shield", "take")
    )
    assert shielded.prompt == ("defend", (3,))
    assert who_can_tell_apart(shielded, taken) == {2}


def test_a_target_with_no_defence_is_still_asked():
    one, other = (deal("gun1 red", card).play("1: shoot gun1 red @2") for card in ("shield", "red"))
    assert who_can_tell_apart(one, other) == {2}


def test_only_the_target_who_is_too_slow_takes_the_hit():
    table = deal("gun2 red red", "shield", "shield")
    assert table.play("1: shoot gun2 red @2 @3", "2: shield", "time").lives == {1: 5, 2: 5, 3: 4}


def test_lives_stop_at_zero():
    table = deal("gun1 red red red", "", lives_2=2).play("1: shoot gun1 red @2 @2 @2", "2: take")
    assert (table.lives[2], table.winners) == (0, (1,))
