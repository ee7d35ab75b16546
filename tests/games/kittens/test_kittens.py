from support.kittens import deal


def test_a_defused_kitten_may_go_to_the_very_bottom():
    table = deal("defuse", "defuse", pile="kitten melon skip").play("1: draw", "1: insert 2")
    assert (table.pile, table.discard, table.turn) == (["melon", "skip", "kitten"], ["defuse"], 2)


def test_the_last_card_can_be_defused_and_put_back():
    table = deal("defuse", "melon", pile="kitten").play("1: draw", "1: insert 0", "2: draw")
    assert (table.winners, table.prompt) == ((1,), (None, ()))


def test_a_defuse_cannot_be_noped():
    table = deal("defuse", "nope", pile="kitten melon").play("1: draw")
    assert "not seat 2's move" in table.refusal("2: nope")
    assert (table.prompt, table.moves(1)) == (("insert", (1,)), {"insert 0", "insert 1"})
    assert "from slot 0 (top) to 1 (bottom)" in table.refusal("1: insert 2")


def test_defusing_ends_only_one_owed_turn():
    table = deal("attack", "defuse", pile="kitten melon")
    table.play("1: attack", "time", "2: draw", "2: insert 1")
    assert (table.turn, table.owed) == (2, 1)


def test_a_slow_defuser_gets_a_random_slot():
    table = deal("defuse", "melon", pile="kitten melon skip").play("1: draw", "time", "chance: 1")
    assert table.pile == ["melon", "kitten", "skip"]


def test_exploding_discards_the_hand_and_cancels_the_owed_turns():
    table = deal("attack defuse", "melon", "defuse", pile="kitten beard kitten")
    table.play("1: attack", "time", "2: draw")
    assert (table.turn, table.owed, table.hands[2]) == (3, 1, [])
    assert table.discard == ["attack", "kitten", "melon"]
