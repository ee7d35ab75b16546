"""Positions that are played to the end for their recap."""

from rumpus.core.record.beats import recap_of
from support.positions import Position


class Endgame(Position):
    def recap(self):
        assert self.winners, "Only a finished game has a recap."
        return recap_of(self._replay.record)
