"""The rules of a turn: playing, Noping, drawing and defusing."""

from bisect import insort
from typing import Any

from rumpus.core.chance import Chance
from rumpus.core.events import Secret, TimedOut
from rumpus.core.state import State
from rumpus.games.kittens import events
from rumpus.games.kittens.actions import EFFECTS
from rumpus.games.kittens.cards import DEFUSE, KITTEN, NOPE
from rumpus.games.kittens.clues import Clues, after_passing, after_playing
from rumpus.games.kittens.knowledge import position_of, view_of
from rumpus.games.kittens.marks import Marks, after_hiding
from rumpus.games.kittens.objections import objection
from rumpus.games.kittens.plays import Play
from rumpus.games.kittens.seatsets import EVERYONE, SEATS_IN
from rumpus.games.kittens.setup import Setup
from rumpus.games.kittens.view import KittensView


class Table(State[KittensView]):
    """Hands are sorted. They and `clues` are indexed by seat, so the first items are unused."""

    def __init__(
        self,
        setup: Setup,
        hands: list[list[str]],
        pile: list[str],
        clues: list[Clues],
        holding: int,
    ) -> None:
        super().__init__(setup.seats)
        self.setup = setup
        self.hands = hands
        self.pile = pile
        self.clues = clues
        self.marks: Marks = {}
        self.holding = holding
        """The set of seats that have a card."""
        self.discard: list[str] = []
        self.alive = setup.everyone
        self.turn = 1
        self.owed = 1
        self.under_attack = False
        self.pending: Play | None = None
        self.nopes: tuple[int, ...] = ()

    def copy(self) -> "Table":
        hands = list(map(list.copy, self.hands))
        other = Table(self.setup, hands, self.pile.copy(), self.clues.copy(), self.holding)
        self.copy_prompt_to(other)
        other.marks = self.marks
        other.discard = self.discard.copy()
        other.alive = self.alive
        other.turn = self.turn
        other.owed = self.owed
        other.under_attack = self.under_attack
        other.pending = self.pending
        other.nopes = self.nopes
        return other

    def view(self, seat: int | None) -> KittensView:
        return view_of(self, seat)

    def position(self) -> dict[str, Any]:
        return position_of(self)

    def still_in(self) -> tuple[int, ...]:
        return self.alive

    def why_not(self, seat: int, move: str) -> str | None:
        return objection(self.view(seat), move)

    def moves(self, seat: int) -> list[str]:
        if seat not in self.asked:
            return []
        hand = self.hands[seat]
        if self.asking == "turn":
            return self.setup.menu.moves(hand, self.holding & ~(1 << seat)) if hand else ["draw"]
        if self.asking == "nope":
            return [NOPE] if NOPE in hand else []
        if self.asking == "give":
            return [f"give {card}" for card in dict.fromkeys(hand)]
        return [f"insert {slot}" for slot in range(len(self.pile) + 1)]

    def able(self) -> tuple[int, ...]:
        if self.asking != "nope":
            return self.asked
        able: tuple[int, ...] = ()
        for seat in self.asked:
            if NOPE in self.hands[seat]:
                able += (seat,)
        return able

    def apply(self, seat: int, move: str, chance: Chance) -> None:
        if move == "draw":
            self.draw()
        elif self.asking == "turn":
            self._play(self.setup.menu.play(move), chance)
        elif self.asking == "nope":
            self._nope(seat, chance)
        elif self.asking == "give":
            self._give(move.removeprefix("give "))
        else:
            self._insert(int(move.removeprefix("insert ")))

    def time_out(self, chance: Chance) -> None:
        if self.asking == "nope":
            self._close_window(chance)
            return
        seat = self.asked[0]
        self.events.append(TimedOut(seat))
        if self.asking == "turn":
            self.draw()
        elif self.asking == "give":
            self._give(chance.pick(self.hands[seat]))
        else:
            self._insert(chance.pick(range(len(self.pile) + 1)))

    # Turns

    def begin_turn(self, seat: int, owed: int, under_attack: bool) -> None:
        self.turn = seat
        self.owed = owed
        self.under_attack = under_attack
        self.pending = None
        self.events.append(events.TurnBegan(seat, owed))
        self.ask("turn", (seat,))

    def resume_turn(self) -> None:
        self.pending = None
        self.ask("turn", (self.turn,))

    def end_turn(self) -> None:
        if self.owed > 1:
            self.begin_turn(self.turn, self.owed - 1, True)
        else:
            self.begin_turn(self.next_after(self.turn), 1, False)

    def next_after(self, seat: int) -> int:
        for other in self.alive:
            if other > seat:
                return other
        return self.alive[0]

    def others_with_cards(self, seat: int) -> tuple[int, ...]:
        return SEATS_IN[self.holding & ~(1 << seat)]

    # Plays and Nopes

    def _play(self, play: Play, chance: Chance) -> None:
        seat = self.turn
        for card in play.cards:
            self._spend(seat, card)
        self.pending = play
        self.nopes = ()
        self.events.append(events.Played(seat, play.action, play.cards, play.target, play.named))
        self._open_window(seat, chance)

    def _nope(self, seat: int, chance: Chance) -> None:
        assert self.pending is not None
        self._spend(seat, NOPE)
        self.nopes += (seat,)
        self.events.append(events.Noped(seat, self.pending.action, len(self.nopes) % 2 == 0))
        self._open_window(seat, chance)

    def _open_window(self, owner: int, chance: Chance) -> None:
        # Only public facts may leave a window out, or it would show who holds a Nope.
        asked = self.others_with_cards(owner)
        if asked and self.discard.count(NOPE) < self.setup.nopes:
            self.ask("nope", asked)
        else:
            self._close_window(chance)

    def _close_window(self, chance: Chance) -> None:
        play = self.pending
        assert play is not None
        if len(self.nopes) % 2:
            self.events.append(events.Cancelled(self.turn, play.action))
            self.resume_turn()
        else:
            EFFECTS[play.action](self, play, chance)

    def _spend(self, seat: int, card: str) -> None:
        self._remove(seat, card)
        if self.clues[seat]:
            self.clues[seat] = after_playing(self.clues[seat], card)
        self.discard.append(card)

    def _remove(self, seat: int, card: str) -> None:
        hand = self.hands[seat]
        hand.remove(card)
        if not hand:
            self.holding &= ~(1 << seat)

    def _receive(self, seat: int, card: str) -> None:
        insort(self.hands[seat], card)
        self.holding |= 1 << seat

    def _give(self, card: str) -> None:
        assert self.pending is not None
        self.take_from(self.asked[0], card, self.pending)

    def take_from(self, source: int, card: str, play: Play) -> None:
        """Move a card to the current player, whose turn goes on."""
        seat = self.turn
        self._remove(source, card)
        self._receive(seat, card)
        took = events.Took(seat, source, play.action, card)
        witnesses = 1 << seat | 1 << source if play.named is None else EVERYONE
        self.clues[source] = after_passing(self.clues[source], card, witnesses)
        self.clues[seat] += ((card, witnesses),)
        if play.named is None:
            self.events.append(Secret((seat, source), took, events.Took(seat, source, play.action)))
        else:
            self.events.append(took)
        self.resume_turn()

    # Draws and kittens

    def draw(self) -> None:
        seat = self.turn
        card = self.pile.pop(0)
        if card == KITTEN:
            self._face_kitten(seat)
            return
        self._receive(seat, card)
        if knowers := self.marks.get(len(self.pile)):
            self.clues[seat] += ((card, knowers),)
        self.events.append(Secret((seat,), events.Drew(seat, card), events.Drew(seat)))
        self.end_turn()

    def _face_kitten(self, seat: int) -> None:
        self.events.append(events.DrewKitten(seat))
        if DEFUSE in self.hands[seat]:
            self._spend(seat, DEFUSE)
            self.events.append(events.Defused(seat))
            self.ask("insert", (seat,))
        else:
            self._explode(seat)

    def _insert(self, slot: int) -> None:
        seat = self.turn
        self.marks = after_hiding(self.marks, len(self.pile), slot, 1 << seat)
        self.pile.insert(slot, KITTEN)
        self.events.append(Secret((seat,), events.Hid(seat, slot), events.Hid(seat)))
        self.end_turn()

    def _explode(self, seat: int) -> None:
        hand = tuple(self.hands[seat])
        for card in hand:
            self._spend(seat, card)
        self.discard.append(KITTEN)
        self.events.append(events.Exploded(seat, hand))
        self.alive = tuple([other for other in self.alive if other != seat])
        if len(self.alive) > 1:
            self.begin_turn(self.next_after(seat), 1, False)
        else:
            self.turn, self.owed, self.under_attack = self.alive[0], 1, False
            self.finish(self.alive)
