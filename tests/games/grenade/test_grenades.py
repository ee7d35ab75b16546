from support.grenade import deal


def test_a_chain_costs_everyone_but_the_last_thrower_one_life():
    table = deal("grenade", "", "grenade").play("1: grenade", "3: grenade", "time")
    assert (table.lives, table.turn) == ({1: 4, 2: 4, 3: 5}, 2)


def test_a_shield_is_no_answer_to_a_grenade():
    table = deal("grenade", "shield", "").play("1: grenade")
    assert "shield does not help" in table.refusal("2: shield")
    assert table.prompt == ("chain", (2, 3))


def test_a_grenade_blocks_the_bullets_and_hurts_everyone_else():
    table = deal("gun1 red red red red", "grenade", "")
    table.play("1: shoot gun1 red @2 @2 @2", "2: grenade", "time")
    assert table.lives == {1: 4, 2: 5, 3: 4}


def test_a_block_that_is_topped_has_still_blocked():
    table = deal("gun1 red red red grenade", "grenade", "")
    table.play("1: shoot gun1 red @2 @2 @2", "2: grenade", "1: grenade", "time")
    assert table.lives == {1: 5, 2: 4, 3: 4}


def test_a_grenade_after_a_take_still_stops_the_bullets():
    table = deal("gun2 red red red", "grenade", "grenade")
    table.play("1: shoot gun2 red @2 @2 @3", "2: take", "3: grenade", "2: grenade", "time")
    assert table.lives == {1: 4, 2: 5, 3: 4}


def test_of_two_blocks_the_later_is_on_top():
    table = deal("gun2 red red", "grenade", "grenade")
    table.play("1: shoot gun2 red @2 @3", "3: grenade", "2: grenade")
    assert table.prompt == ("chain", (1, 3))


def test_bullets_and_blast_add_up_even_if_the_blast_kills_the_shooter():
    table = deal("gun2 red red red", "grenade", "", lives_1=1)
    table.play("1: shoot gun2 red @2 @3 @3", "2: grenade", "3: take", "time")
    assert (table.lives, table.turn) == ({1: 0, 2: 5, 3: 2}, 2)


def test_one_blast_can_put_several_out_and_end_the_game():
    table = deal("grenade", "", "", lives_2=1, lives_3=1).play("1: grenade", "time")
    assert (table.winners, table.prompt) == ((1,), (None, ()))
