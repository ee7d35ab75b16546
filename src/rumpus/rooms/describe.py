"""Builds what each screen is told. Every `state` message starts here."""

from collections.abc import Collection, Sequence

from rumpus.core.errors import Refusal
from rumpus.core.events import Event, heard_by
from rumpus.rooms.lineup import must_check_seats, next_game, next_starter
from rumpus.rooms.match import Match
from rumpus.rooms.room import Player, Room
from rumpus.rooms.snapshot import Countdown, NextGame, PlayerInfo, Problem, PromptInfo, Snapshot
from rumpus.rooms.timer import PromptTimer


class Scene:
    """A room at one moment. What is public is worked out once, for all of its screens."""

    def __init__(
        self, room: Room, timer: PromptTimer | None, connected: Collection[int], now: float
    ) -> None:
        self._room = room
        self._phase = room.phase
        self._players = [_info(p, seat, connected) for seat, p in enumerate(room.seated, 1)]
        self._waiting = [_info(p, None, connected) for p in room.waiting]
        self._seats = {info.id: info.seat for info in self._players + self._waiting}
        self._next, self._cannot_start = _preview(room)
        self._match = room.match
        self._prompt = self._countdown = None
        self._locked_ms: dict[int | None, int] = {}
        if timer is not None and timer.counting_down:
            self._match = None
            self._countdown = Countdown(_ms(timer.opens_at - now), timer.opens_at * 1000)
        elif timer is not None and room.match is not None:
            self._prompt = _prompt(room.match, timer, now)
            self._locked_ms = {seat: _ms(until - now) for seat, until in timer.lockouts.items()}

    def seen_by(self, player: int | None, events: Sequence[Event]) -> Snapshot:
        room, seat = self._room, self._seats.get(player or 0)
        state = self._match.state if self._match else None
        return Snapshot(
            n=room.n,
            room=room.code,
            phase=self._phase,
            round=room.round,
            you=player if player in self._seats else None,
            seat=seat,
            host=room.host,
            players=self._players,
            waiting=self._waiting,
            settings=room.settings,
            cannot_start=self._cannot_start,
            next=self._next,
            countdown=self._countdown,
            prompt=self._prompt,
            locked_ms=self._locked_ms.get(seat),
            moves=state.moves(seat) if state and seat and seat not in self._locked_ms else [],
            view=state.view(seat) if state else None,
            events=heard_by(seat, events) if state else [],
            winners=state.winners() if state else (),
        )

    def first_seen_by(self, player: int | None) -> Snapshot:
        snapshot = self.seen_by(player, ())
        snapshot.history = heard_by(snapshot.seat, self._match.events) if self._match else []
        return snapshot


def problem(refusal: Refusal) -> Problem:
    return Problem(refusal.code, refusal.reason, refusal.cause, refusal.values)


def _info(player: Player, seat: int | None, connected: Collection[int]) -> PlayerInfo:
    bot = player.level is not None
    here = bot or player.id in connected
    return PlayerInfo(player.id, seat, player.name, bot, player.level, here)


def _prompt(match: Match, timer: PromptTimer, now: float) -> PromptInfo | None:
    prompt, deadline = match.state.prompt(), timer.deadline
    if prompt is None:
        return None
    return PromptInfo(
        *prompt,
        ms_left=None if deadline is None else _ms(deadline - now),
        ms_total=None if deadline is None else _ms(deadline - timer.opens_at),
        waited=match.waited if timer.timing.wait else None,
    )


def _preview(room: Room) -> tuple[NextGame | None, Problem | None]:
    if room.phase == "playing":
        return None, None
    try:
        options, refused = next_game(room).options, None
    except Refusal as refusal:
        options, refused = None, problem(refusal)
    return NextGame(options, next_starter(room), must_check_seats(room)), refused


def _ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))
