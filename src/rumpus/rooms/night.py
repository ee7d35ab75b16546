"""The games that a room has finished, and the scores that they add up to."""

import zlib
from collections import Counter
from typing import NamedTuple

from rumpus.core.record.write import write_record
from rumpus.rooms.match import Match
from rumpus.rooms.roster import Player
from rumpus.rooms.snapshot import Result, Score

RESULTS_SHOWN = 30


class _Finished(NamedTuple):
    result: Result
    packed_record: bytes


class Night:
    def __init__(self) -> None:
        self._finished: dict[int, _Finished] = {}
        self._played: Counter[int] = Counter()
        self._wins: dict[int, Counter[str]] = {}
        self.last_winners: dict[str, int] = {}
        """A player id, by the game's name."""

    def add(self, round_number: int, match: Match, seated: list[Player]) -> None:
        game, winners = match.game.name, [seated[seat - 1] for seat in match.state.winners()]
        result = Result(round_number, game, [winner.name for winner in winners])
        packed = zlib.compress(write_record(match.record).encode(), 1)
        self._finished[round_number] = _Finished(result, packed)
        self._played.update(player.id for player in seated)
        for winner in winners:
            self._wins.setdefault(winner.id, Counter())[game] += 1
        self.last_winners[game] = winners[0].id

    def record(self, round_number: int | None) -> str | None:
        """That round's record, or with `None` the last one's."""
        number = next(reversed(self._finished), 0) if round_number is None else round_number
        finished = self._finished.get(number)
        return None if finished is None else zlib.decompress(finished.packed_record).decode()

    def results(self) -> list[Result]:
        latest = zip(range(RESULTS_SHOWN), reversed(self._finished.values()), strict=False)
        return [finished.result for _, finished in latest][::-1]

    def scores(self, players: list[Player]) -> list[Score]:
        """Most wins first."""
        scores = []
        for player in players:
            wins = self._wins.get(player.id, Counter())
            scores.append(Score(player.id, self._played[player.id], wins.total(), dict(wins)))
        return sorted(scores, key=lambda score: -score.wins)
