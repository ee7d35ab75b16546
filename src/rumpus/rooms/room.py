"""A room as its log leaves it. Entries are the only way to change one."""

from dataclasses import dataclass
from typing import assert_never

from rumpus.catalog import find_game
from rumpus.core.events import Event
from rumpus.rooms import entries
from rumpus.rooms.match import Match
from rumpus.rooms.snapshot import Phase


@dataclass
class Player:
    id: int
    name: str
    token_hash: str | None = None
    level: str | None = None
    """A bot's level; `None` for a person."""


class Room:
    def __init__(self, code: str, opened: entries.Opened) -> None:
        if opened.format > entries.LOG_FORMAT:
            raise entries.DamagedLog(f"its format, {opened.format}, is newer than this Rumpus")
        self.code = code
        self.n = 1
        self.salt = opened.salt
        self.settings = opened.settings
        self.seated: list[Player] = []
        self.waiting: list[Player] = []
        self.host: int | None = None
        self.round = 0
        self.match: Match | None = None
        self.last_finished: Match | None = None
        self.last_winners: dict[str, int] = {}
        """A player id, by the game's name."""
        self.chosen_starter: int | None = None
        self.people_have_moved = False
        self.accepted: dict[tuple[int, str], int] = {}
        """The entry number of each accepted request, by player and id."""
        self._last_player_id = 0
        self._admit(opened.name, token_hash=opened.token_hash)

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        return "over" if self.match.state.asking is None else "playing"

    @property
    def players(self) -> list[Player]:
        return self.seated + self.waiting

    def player(self, player_id: int | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def seat_of(self, player_id: int | None) -> int | None:
        for seat, player in enumerate(self.seated, 1):
            if player.id == player_id:
                return seat
        return None

    def bot_level(self, seat: int) -> str | None:
        """The level of the bot that plays a seat; `None` while a person does."""
        return self.seated[seat - 1].level

    def apply(self, entry: entries.AnyEntry) -> list[Event]:
        """Take in the next entry, and return the game's events that it caused."""
        events = self._change(entry)
        self.n += 1
        if entry.request is not None:
            self.accepted[entry.request] = self.n
        return events

    def _change(self, entry: entries.AnyEntry) -> list[Event]:
        match entry:
            case entries.Stepped():
                return self._note_end(self._running().apply(entry))
            case entries.Started():
                return self._note_end(self._start(entry))
            case entries.Waited():
                self._running().waited += (entry.seat,)
            case entries.Joined():
                self._admit(entry.name, token_hash=entry.token_hash)
            case entries.Removed():
                self._remove(entry.player)
            case entries.Opened():
                raise entries.DamagedLog("the room is opened twice")
            case _:
                self._open_lobby()
                self._arrange(entry)
        return []

    def _arrange(self, entry: entries.LobbyEntry) -> None:
        match entry:
            case entries.BotAdded():
                self._admit(entry.name, level=entry.level)
            case entries.Configured():
                self.settings = entry.settings
            case entries.Reordered():
                self.seated.sort(key=lambda player: entry.players.index(player.id))
                self.people_have_moved = False
            case entries.StarterChosen():
                self.chosen_starter = entry.player
            case entries.LobbyOpened():
                pass
            case _:
                assert_never(entry)

    def _admit(self, name: str, token_hash: str | None = None, level: str | None = None) -> None:
        self._last_player_id += 1
        player = Player(self._last_player_id, name, token_hash, level)
        (self.seated if self.match is None else self.waiting).append(player)
        self._keep_a_host()

    def _remove(self, player_id: int) -> None:
        if self.seat_of(player_id) is not None:
            self._open_lobby()
        self.seated = [player for player in self.seated if player.id != player_id]
        self.waiting = [player for player in self.waiting if player.id != player_id]
        self._keep_a_host()

    def _keep_a_host(self) -> None:
        people = [player.id for player in self.players if player.level is None]
        if self.host not in people:
            self.host = next(iter(people), None)

    def _open_lobby(self) -> None:
        self.match = None
        self.seated, self.waiting = self.players, []

    def _start(self, entry: entries.Started) -> list[Event]:
        self._open_lobby()
        game = find_game(self.settings.game)(len(self.seated), entry.options)
        if entry.revision > game.revision:
            raise entries.DamagedLog("a game was played under newer rules than this Rumpus has")
        last_serial = self.last_finished.state.serial if self.last_finished else 0
        self.match = Match(game, entry.deal, [player.name for player in self.seated], last_serial)
        self.round += 1
        self.chosen_starter = None
        self.people_have_moved = game.moves_people or (
            self.people_have_moved and not game.seat_order_matters
        )
        return self.match.events.copy()

    def _running(self) -> Match:
        if self.match is None:
            raise entries.DamagedLog("a move comes before any game")
        return self.match

    def _note_end(self, events: list[Event]) -> list[Event]:
        match = self._running()
        if winners := match.state.winners():
            self.last_finished = match
            self.last_winners[match.game.name] = self.seated[winners[0] - 1].id
        return events
