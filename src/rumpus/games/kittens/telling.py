"""What the players hear of each thing that the rules do, and what they remember of it."""

from typing import TYPE_CHECKING

from rumpus.core.events import Secret
from rumpus.games.kittens import events
from rumpus.games.kittens.cards import DEFUSE, IMPLODING, KITTEN, NOPE
from rumpus.games.kittens.clues import after_passing, after_playing
from rumpus.games.kittens.gossip import SILENCE, Gossip
from rumpus.games.kittens.marks import after_hiding, after_peeking
from rumpus.games.kittens.plays import Play
from rumpus.games.kittens.seatsets import EVERYONE

if TYPE_CHECKING:
    from rumpus.games.kittens.table import Table


def played(table: "Table", seat: int, play: Play, escapes: bool) -> None:
    _shown(table, seat, play.cards)
    if escapes:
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


def arranged(table: "Table", seat: int, cards: tuple[str, ...]) -> None:
    size, gossip = len(table.pile), table.gossip
    if len(cards) > 1:
        table.marks = table.marks | dict.fromkeys(range(size - len(cards), size), 1 << seat)
        table.gossip = Gossip(((seat, size - len(cards)),), -1, gossip.hider, gossip.hidden_at)
    table.events.append(Secret((seat,), events.Arranged(seat, cards), events.Arranged(seat)))


def salvaged(table: "Table", seat: int, card: str) -> None:
    table.clues[seat] += ((card, EVERYONE),)
    table.events.append(events.Salvaged(seat, card))


def reached_for_the_bottom(table: "Table", seat: int) -> None:
    """The bottom card is about to be moved to the top, and drawn from there."""
    size = len(table.pile)
    table.marks = {(height - 1) % size: who for height, who in table.marks.items() if height < size}
    table.gossip = table.gossip.after_bottom_draw()
    table.events.append(events.ReachedForBottom(seat))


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


def turned_face_up(table: "Table", seat: int) -> None:
    table.gossip = table.gossip.after_kitten()
    table.events.append(events.DrewImploding(seat, face_up=False))


def hid(table: "Table", seat: int, slot: int) -> None:
    size = len(table.pile)
    table.marks = after_hiding(table.marks, size - 1, slot, 1 << seat)
    if slot == 0 and table.face_up and table.pile[1:2] == [IMPLODING]:
        # Everyone has watched the face-up kitten being covered.
        table.marks = after_peeking(table.marks, size, 2, EVERYONE)
    table.gossip = Gossip((), -1, seat, size)
    table.events.append(Secret((seat,), events.Hid(seat, slot), events.Hid(seat)))


def exploded(table: "Table", seat: int, kitten: str, hand: tuple[str, ...]) -> None:
    table.clues[seat] = ()
    table.gossip = table.gossip.after_kitten()
    drawn = (
        events.DrewKitten(seat) if kitten == KITTEN else events.DrewImploding(seat, face_up=True)
    )
    table.events += [drawn, events.Exploded(seat, hand)]


def _shown(table: "Table", seat: int, cards: tuple[str, ...]) -> None:
    if clues := table.clues[seat]:
        table.clues[seat] = after_playing(clues, cards)
