"""What the players hear of each thing that the rules do, and what they remember of it."""

from typing import TYPE_CHECKING

from rumpus.core.events import Secret
from rumpus.games.kittens import events
from rumpus.games.kittens.cards import DEFUSE, NOPE
from rumpus.games.kittens.clues import after_passing, after_playing
from rumpus.games.kittens.gossip import SILENCE, Gossip
from rumpus.games.kittens.marks import after_hiding, after_peeking
from rumpus.games.kittens.plays import Play
from rumpus.games.kittens.seatsets import EVERYONE

if TYPE_CHECKING:
    from rumpus.games.kittens.table import Table


def played(table: "Table", seat: int, play: Play) -> None:
    _shown(table, seat, play.cards)
    if play.is_escape:
        table.gossip = table.gossip.after_escape(seat, len(table.pile))
    table.events.append(events.Played(seat, play.action, play.cards, play.target, play.named))


def noped(table: "Table", seat: int, play: Play) -> None:
    _shown(table, seat, (NOPE,))
    table.events.append(events.Noped(seat, play.action, len(table.nopes) % 2 == 0))


def took(table: "Table", source: int, card: str, play: Play) -> None:
    seat, clues = table.turn, table.clues
    witnesses = 1 << seat | 1 << source if play.named is None else EVERYONE
    clues[source] = after_passing(clues[source], card, witnesses)
    clues[seat] += ((card, witnesses),)
    fact = events.Took(seat, source, play.action, card)
    if play.named is None:
        table.events.append(Secret((seat, source), fact, events.Took(seat, source, play.action)))
    else:
        table.events.append(fact)


def peeked(table: "Table", seat: int, count: int) -> None:
    size, cards = len(table.pile), tuple(table.pile[:count])
    table.marks = after_peeking(table.marks, size, count, 1 << seat)
    table.gossip = table.gossip.after_peek(seat, size - count)
    table.events.append(Secret((seat,), events.Peeked(seat, cards), events.Peeked(seat)))


def shuffled(table: "Table", seat: int) -> None:
    table.marks, table.gossip = {}, SILENCE
    table.events.append(events.Shuffled(seat))


def drew(table: "Table", seat: int, card: str) -> None:
    if knowers := table.marks.get(len(table.pile)):
        table.clues[seat] += ((card, knowers),)
    table.events.append(Secret((seat,), events.Drew(seat, card), events.Drew(seat)))


def defused(table: "Table", seat: int) -> None:
    _shown(table, seat, (DEFUSE,))
    table.gossip = table.gossip.after_kitten()
    table.events += [events.DrewKitten(seat), events.Defused(seat)]


def hid(table: "Table", seat: int, slot: int) -> None:
    table.marks = after_hiding(table.marks, len(table.pile) - 1, slot, 1 << seat)
    table.gossip = Gossip((), -1, seat, len(table.pile))
    table.events.append(Secret((seat,), events.Hid(seat, slot), events.Hid(seat)))


def exploded(table: "Table", seat: int, hand: tuple[str, ...]) -> None:
    table.clues[seat] = ()
    table.gossip = table.gossip.after_kitten()
    table.events += [events.DrewKitten(seat), events.Exploded(seat, hand)]


def _shown(table: "Table", seat: int, cards: tuple[str, ...]) -> None:
    if clues := table.clues[seat]:
        table.clues[seat] = after_playing(clues, cards)
