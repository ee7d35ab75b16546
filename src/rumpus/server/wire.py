"""The JSON that crosses HTTP and the WebSocket, beside a room's requests and snapshots."""

from msgspec import Struct

from rumpus.rooms.requests import AnyRequest, OptionValues
from rumpus.rooms.snapshot import Phase, Problem, Snapshot


class Hello(Struct, tag_field="type", tag="hello"):
    """The first message. Without a token the socket is a watcher's."""

    token: str | None = None


class Ping(Struct, tag_field="type", tag="ping"):
    """Browsers cannot see WebSocket pings, so a page checks its socket with this."""

    sent: float = 0


class Pong(Struct, tag_field="type", tag="pong"):
    sent: float
    now: float
    """The server's clock, in milliseconds."""


class Ok(Struct, tag_field="type", tag="ok", gc=False):
    id: str
    n: int


class Refused(Problem, tag_field="type", tag="refused"):
    id: str | None
    """`None` when the message had no readable id, as for a `hello` with a wrong token."""


ClientMessage = Hello | Ping | AnyRequest
ServerMessage = Snapshot | Ok | Refused | Pong


class NewRoom(Struct):
    """The body of `POST /api/rooms`."""

    game: str
    name: str
    options: OptionValues | None = None


class NewPlayer(Struct):
    """The body of `POST /api/rooms/CODE/players`."""

    name: str


class Admission(Struct):
    """The answer to both."""

    room: str
    token: str


class RoomSummary(Struct):
    """The answer to `GET /api/rooms/CODE`."""

    room: str
    game: str
    phase: Phase
    names: list[str]
    join_url: str
    """The address for other phones, which `GET /api/rooms/CODE/qr.svg` draws."""


class OptionInfo(Struct):
    key: str
    default: str
    choices: list[str]


class GameInfo(Struct):
    name: str
    min_seats: int
    max_seats: int
    options: list[OptionInfo]
    winner_starts: bool


class Catalog(Struct):
    """The answer to `GET /api/catalog`."""

    games: list[GameInfo]
    bot_levels: list[str]
    max_name_length: int
