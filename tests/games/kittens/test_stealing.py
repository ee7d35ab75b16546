from support.kittens import deal


def test_a_favor_does_nothing_if_its_target_has_spent_their_last_card():
    table = deal("favor nope", "nope", "defuse").play("1: favor @2", "2: nope", "1: nope", "time")
    assert (table.prompt, table.hands[1]) == (("turn", (1,)), [])


def test_a_slow_giver_gives_a_random_card():
    table = deal("favor", "skip defuse").play("1: favor @2", "time", "time", "chance: defuse")
    assert table.hands == {1: ["defuse"], 2: ["skip"]}


def test_a_pair_of_skips_steals_and_does_not_skip():
    table = deal("skip skip", "defuse", "melon").play("1: pair skip @2", "time")
    assert (table.hands[1], table.turn) == (["defuse"], 1)


def test_each_card_is_equally_likely_to_be_stolen():
    tables = [deal("melon melon", "skip skip skip defuse", seed=seed) for seed in range(400)]
    stolen = [table.play("1: pair melon @2", "time").hands[1] for table in tables]
    assert 75 < stolen.count(["defuse"]) < 125


def test_a_triple_takes_one_copy_of_the_named_card():
    table = deal("beard beard beard", "defuse defuse skip", "melon")
    table.play("1: triple beard @2 defuse", "time")
    assert (table.hands[1], table.hands[2]) == (["defuse"], ["defuse", "skip"])


def test_a_triple_that_misses_is_still_spent():
    table = deal("beard beard beard", "skip", "melon").play("1: triple beard @2 defuse", "time")
    assert (table.hands[1], table.hands[2], table.turn) == ([], ["skip"], 1)


def test_a_triple_cannot_name_the_kitten():
    table = deal("beard beard beard", "skip")
    assert "any but the kitten" in table.refusal("1: triple beard @2 kitten")


def test_without_combos_only_cats_pair_up():
    table = deal("skip skip beard beard beard", "defuse", "", options="combos=off")
    assert table.moves(1) == {"draw", "skip", "pair beard @2"}
    assert "combos off" in table.refusal("1: pair skip @2")


def test_a_triple_cannot_name_a_card_of_another_edition():
    table = deal("melon melon melon", "skip")
    assert "This game has no Alter the Future." in table.refusal("1: triple melon @2 alter")
