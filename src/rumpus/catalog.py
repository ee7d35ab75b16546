"""The one place that lists the games."""

from typing import Any

from rumpus.core.errors import Illegal, listed, quoted
from rumpus.core.game import Game
from rumpus.games.grenade.game import Grenade
from rumpus.games.kittens.game import Kittens
from rumpus.games.salmon.game import Salmon

GAMES: dict[str, type[Game[Any]]] = {game.name: game for game in (Kittens, Grenade, Salmon)}


def find_game(name: str) -> type[Game[Any]]:
    game = GAMES.get(name.lower())
    if game is None:
        raise Illegal(f"There is no game {quoted(name)}. Choose {listed(GAMES)}.")
    return game
