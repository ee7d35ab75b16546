"""What each play does once nobody has stopped it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from rumpus.core.chance import Chance
from rumpus.games.kittens import telling
from rumpus.games.kittens.events import Attacked, Missed, Skipped
from rumpus.games.kittens.plays import Play

if TYPE_CHECKING:
    from rumpus.games.kittens.table import Table

FUTURE_DEPTH: Final = 3


def attack(table: "Table", _play: Play, _chance: Chance) -> None:
    carried = table.owed if table.under_attack else 0
    victim = table.following[table.turn]
    table.events.append(Attacked(table.turn, victim, carried + 2))
    table.begin_turn(victim, carried + 2, under_attack=True)


def skip(table: "Table", _play: Play, _chance: Chance) -> None:
    table.events.append(Skipped(table.turn))
    table.end_turn()


def shuffle(table: "Table", _play: Play, chance: Chance) -> None:
    table.pile = chance.shuffled(table.pile)
    if table.observed:
        telling.shuffled(table, table.turn)
    table.resume_turn()


def see_the_future(table: "Table", _play: Play, _chance: Chance) -> None:
    if table.observed:
        telling.peeked(table, table.turn, FUTURE_DEPTH)
    table.resume_turn()


def favor(table: "Table", play: Play, _chance: Chance) -> None:
    assert play.target is not None
    if table.hands[play.target]:
        table.ask("give", (play.target,))
    else:
        _miss(table, play.target, None)


def pair(table: "Table", play: Play, chance: Chance) -> None:
    assert play.target is not None
    if table.hands[play.target]:
        table.take_from(play.target, chance.pick(table.hands[play.target]), play)
    else:
        _miss(table, play.target, None)


def triple(table: "Table", play: Play, _chance: Chance) -> None:
    assert play.target is not None
    if play.named in table.hands[play.target]:
        table.take_from(play.target, play.named, play)
    else:
        _miss(table, play.target, play.named)


def _miss(table: "Table", target: int, named: str | None) -> None:
    table.events.append(Missed(table.turn, target, named))
    table.resume_turn()


EFFECTS: Final[dict[str, Callable[["Table", Play, Chance], None]]] = {
    "attack": attack,
    "skip": skip,
    "shuffle": shuffle,
    "future": see_the_future,
    "favor": favor,
    "pair": pair,
    "triple": triple,
}

AIMS: Final = {"attack": False, "skip": False, "shuffle": False, "future": False, "favor": True}
"""The cards that can be played alone, and whether each needs a target."""
