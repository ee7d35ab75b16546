from rumpus.catalog import find_game
from rumpus.core.recap import Note
from rumpus.core.record.beats import beats
from rumpus.core.record.replay import Replay


def recap(hands, pile, steps):
    """`steps` are record lines, between commas."""
    lines = ["game: kittens", f"seats: {len(hands)}"]
    lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    lines += [f"pile: {pile}", *steps.split(", ")]
    record = Replay("\n".join(lines), find_game).run().record
    return record.game.recap(list(beats(record)))


def test_a_hidden_kitten_is_followed_to_whoever_draws_it():
    steps = "1: draw, 1: insert 2, 2: draw, 1: draw, 2: draw"
    told = recap(["defuse", ""], "kitten melon beard", steps)
    assert told.reveals == [Note("fatal_trap", 1, {"other": 2, "depth": 2})]
    assert told.awards == [Note("trapper", 1, {"count": 1})]


def test_two_hidden_kittens_are_told_apart():
    steps = "1: draw, 1: insert 1, 2: draw, 2: insert 0, 3: draw, 1: draw"
    assert recap(["defuse", "defuse", ""], "kitten kitten melon", steps).reveals == [
        Note("fatal_trap", 2, {"other": 3, "depth": 0}),
        Note("own_trap", 1, {"other": 1, "depth": 1}),
    ]


def test_a_shuffle_foils_a_trap():
    told = recap(["defuse", "shuffle"], "kitten", "1: draw, 1: insert 0, 2: shuffle, 2: draw")
    assert told.reveals == [Note("foiled", 1, {"other": 2, "depth": 0})]
    assert told.awards == []


def test_one_player_knew_and_the_other_sat_on_a_nope():
    steps = "1: future, time, 1: skip, time, 2: draw"
    assert recap(["future skip", "nope"], "kitten melon", steps).reveals == [
        Note("saw_kitten", 1, {"depth": 0}),
        Note("dodged", 1, {"card": "skip"}),
        Note("sat_on_nope", 2, {"other": 1}),
    ]


def test_a_blind_escape_and_a_nope_that_did_not_matter_are_not_told():
    assert recap(["skip", "melon"], "kitten", "1: skip, time, 2: draw").reveals == []
    assert recap(["skip", "nope"], "melon kitten", "1: skip, time, 2: draw, 1: draw").reveals == []


def test_a_stolen_card_is_named():
    told = recap(["melon melon", "defuse"], "kitten", "1: pair melon @2, time")
    assert told.reveals == [Note("stole_defuse", 1, {"other": 2, "card": "defuse"})]


def test_a_triple_is_no_secret_but_the_nope_held_against_it_is():
    told = recap(["melon melon melon", "defuse nope"], "kitten", "1: triple melon @2 defuse, time")
    assert told.reveals == [Note("let_rob", 2, {"other": 1})]


def test_a_long_game_keeps_its_six_best_secrets_in_order():
    favors = "1: favor @2, time, 2: give melon, " * 4
    peeks = "1: future, time, " * 2
    told = recap(
        ["favor favor favor favor future future defuse", "melon melon melon melon beard"],
        "kitten skip",
        f"{favors}{peeks}1: draw, 1: insert 0, 2: draw",
    )
    keys = ["gave", "gave", "gave", "saw_kitten", "saw_kitten", "fatal_trap"]
    assert [note.key for note in told.reveals] == keys
    assert told.awards == [
        Note("trapper", 1, {"count": 1}),
        Note("burglar", 1, {"count": 4}),
        Note("psychic", 1, {"count": 2}),
    ]
