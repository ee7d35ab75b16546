"""The rules: shooting, answering, grenade chains and the end of a turn."""

from bisect import insort
from typing import Any

from rumpus.core.chance import Chance
from rumpus.core.events import Secret, TimedOut
from rumpus.core.state import State
from rumpus.games.grenade import events
from rumpus.games.grenade.cards import BULLETS, GRENADE, HAND_SIZE, RANGES, SHIELD
from rumpus.games.grenade.objections import objection
from rumpus.games.grenade.shots import read_shot, shots, to_the_left
from rumpus.games.grenade.view import GrenadeView, Shot


class Table(State[GrenadeView]):
    """`hands` and `lives` are indexed by seat, so their first items are unused."""

    def __init__(self, hands: list[list[str]], pile: list[str], lives: list[int]) -> None:
        super().__init__(len(hands) - 1)
        self.hands = hands
        self.pile = pile
        self.lives = lives
        self.discard: list[str] = []
        self.alive = tuple([seat for seat in range(1, len(lives)) if lives[seat]])
        self.turn = 1
        self.shot: Shot | None = None
        self.answers: dict[int, str] = {}
        """Those not yet shown, in the order that they were given."""
        self.blocked: tuple[int, ...] = ()
        self.chain: tuple[int, ...] = ()

    def copy(self) -> "Table":
        other = Table([hand.copy() for hand in self.hands], self.pile.copy(), self.lives.copy())
        self.copy_prompt_to(other)
        other.discard = self.discard.copy()
        other.turn = self.turn
        other.shot = self.shot
        other.answers = self.answers.copy()
        other.blocked = self.blocked
        other.chain = self.chain
        return other

    def view(self, seat: int | None) -> GrenadeView:
        return GrenadeView(
            seat=seat,
            asking=self.asking,
            turn=self.turn,
            alive=list(self.alive),
            lives=self.lives[1:],
            hand=[] if seat is None else self.hands[seat].copy(),
            hand_sizes=[len(hand) for hand in self.hands[1:]],
            pile_size=len(self.pile),
            discard=self.discard.copy(),
            shot=self.shot,
            answered=list(self.answers),
            own_answer=None if seat is None else self.answers.get(seat),
            blocked=list(self.blocked),
            chain=list(self.chain),
        )

    def position(self) -> dict[str, Any]:
        seats = range(1, self.seats + 1)
        return {
            "hands": {seat: self.hands[seat].copy() for seat in seats},
            "pile": self.pile.copy(),
            "discard": sorted(self.discard),
            "turn": self.turn,
            "alive": list(self.alive),
            "lives": {seat: self.lives[seat] for seat in seats},
        }

    def still_in(self) -> tuple[int, ...]:
        return self.alive

    def why_not(self, seat: int, move: str) -> str | None:
        return objection(self.view(seat), move)

    def moves(self, seat: int) -> list[str]:
        if seat not in self.asked:
            return []
        hand = self.hands[seat]
        moves = [GRENADE] if GRENADE in hand else []
        if self.asking == "defend":
            return ["take", SHIELD, *moves] if SHIELD in hand else ["take", *moves]
        if self.asking == "turn":
            for card in dict.fromkeys(hand):
                moves.append(f"swap {card}")
                if card in RANGES:
                    for colour in BULLETS:
                        moves += shots(card, colour, hand.count(colour), seat, self.alive)
        return moves

    def apply(self, seat: int, move: str, chance: Chance) -> None:
        if self.asking == "defend":
            self._answer(seat, move, chance)
        elif move == GRENADE:
            self._throw(seat)
            self._light_fuse()
        elif move.startswith("swap "):
            self._swap(move.removeprefix("swap "), chance)
        else:
            self._shoot(read_shot(move))

    def time_out(self, chance: Chance) -> None:
        if self.asking == "chain":
            self._end_turn(chance)
            return
        for seat in self.asked:
            self.events.append(TimedOut(seat))
        if self.asking == "turn":
            self._swap(chance.pick(self.hands[self.turn]), chance)
        else:
            self.answers.update(dict.fromkeys(self.asked, "take"))
            self._show_answers(chance)

    def begin_turn(self, seat: int) -> None:
        self.turn = seat
        self.events.append(events.TurnBegan(seat))
        self.ask("turn", (seat,))

    def _swap(self, card: str, chance: Chance) -> None:
        self._spend(self.turn, card)
        self.events.append(events.Swapped(self.turn, card))
        self._end_turn(chance)

    def _shoot(self, shot: Shot) -> None:
        self._spend(self.turn, shot.gun)
        for _ in shot.targets:
            self._spend(self.turn, shot.colour)
        self.shot = shot
        self.events.append(events.Fired(self.turn, shot.gun, shot.colour, shot.targets))
        self.ask("defend", tuple(dict.fromkeys(shot.targets)))

    def _answer(self, seat: int, answer: str, chance: Chance) -> None:
        self.answers[seat] = answer
        # The serial stays, so that the other target's answer is not stale.
        self.asked = tuple([other for other in self.asked if other != seat])
        if self.asked:
            told, untold = events.Answered(seat, answer), events.Answered(seat)
            self.events.append(Secret((seat,), told, untold))
        else:
            self._show_answers(chance)

    def _show_answers(self, chance: Chance) -> None:
        answers, self.answers = self.answers, {}
        for seat, answer in answers.items():
            self.events.append(events.Defended(seat, answer, self._bullets_at(seat)))
            if answer == SHIELD:
                self._spend(seat, SHIELD)
                self.blocked += (seat,)
            elif answer == GRENADE:
                self._throw(seat)
        if self.chain:
            self._light_fuse()
        else:
            self._end_turn(chance)

    def _throw(self, seat: int) -> None:
        self._spend(seat, GRENADE)
        if self._bullets_at(seat):
            self.blocked += (seat,)
        self.chain += (seat,)
        self.events.append(events.Threw(seat, len(self.chain)))

    def _light_fuse(self) -> None:
        self.ask("chain", tuple([seat for seat in self.alive if seat != self.chain[-1]]))

    def _bullets_at(self, seat: int) -> int:
        return 0 if self.shot is None or seat in self.blocked else self.shot.targets.count(seat)

    def _end_turn(self, chance: Chance) -> None:
        if self.chain:
            self.events.append(events.Blasted(self.chain[-1]))
        if self.chain or self.shot is not None:
            self._land_damage()
        self.shot, self.blocked, self.chain = None, (), ()
        if len(self.alive) == 1:
            self.turn = self.alive[0]
            self.finish(self.alive)
            return
        others = to_the_left(self.turn, self.alive)
        for seat in [self.turn, *others]:
            if self.lives[seat] and len(self.hands[seat]) < HAND_SIZE:
                self._refill(seat, chance)
        self.begin_turn(others[0])

    def _land_damage(self) -> None:
        for seat in self.alive:
            bullets, blast = self._bullets_at(seat), bool(self.chain) and seat != self.chain[-1]
            if bullets or blast:
                self.lives[seat] = max(0, self.lives[seat] - bullets - int(blast))
                self.events.append(events.Hurt(seat, bullets, blast, self.lives[seat]))
        for seat in self.alive:
            if not self.lives[seat]:
                self.events.append(events.KnockedOut(seat, tuple(self.hands[seat])))
                self.discard += self.hands[seat]
                self.hands[seat] = []
        self.alive = tuple([seat for seat in self.alive if self.lives[seat]])

    def _refill(self, seat: int, chance: Chance) -> None:
        cards = []
        while len(self.hands[seat]) < HAND_SIZE:
            if not self.pile:
                self.pile, self.discard = chance.shuffled(self.discard), []
                self.events.append(events.Reshuffled(len(self.pile)))
            cards.append(self.pile.pop(0))
            insort(self.hands[seat], cards[-1])
        drew = events.Drew(seat, len(cards), tuple(cards))
        self.events.append(Secret((seat,), drew, events.Drew(seat, len(cards))))

    def _spend(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        self.discard.append(card)
