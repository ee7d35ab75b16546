"""The public Python API, which must never change."""

import subprocess
import sys
from pathlib import Path

import pytest

import rumpus
from rumpus.catalog import GAMES


def play_on(game, steps=5000):
    for step in range(steps):
        if game.over:
            break
        offers = [(seat, game.suggest(seat, "random")) for seat in game.asked]
        if offers := [offer for offer in offers if offer[1]]:
            game.play(*offers[step % len(offers)])
        else:
            game.time_out()
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_game_copies_plays_to_its_end_and_survives_a_record(name):
    game = play_on(rumpus.deal(name, 3, seed=4), steps=5)
    before, twin = game.to_record(), game.copy()
    play_on(twin)
    assert (game.to_record(), game.over, game.winners) == (before, False, ())
    assert (twin.over, twin.prompt, twin.asked) == (True, None, ())
    assert play_on(game).to_record() == twin.to_record()

    restored = rumpus.from_record(game.to_record())
    assert restored.winners == game.winners != ()
    assert (restored.view(2), restored.to_record()) == (game.view(2), game.to_record())


def test_a_seed_deals_as_it_does_in_a_record():
    typed = rumpus.from_record("game: grenade\nseats: 2\nseed: 7\noptions: lives=2")
    assert rumpus.deal("grenade", 2, seed=7, options={"lives": 2}).to_record() == typed.to_record()
    assert rumpus.deal("grenade", 2).to_record() != rumpus.deal("grenade", 2).to_record()


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda game: game.play(2, "draw"), "not seat 2's move"),
        (lambda game: game.play(1, "fly"), "fly"),
        (lambda game: game.play(1, None), "A move must be text"),
        (lambda game: game.view(0), "no seat 0"),
        (lambda game: game.moves("1"), "no seat '1'"),
        (lambda game: game.suggest(1, "clever"), "no bot 'clever'"),
        (lambda _: rumpus.deal("chess", 2), "no game 'chess'"),
        (lambda _: rumpus.deal(None, 2), "must be text, not NoneType"),
        (lambda _: rumpus.deal("kittens", "3"), "must be a whole number, not str"),
        (lambda _: rumpus.deal("kittens", 3, options="five=on"), "must be a mapping, not str"),
        (lambda _: rumpus.deal("kittens", 3, options={1: 2}), "no option '1'"),
        (lambda _: rumpus.from_record(b"game: kittens"), "must be text, not bytes"),
        (lambda _: rumpus.deal("kittens", 1), "players, not 1"),
        (lambda _: rumpus.from_record("game: kittens\nseats: 2\n2: draw"), "Line 3: "),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(act, reason):
    game = rumpus.deal("kittens", 2, seed=1)
    before = game.to_record(), game.view(1)
    with pytest.raises(rumpus.Refusal, match=reason):
        act(game)
    assert (game.to_record(), game.view(1)) == before


def test_using_it_loads_no_server_and_no_command_line():
    program = "import sys; from rumpus import *; print(*sys.modules)"
    folder = Path(rumpus.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True).split()
    assert "rumpus.api" in loaded
    assert {"aiohttp", "asyncio", "typer", "rich"}.isdisjoint(loaded)
