"""The cards of Imploding Kittens and the Party Pack."""

from functools import partial

import pytest

from support import kittens
from support.positions import choices, who_can_tell_apart

deal = partial(kittens.deal, options="imploding=on")
LEVELS = ["easy", "normal", "hard"]


def marks(table, seat):
    return {known.slot: known.card for known in table.view(seat).known_pile}


def test_play_goes_on_from_the_victim_of_a_targeted_attack():
    table = deal("target", "defuse", "defuse", "defuse").play(
        "1: target @3", "time", "3: draw", "3: draw"
    )
    assert (table.turn, table.owed) == (4, 1)


def test_a_targeted_attack_stacks_and_reaches_yourself_and_empty_hands():
    table = deal("attack", "target", "").play("1: attack", "time")
    assert table.moves(2) == {"draw", "target @1", "target @2", "target @3"}
    assert (table.play("2: target @2").turn, table.owed) == (2, 4)


def test_a_reverse_turns_play_round_without_a_draw():
    table = deal("reverse", "defuse", "defuse").play("1: reverse", "time", "3: draw")
    assert (table.turn, table.hands[1]) == (2, [])


def test_a_reverse_ends_one_owed_turn_and_attacks_follow_the_new_direction():
    table = deal("attack", "reverse attack", "melon")
    table.play("1: attack", "time", "2: reverse", "time")
    assert (table.turn, table.owed) == (2, 1)
    assert (table.play("2: attack", "time").turn, table.owed) == (1, 3)


def test_the_bottom_card_ends_a_turn_and_leaves_the_top_known():
    table = deal("future bottom", "defuse", pile="kitten melon skip beard potato")
    table.play("1: future", "time", "1: bottom", "time")
    assert (table.hands[1], table.turn) == (["potato"], 2)
    assert marks(table, 1) == {0: "kitten", 1: "melon", 2: "skip"}


def test_the_bottom_card_can_be_a_kitten():
    table = deal("bottom defuse", "", pile="melon kitten").play("1: bottom")
    assert (table.prompt, table.pile) == (("insert", (1,)), ["melon"])


def test_alter_reorders_the_top_three_in_secret():
    def altered(order):
        return deal("alter", "defuse", "defuse").play("1: alter", "time", f"1: arrange {order}")

    one, other = altered("beard melon skip"), altered("melon skip beard")
    assert (one.pile[:4], one.turn) == (["beard", "melon", "skip", "potato"], 1)
    assert who_can_tell_apart(one, other) == {1}


def test_alter_wipes_what_others_knew_unless_its_time_runs_out():
    def before_arranging():
        table = deal("future skip", "alter", pile="melon melon kitten")
        return table.play("1: future", "time", "1: skip", "time", "2: alter")

    assert len(before_arranging().moves(2)) == 3
    assert marks(before_arranging().play("2: arrange melon melon kitten"), 1) == {}
    assert marks(before_arranging().play("time"), 1) == {0: "melon", 1: "melon", 2: "kitten"}


def test_a_feral_cat_stands_for_a_cat_and_for_nothing_else():
    table = deal("feral skip melon", "defuse", "")
    assert table.moves(1) == {"draw", "skip", "pair melon+feral @2"}
    assert "only for a cat" in table.refusal("1: pair skip+feral @2")


@pytest.mark.parametrize(
    ("hand", "cards"),
    [
        ("melon feral feral", "melon+feral+feral"),
        ("melon melon feral", "feral + melon + melon"),
        ("feral feral feral", "feral"),
    ],
)
def test_ferals_make_triples(hand, cards):
    table = deal(hand, "defuse").play(f"1: triple {cards} @2 defuse", "time")
    assert (table.hands[1], table.discard) == (["defuse"], sorted(hand.split()))


def test_the_imploding_kitten_costs_no_defuse_at_first_and_then_none_can_stop_it():
    table = deal("defuse", "defuse", pile="imploding melon").play(
        "1: draw", "1: insert 0", "2: draw"
    )
    assert (table.winners, table.hands[1]) == ((1,), ["defuse"])


def test_face_up_it_shows_only_on_top():
    def hidden_at(slot):
        table = deal("", "", "", pile="imploding melon skip kitten")
        return table.play("1: draw", f"1: insert {slot}")

    assert who_can_tell_apart(hidden_at(1), hidden_at(3)) == {1}
    assert hidden_at(1).view(2).risk == pytest.approx(1 / 3)
    surfaced = hidden_at(1).play("2: draw")
    assert (marks(surfaced, None), surfaced.view(3).risk) == ({0: "imploding"}, 1)


def test_everyone_remembers_the_face_up_kitten_being_covered():
    table = deal("", "defuse", "", pile="imploding kitten melon beard")
    table.play("1: draw", "1: insert 1", "2: draw", "2: insert 0")
    assert marks(table, None) == marks(table, 2) == {0: "kitten", 1: "imploding"}


def test_face_down_it_looks_like_any_card():
    one, other = (deal("", "", pile=pile) for pile in ("imploding melon", "melon kitten"))
    assert who_can_tell_apart(one, other) == set()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("card", "move"), [("target", "target @1"), ("reverse",) * 2, ("bottom",) * 2, ("alter",) * 2]
)
def test_bots_escape_the_face_up_kitten_with_each_new_card(level, card, move):
    table = deal("", f"{card} defuse", pile="imploding melon skip beard").play(
        "1: draw", "1: insert 0"
    )
    assert choices(table, level, 2) == {move}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("card", ["alter", "bottom", "shuffle"])
def test_bots_would_rather_meet_a_kitten_that_their_defuse_stops(level, card):
    table = deal("", f"{card} defuse", "", pile="imploding kitten").play("1: draw", "1: insert 0")
    assert choices(table, level, 2) == {card}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_never_arrange_the_face_up_kitten_for_themselves(level):
    table = deal("", "alter defuse", "", pile="imploding kitten")
    table.play("1: draw", "1: insert 1", "2: alter")
    assert choices(table, level, 2) == {"arrange kitten imploding"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_arrange_the_kitten_for_the_next_player(level):
    table = deal("alter", "", pile="kitten melon defuse").play("1: alter")
    assert choices(table, level, 1) == {"arrange defuse kitten melon"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_use_a_feral_cat_and_buy_back_a_defuse(level):
    feral = deal("feral melon", "defuse", pile="skip kitten")
    assert choices(feral, level, 1) == {"pair melon+feral @2"}
    table = deal(
        "defuse", "beard melon potato rainbow tacocat", pile="kitten skip", options="five=on"
    )
    table.play("1: draw", "1: insert 1")
    assert choices(table, level, 2) == {"five beard melon potato rainbow tacocat defuse"}
