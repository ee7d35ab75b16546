"""Builds what each screen is told. Every `state` message starts here."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rumpus.core.errors import Refusal
from rumpus.core.events import Event, heard_by
from rumpus.rooms import snapshot
from rumpus.rooms.lineup import must_check_seats, next_game, next_starter
from rumpus.rooms.match import Match
from rumpus.rooms.room import Room
from rumpus.rooms.roster import Player
from rumpus.rooms.timer import PromptTimer


class Scene:
    """A room at one moment. What is public is worked out once, for all of its screens."""

    def __init__(
        self, room: Room, timer: PromptTimer | None, present: Collection[int], now: float
    ) -> None:
        roster, match, phase = room.roster, room.match, room.phase
        self._roster = roster
        self._shown = match if match and _is_in_sight(match, timer) else None
        self._lockouts = timer.lockouts if timer else {}
        self._now = now
        self._public = public = snapshot.Snapshot(
            n=room.n,
            room=room.code,
            phase=phase,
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
        if phase != "playing":
            _add_what_is_between_games(public, room)
        elif timer is None or match is None:
            public.paused = "host" if room.paused else "empty"
        elif timer.counting_down:
            left, ends_at = _ms(timer.opens_at - now), timer.opens_at * 1000
            public.countdown = snapshot.Countdown(left, ends_at, match.game.options)
        else:
            public.prompt = _prompt(match, timer, now)

    def seen_by(self, token_hash: str | None, events: Sequence[Event]) -> snapshot.Snapshot:
        you = self._roster.by_token.get(token_hash)
        seat = self._roster.seat_of(you)
        seen, match = replace(self._public, you=you, seat=seat), self._shown
        if you is None:
            seen.claiming = self._roster.claim_by(token_hash)
        if match is None:
            return seen
        seen.view = match.state.view(seat)
        seen.events = heard_by(seat, events)
        seen.may_guess = you is not None and match.may_guess(you, seat)
        if seat in self._lockouts:
            seen.locked_ms = _ms(self._lockouts[seat] - self._now)
        elif seat is not None and seen.prompt is not None:
            seen.moves = match.state.moves(seat)
        return seen

    def first_seen_by(self, token_hash: str | None) -> snapshot.Snapshot:
        seen = self.seen_by(token_hash, ())
        seen.history = heard_by(seen.seat, self._shown.events) if self._shown else []
        return seen


def problem(refusal: Refusal) -> snapshot.Problem:
    return snapshot.Problem(refusal.code, refusal.reason, refusal.cause, refusal.values)


def _is_in_sight(match: Match, timer: PromptTimer | None) -> bool:
    """A countdown hides the game, and pausing it must not give anyone an early look."""
    return not (match.awaits_countdown if timer is None else timer.counting_down)


def _info(player: Player, seat: int | None, present: Collection[int]) -> snapshot.PlayerInfo:
    bot = player.level is not None
    here = bot or player.id in present
    return snapshot.PlayerInfo(
        player.id, seat, player.name, bot, player.level, here, player.covered, player.left
    )


def _prompt(match: Match, timer: PromptTimer, now: float) -> snapshot.PromptInfo | None:
    prompt, deadline = match.state.prompt(), timer.deadline
    if prompt is None:
        return None
    return snapshot.PromptInfo(
        *prompt,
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
