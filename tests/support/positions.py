"""Lets a rules test read like a question: a position, a few moves, and what follows."""

import pytest

from rumpus.catalog import find_game
from rumpus.core.chance import SeededChance
from rumpus.core.events import heard_by
from rumpus.core.record.lines import BadRecord
from rumpus.core.record.replay import Replay


class Position:
    """The fields of `State.position()` are attributes, such as `hands`, `pile` and `turn`."""

    def __init__(self, game, hands, **headers):
        self._lines = [f"game: {game}", f"seats: {len(hands)}"]
        self._lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
        self._lines += [f"{key.replace('_', ' ')}: {value}" for key, value in headers.items()]
        self.play()

    def play(self, *lines):
        self._replay = Replay("\n".join([*self._lines, *lines]), find_game).run()
        self._lines += lines
        self.game, self.state = self._replay.record.game, self._replay.state
        return self

    def refusal(self, line):
        """The reason that the line is refused with."""
        with pytest.raises(BadRecord) as refused:
            self.play(line)
        assert refused.value.line == len(self._lines) + 1
        return refused.value.reason

    def moves(self, seat):
        return set(self.state.moves(seat))

    def view(self, seat):
        return self.state.view(seat)

    def heard_by(self, seat):
        return heard_by(seat, self._replay.events)

    def all_known_to(self, seat):
        moves = self.moves(seat) if seat else None
        return self.state.prompt(), self.view(seat), moves, self.heard_by(seat)

    @property
    def prompt(self):
        return self.state.asking, self.state.asked

    @property
    def winners(self):
        return self.state.winners()

    def __getattr__(self, name):
        return self.state.position()[name]


def who_can_tell_apart(one, other):
    """The seats, and `None` for the public, to whom two positions look different."""
    viewers = [None, *range(1, one.state.seats + 1)]
    return {seat for seat in viewers if one.all_known_to(seat) != other.all_known_to(seat)}


def choices(position, level, seat, tries=40):
    """Every move that a bot makes in a position, over many seeds."""
    bot = position.game.bot(level)
    view, moves = position.view(seat), position.state.moves(seat)
    return {bot.choose(view, moves, SeededChance(seed)) for seed in range(tries)}
