from support.kittens import deal


def test_nothing_happens_while_the_window_is_open():
    table = deal("skip defuse", "defuse", "defuse").play("1: skip")
    assert "not seat 1's move" in table.refusal("1: draw")
    assert (table.prompt, table.turn) == (("nope", (2, 3)), 1)


def test_a_noped_card_is_lost_and_the_turn_goes_on():
    table = deal("attack defuse", "nope defuse", "defuse").play("1: attack", "2: nope", "time")
    assert (table.prompt, table.owed, table.discard) == (("turn", (1,)), 1, ["attack", "nope"])


def test_a_second_nope_puts_the_play_back_on():
    table = deal("favor nope defuse", "nope skip defuse", "defuse")
    table.play("1: favor @2", "2: nope", "1: nope", "time", "2: give skip")
    assert (table.hands[1], table.hands[2]) == (["defuse", "skip"], ["defuse"])
    assert table.prompt == ("turn", (1,))


def test_nobody_nopes_their_own_top_card():
    table = deal("skip nope", "nope nope", "defuse").play("1: skip")
    assert "not seat 1's move" in table.refusal("1: nope")
    assert "not seat 2's move" in table.play("2: nope").refusal("2: nope")


def test_there_is_no_window_when_nobody_else_has_a_card():
    assert deal("skip", "", "").play("1: skip").prompt == ("turn", (2,))


def test_there_is_no_window_once_all_five_nopes_are_discarded():
    table = deal("shuffle skip nope nope melon", "nope nope nope melon")
    table.play("1: shuffle", "2: nope", "1: nope", "2: nope", "1: nope")
    assert table.prompt == ("nope", (2,))
    assert table.play("2: nope").prompt == ("turn", (1,))
    assert table.play("1: skip").prompt == ("turn", (2,))
