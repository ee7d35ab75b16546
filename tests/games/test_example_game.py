"""The game that docs/adding-a-game.md teaches from."""

import pytest

from examples.loot import Loot
from rumpus.core.events import heard_by
from rumpus.core.record.replay import Replay
from support.conformance import Conformance


class TestLoot(Conformance):
    @pytest.fixture
    def game(self):
        return Loot(seats=2)


def test_a_draw_is_secret_and_most_points_win():
    record = """
        game: loot
        seats: 2
        hand 1: 6 8
        hand 2: 1 2 3 4 5 7
        pile: 9
        1: draw
    """
    replay = Replay(record, lambda _: Loot).run()
    assert [heard_by(seat, replay.events)[0].card for seat in (1, 2, None)] == ["9", None, None]
    assert replay.state.winners() == (1,)
