"""The clocks of one open prompt."""

from rumpus.core.move import parse
from rumpus.core.timing import Lapse, Timing
from rumpus.rooms.entries import Stepped
from rumpus.rooms.match import Match
from rumpus.rooms.snapshot import Settings

RELAXED_FACTOR = 2


class PromptTimer:
    """Times are readings of the room's clock. `scale` turns the rules' seconds into its own."""

    def __init__(
        self, match: Match, timing: Timing, settings: Settings, scale: float, now: float
    ) -> None:
        self.serial = match.state.serial
        self.timing = timing
        self._paced = scale * (RELAXED_FACTOR if settings.pace == "relaxed" else 1)
        self._scale = scale
        countdown = timing.countdown if timing.countdown and match.awaits_countdown else 0
        self.counting_down = countdown > 0
        self.opens_at = now + countdown * scale
        self.answers_from = self.opens_at + timing.hold * scale
        timed = settings.turn_clock or timing.style != "decision"
        self.deadline = self.opens_at + timing.seconds * self._paced if timed else None
        self.lapses: dict[int, float] = {}
        self.lockouts: dict[int, float] = {}
        self._extended = False
        if timing.lapse is not None:
            self._note_standing_moves(match, timing.lapse, now)
        if match.waited:
            self.extend(now)

    def extend(self, now: float) -> None:
        """The first wait adds its full length. Later ones overlap, so a table cannot chain them."""
        assert self.deadline is not None
        start = now if self._extended else self.deadline
        self.deadline = max(self.deadline, start + self.timing.wait * self._paced)
        self._extended = True

    def note_step(self, match: Match, step: Stepped, now: float) -> None:
        """Call after a move that left this prompt open."""
        lapse = self.timing.lapse
        if lapse is None:
            return
        if step.seat in self.lapses and parse(step.move).verb != lapse.verb:
            self.lockouts[step.seat] = now + lapse.lockout * self._scale
        self._note_standing_moves(match, lapse, now)

    def tick(self, now: float) -> bool:
        """End the countdown and the lockouts that are up, and say whether there were any."""
        if not (self.counting_down or self.lockouts):
            return False
        before = self.counting_down, len(self.lockouts)
        self.counting_down = self.counting_down and now < self.opens_at
        self.lockouts = {seat: until for seat, until in self.lockouts.items() if now < until}
        return before != (self.counting_down, len(self.lockouts))

    def times(self) -> list[float]:
        """When something is next due."""
        if self.counting_down:
            return [self.opens_at]
        deadline = [] if self.deadline is None else [self.deadline]
        return [*deadline, *self.lapses.values(), *self.lockouts.values()]

    def _note_standing_moves(self, match: Match, lapse: Lapse, now: float) -> None:
        # Replacing a move keeps its old time, or a seat could keep one standing for ever.
        self.lapses = {
            seat: self.lapses.get(seat, now + lapse.seconds * self._paced)
            for seat in match.state.asked
            if lapse.undo in match.state.moves(seat)
        }
