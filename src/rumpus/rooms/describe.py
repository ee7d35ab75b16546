"""Builds what each screen is told. Every `state` message starts here."""

from collections.abc import Collection, Sequence

from msgspec import Raw
from msgspec.structs import replace

from rumpus.core.errors import Refusal
from rumpus.core.events import Event, heard_by
from rumpus.rooms import snapshot
from rumpus.rooms.entries import encode
from rumpus.rooms.lineup import must_check_seats, next_game, next_starter
from rumpus.rooms.match import Match
from rumpus.rooms.room import Room
from rumpus.rooms.roster import Player
from rumpus.rooms.timer import PromptTimer


class Scene:
    """A room as its screens see it.

    A move changes little but the game, so one scene serves until something else happens, and
    fills in the same snapshots again. Each must therefore be sent before the next is asked for.
    """

    def __init__(self, room: Room, present: Collection[int]) -> None:
        roster, match = room.roster, room.match
        self._room = room
        self._covered = roster.covered()
        self._snapshots: dict[str | None, snapshot.Snapshot] = {}
        self._public = public = snapshot.Snapshot(
            n=room.n,
            room=room.code,
            phase=room.phase,
            round=room.round,
            host=roster.host,
            players=[_info(player, seat, present) for seat, player in enumerate(roster.seated, 1)],
            waiting=[_info(player, None, present) for player in roster.waiting],
            claims=[snapshot.Claim(n, claim.player) for n, claim in roster.claims.items()],
            settings=room.settings,
            still_in=match.state.still_in() if match else (),
            guesses=match.guesses if match else {},
            winners=match.state.winners() if match else (),
            cannot_start=None,
            next=None,
            night=None,
            recap=None,
            paused=None,
            countdown=None,
            prompt=None,
            you=None,
            seat=None,
            claiming=None,
            view=None,
            events=[],
            moves=[],
            locked_ms=None,
            may_guess=False,
        )
        # Encoded once, and copied from then on.
        for field in ("players", "settings"):
            setattr(public, field, Raw(encode(getattr(public, field))))
        self._shown: Match | None = None
        self._locked_ms: dict[int | None, int] = {}
        if public.phase != "playing":
            _add_what_is_between_games(public, room)

    def outlasts_step(self) -> bool:
        """Whether the step that was just applied changed nothing but the game."""
        match, public = self._room.match, self._public
        return (
            match is not None
            and match.state.asking is not None
            and match.state.still_in() == public.still_in
            and self._room.roster.covered() == self._covered
        )

    def set_time(self, timer: PromptTimer | None, now: float) -> None:
        """Call before each round of `seen_by`."""
        room, match, public = self._room, self._room.match, self._public
        public.n = room.n
        public.paused = public.countdown = public.prompt = None
        self._shown = match
        self._locked_ms = {}
        if match is None or public.phase != "playing":
            return
        if timer is None:
            public.paused = "host" if room.paused else "empty"
            # Pausing a countdown must not give anyone an early look.
            self._shown = None if match.awaits_countdown else match
        elif timer.counting_down:
            left, ends_at = _ms(timer.opens_at - now), timer.opens_at * 1000
            public.countdown = snapshot.Countdown(left, ends_at, match.game.options)
            self._shown = None
        else:
            public.prompt = _prompt(match, timer, now)
            for seat, until in timer.lockouts.items():
                self._locked_ms[seat] = _ms(until - now)

    def seen_by(self, token_hash: str | None, events: Sequence[Event]) -> snapshot.Snapshot:
        seen = self._snapshots.get(token_hash) or self._introduce(token_hash)
        public, match, seat = self._public, self._shown, seen.seat
        seen.n = public.n
        seen.paused = public.paused
        seen.countdown = public.countdown
        seen.prompt = public.prompt
        seen.locked_ms = locked_ms = self._locked_ms.get(seat)
        if match is None:
            seen.view, seen.events, seen.moves = None, [], []
            return seen
        state = match.state
        seen.view = state.view(seat)
        seen.events = heard_by(seat, events)
        seen.moves = state.moves(seat) if seat and public.prompt and locked_ms is None else []
        return seen

    def first_seen_by(self, token_hash: str | None) -> snapshot.Snapshot:
        seen = self.seen_by(token_hash, ())
        return replace(seen, history=heard_by(seen.seat, self._shown.events) if self._shown else [])

    def _introduce(self, token_hash: str | None) -> snapshot.Snapshot:
        roster, match = self._room.roster, self._room.match
        you = roster.by_token.get(token_hash)
        seat = roster.seat_of(you)
        self._snapshots[token_hash] = seen = replace(
            self._public,
            you=you,
            seat=seat,
            claiming=roster.claim_by(token_hash),
            may_guess=you is not None and match is not None and match.may_guess(you, seat),
        )
        return seen


def problem(refusal: Refusal) -> snapshot.Problem:
    return snapshot.Problem(refusal.code, refusal.reason, refusal.cause, refusal.values)


def _info(player: Player, seat: int | None, present: Collection[int]) -> snapshot.PlayerInfo:
    bot = player.level is not None
    here = bot or player.id in present
    return snapshot.PlayerInfo(
        player.id, seat, player.name, bot, player.level, here, player.covered, player.left
    )


def _prompt(match: Match, timer: PromptTimer, now: float) -> snapshot.PromptInfo:
    state, deadline = match.state, timer.deadline
    assert state.asking is not None
    return snapshot.PromptInfo(
        state.asking,
        state.serial,
        state.asked,
        ms_left=None if deadline is None else _ms(deadline - now),
        ms_total=None if deadline is None else _ms(deadline - timer.opens_at),
        waited=match.waited if timer.timing.wait else None,
    )


def _add_what_is_between_games(public: snapshot.Snapshot, room: Room) -> None:
    starter = next_starter(room)
    won = starter not in (None, room.chosen_starter)
    public.next = snapshot.NextGame(None, starter, won, must_check_seats(room))
    try:
        public.next.options = next_game(room).options
    except Refusal as refusal:
        public.cannot_start = problem(refusal)
    public.night = snapshot.NightInfo(room.night.scores(room.roster.players), room.night.results())
    public.recap = room.match.recap if room.match else None


def _ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))
