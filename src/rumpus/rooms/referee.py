"""Keeps a room's time: when the open prompt runs out, and when each bot answers it.

Nothing here is stored, which is why a restarted server carries on with fresh clocks.
"""

from rumpus.bots.levels import make_bot
from rumpus.core.chance import SeededChance
from rumpus.core.timing import Timing
from rumpus.rooms.entries import Stepped
from rumpus.rooms.match import Match
from rumpus.rooms.room import Room
from rumpus.rooms.snapshot import PromptInfo

RELAXED_FACTOR = 2


class Referee:
    def __init__(self, room: Room, time_scale: float) -> None:
        self._room = room
        self._time_scale = time_scale
        self._serial: int | None = None
        self._opened_at = 0.0
        self._deadline: float | None = None
        self._bots_due: dict[int, float] = {}

    def observe(self, now: float) -> None:
        """Call after every change to the room."""
        match = self._room.match
        if match is None or (timing := match.timing) is None:
            self._serial, self._deadline, self._bots_due = None, None, {}
        elif match.state.serial != self._serial:
            self._serial = match.state.serial
            self._open(match, timing, now)
        else:
            self._bots_due = {s: t for s, t in self._bots_due.items() if s in match.state.asked}

    def next_due(self) -> float | None:
        times = [*self._bots_due.values()]
        if self._deadline is not None:
            times.append(self._deadline)
        return min(times, default=None)

    def act(self, now: float) -> Stepped | None:
        """The entry that is due by now, if any."""
        match = self._room.match
        if match is None:
            return None
        for seat in sorted(self._bots_due, key=self._bots_due.__getitem__):
            if self._bots_due[seat] <= now:
                if move := self._bot_move(match, seat):
                    return match.try_move(seat, match.state.serial, move)
                del self._bots_due[seat]
        if self._deadline is not None and self._deadline <= now:
            return match.try_expiry()
        return None

    def prompt(self, now: float) -> PromptInfo | None:
        match = self._room.match
        if match is None or (prompt := match.state.prompt()) is None:
            return None
        if self._deadline is None:
            return PromptInfo(*prompt, ms_left=None, ms_total=None)
        left, total = max(0.0, self._deadline - now), self._deadline - self._opened_at
        return PromptInfo(*prompt, ms_left=round(left * 1000), ms_total=round(total * 1000))

    def _open(self, match: Match, timing: Timing, now: float) -> None:
        settings = self._room.settings
        seconds = timing.seconds * (RELAXED_FACTOR if settings.pace == "relaxed" else 1)
        timed = settings.turn_clock or timing.style != "decision"
        self._opened_at = now
        self._deadline = now + seconds * self._time_scale if timed else None
        self._bots_due = {
            seat: now + self._bot_pause(timing, seat)
            for seat in match.state.asked
            if self._room.seated[seat - 1].level is not None
        }

    def _bot_pause(self, timing: Timing, seat: int) -> float:
        """Drawn without a look at the bot's hand, so that its length tells nothing."""
        shortest, longest = timing.bot_pause
        fraction = self._chance("pause", seat).fraction()
        return (shortest + fraction * (longest - shortest)) * self._time_scale

    def _bot_move(self, match: Match, seat: int) -> str | None:
        moves = match.state.moves(seat)
        level = self._room.seated[seat - 1].level
        if not moves or level is None:
            return None
        bot = make_bot(level, match.game)
        return bot.choose(match.state.view(seat), moves, self._chance("move", seat))

    def _chance(self, purpose: str, seat: int) -> SeededChance:
        return SeededChance(f"{self._room.salt} {purpose} {self._serial} {seat}")
