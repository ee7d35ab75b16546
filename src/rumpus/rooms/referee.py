"""Keeps a room's time: what is due next, and who may move just now.

Nothing here is stored, which is why a restarted server carries on with fresh clocks.
"""

from rumpus.core.errors import Illegal
from rumpus.rooms.botseats import BotSeats
from rumpus.rooms.entries import AnyEntry, Stepped, Waited
from rumpus.rooms.room import Room
from rumpus.rooms.timer import PromptTimer


class Referee:
    def __init__(self, room: Room, time_scale: float) -> None:
        self._room = room
        self._scale = time_scale
        self.timer: PromptTimer | None = None
        self._bots: BotSeats | None = None

    def observe(self, now: float, entry: AnyEntry | None = None) -> None:
        """Call when the room comes alive, and after each entry."""
        match = self._room.match
        if match is None or (timing := match.timing) is None:
            self.timer = self._bots = None
        elif self.timer is None or self._bots is None or self.timer.serial != match.state.serial:
            self.timer = PromptTimer(match, timing, self._room.settings, self._scale, now)
            self._bots = BotSeats(self._room, match, self.timer, self._scale)
            self._bots.plan(now)
        elif isinstance(entry, Stepped):
            self.timer.note_step(match, entry, now)
            self._bots.plan(now, moved=entry.seat)
        elif isinstance(entry, Waited):
            self.timer.extend(now)

    def next_due(self) -> float | None:
        if self.timer is None or self._bots is None:
            return None
        return min(self.timer.times() + self._bots.times(), default=None)

    def act(self, now: float) -> Stepped | None:
        """The entry that is due by now, if any."""
        match, timer = self._room.match, self.timer
        if match is None or timer is None or self._bots is None or timer.counting_down:
            return None
        if step := self._bots.act(now):
            return step
        if timer.deadline is not None and timer.deadline <= now:
            return match.try_expiry()
        for seat, when in timer.lapses.items():
            if when <= now and timer.timing.lapse:
                return match.try_move(seat, timer.serial, timer.timing.lapse.undo)
        return None

    def check_may_move(self, seat: int | None) -> None:
        if self.timer is None:
            return
        if self.timer.counting_down:
            raise Illegal("Wait for the countdown.", "countdown")
        if seat in self.timer.lockouts:
            raise Illegal("That found no partner. Wait a moment.", "locked_out")
