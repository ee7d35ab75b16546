"""Builds what each screen is told. Every `state` message starts here."""

from collections.abc import Collection, Sequence

from rumpus.core.errors import Refusal
from rumpus.core.events import Event, heard_by
from rumpus.rooms.decisions import next_game
from rumpus.rooms.room import Player, Room
from rumpus.rooms.snapshot import PlayerInfo, Problem, PromptInfo, Snapshot


class Scene:
    """A room at one moment. What is public is worked out once, for all of its screens."""

    def __init__(self, room: Room, prompt: PromptInfo | None, connected: Collection[int]) -> None:
        self._room = room
        self._prompt = prompt
        self._phase = room.phase
        self._players = [_info(p, seat, connected) for seat, p in enumerate(room.seated, 1)]
        self._waiting = [_info(p, None, connected) for p in room.waiting]
        self._seats = {info.id: info.seat for info in self._players + self._waiting}
        self._cannot_start = None if self._phase == "playing" else _cannot_start(room)

    def seen_by(self, player: int | None, events: Sequence[Event]) -> Snapshot:
        room, seat = self._room, self._seats.get(player or 0)
        state = room.match.state if room.match else None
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
            prompt=self._prompt,
            moves=state.moves(seat) if state and seat else [],
            view=state.view(seat) if state else None,
            events=heard_by(seat, events),
            winners=state.winners() if state else (),
        )

    def first_seen_by(self, player: int | None) -> Snapshot:
        snapshot, match = self.seen_by(player, ()), self._room.match
        snapshot.history = heard_by(snapshot.seat, match.events) if match else []
        return snapshot


def problem(refusal: Refusal) -> Problem:
    return Problem(refusal.code, refusal.reason, refusal.cause, refusal.values)


def _info(player: Player, seat: int | None, connected: Collection[int]) -> PlayerInfo:
    bot = player.level is not None
    return PlayerInfo(
        player.id, seat, player.name, bot, player.level, bot or player.id in connected
    )


def _cannot_start(room: Room) -> Problem | None:
    try:
        next_game(room)
    except Refusal as refusal:
        return problem(refusal)
    return None
