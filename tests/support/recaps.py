"""Positions that are played to the end for their recap."""

from rumpus.core.record.beats import beats
from support.positions import Position


class Endgame(Position):
    def recap(self):
        assert self.winners, "Only a finished game has a recap."
        return self.game.recap(list(beats(self._replay.record)))
