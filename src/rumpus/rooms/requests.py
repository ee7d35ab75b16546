"""What a player may ask of a room. Each request is answered with `ok` or `refused`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

RequestId = Annotated[str, Meta(min_length=1, max_length=64)]
Pace = Literal["normal", "relaxed"]
OptionValues = dict[str, str | int | float]


class Request(Struct, tag_field="type", gc=False):
    id: RequestId
    """The client's own, unique for that player. Sending it again changes nothing."""


class PlayMove(Request, tag="move"):
    serial: int
    move: Annotated[str, Meta(max_length=200)]


class Wait(Request, tag="wait"):
    """Anyone asked, once in each window that allows it: keeps the window open a little longer."""

    serial: int


class AddBot(Request, tag="add_bot"):
    """Host, between games."""

    level: str = "normal"


class Remove(Request, tag="remove"):
    """Between games: the host removes anyone, and anyone removes themselves."""

    player: int


class Configure(Request, tag="configure"):
    """Host, between games. What is left out stays; `options` replaces the game's options."""

    game: str | None = None
    options: OptionValues | None = None
    pace: Pace | None = None
    turn_clock: bool | None = None


class Reorder(Request, tag="reorder"):
    """Host, between games: every player's id, in the order of the seats."""

    players: list[int]


class ChooseStarter(Request, tag="starter"):
    """Host, between games: who starts the next game. `None` leaves it to the rules."""

    player: int | None


class Start(Request, tag="start"):
    """Host, between games. After a game it is the rematch."""


class OpenLobby(Request, tag="lobby"):
    """Host, after a game: everyone goes back to the lobby."""


LobbyRequest = AddBot | Remove | Configure | Reorder | ChooseStarter | Start | OpenLobby
AnyRequest = PlayMove | Wait | LobbyRequest
