"""What each play does once nobody has stopped it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from rumpus.core.chance import Chance
from rumpus.games.kittens import telling
from rumpus.games.kittens.events import Attacked, Missed, Reversed, Skipped
from rumpus.games.kittens.plays import Play

if TYPE_CHECKING:
    from rumpus.games.kittens.table import Table

FUTURE_DEPTH: Final = 3

# Whom a card is played on: nobody, another player who holds a card, or any living player.
NOBODY: Final = 0
HOLDER: Final = 1
ANYONE: Final = 2

Effect = Callable[["Table", Play, Chance], None]


class Action:
    """A card that can be played alone. One that `escapes` gets its player out of the top card."""

    def __init__(self, effect: Effect, aim: int = NOBODY, escapes: bool = False) -> None:
        self.effect = effect
        self.aim = aim
        self.escapes = escapes


def attack(table: "Table", play: Play, _chance: Chance) -> None:
    carried = table.owed if table.under_attack and table.setup.attacks_stack else 0
    victim = play.target or table.following[table.turn]
    if table.observed:
        table.events.append(Attacked(table.turn, victim, carried + 2))
    table.begin_turn(victim, carried + 2, under_attack=True)


def skip(table: "Table", _play: Play, _chance: Chance) -> None:
    if table.observed:
        table.events.append(Skipped(table.turn))
    table.end_turn()


def reverse(table: "Table", _play: Play, _chance: Chance) -> None:
    table.direction = -table.direction
    table.seat_the_living(table.alive)
    if table.observed:
        table.events.append(Reversed(table.turn, table.direction))
    table.end_turn()


def draw_from_the_bottom(table: "Table", _play: Play, _chance: Chance) -> None:
    if table.observed:
        telling.reached_for_the_bottom(table, table.turn)
    table.pile.insert(0, table.pile.pop())
    table.pending = None
    table.draw(table.turn)


def shuffle(table: "Table", _play: Play, chance: Chance) -> None:
    table.pile = chance.shuffled(table.pile)
    if table.observed:
        telling.shuffled(table, table.turn)
    table.resume_turn()


def see_the_future(table: "Table", _play: Play, _chance: Chance) -> None:
    if table.observed:
        telling.peeked(table, table.turn, FUTURE_DEPTH)
    table.resume_turn()


def alter_the_future(table: "Table", _play: Play, _chance: Chance) -> None:
    if table.observed:
        telling.peeked(table, table.turn, FUTURE_DEPTH)
    table.ask("arrange", (table.turn,))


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


def five(table: "Table", play: Play, _chance: Chance) -> None:
    assert play.named is not None
    discard = table.discard
    discard.remove(play.named)
    table.lay_discards(discard)
    table.receive(table.turn, play.named)
    if table.observed:
        telling.salvaged(table, table.turn, play.named)
    table.resume_turn()


def _miss(table: "Table", target: int, named: str | None) -> None:
    if table.observed:
        table.events.append(Missed(table.turn, target, named))
    table.resume_turn()


ACTIONS: Final = {
    "attack": Action(attack, escapes=True),
    "target": Action(attack, ANYONE, escapes=True),
    "skip": Action(skip, escapes=True),
    "reverse": Action(reverse, escapes=True),
    "bottom": Action(draw_from_the_bottom, escapes=True),
    "shuffle": Action(shuffle),
    "future": Action(see_the_future),
    "alter": Action(alter_the_future),
    "favor": Action(favor, HOLDER),
}

EFFECTS: Final[dict[str, Effect]] = {"pair": pair, "triple": triple, "five": five}
EFFECTS.update({card: action.effect for card, action in ACTIONS.items()})
ESCAPES: Final = frozenset([card for card, action in ACTIONS.items() if action.escapes])
