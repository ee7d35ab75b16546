"""The WebSocket: a hello, then requests until it closes."""

import asyncio
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from rumpus.core.errors import Malformed, Refusal
from rumpus.rooms.codes import hash_token
from rumpus.rooms.live import LiveRoom
from rumpus.rooms.requests import AnyRequest, RequestId
from rumpus.server.connection import Connection
from rumpus.server.context import HUB, SOCKETS, room_of
from rumpus.server.responses import decode
from rumpus.server.wire import ClientMessage, Hello, Ping, Pong

MAX_MESSAGE_BYTES = 4096
HEARTBEAT_SECONDS = 10.0

routes = web.RouteTableDef()


class _Envelope(msgspec.Struct):
    id: RequestId


_MESSAGES: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_ENVELOPES = msgspec.json.Decoder(_Envelope)


@routes.get("/api/rooms/{code}/ws")
async def converse(request: web.Request) -> web.WebSocketResponse:
    live = await room_of(request)
    socket = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES, compress=False, timeout=1.0
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    session = _Session(request, live, Connection(socket, request.transport))
    request.app[SOCKETS].add(socket)
    try:
        async for frame in socket:
            if frame.type == WSMsgType.ERROR or not await session.receive(frame):
                await socket.close(code=WSCloseCode.POLICY_VIOLATION)
    finally:
        request.app[SOCKETS].discard(socket)
        await session.end()
    return socket


async def close_all(app: web.Application) -> None:
    await asyncio.gather(*(ws.close(code=WSCloseCode.GOING_AWAY) for ws in set(app[SOCKETS])))


class _Session:
    def __init__(self, request: web.Request, live: LiveRoom, connection: Connection) -> None:
        self._clock = request.app[HUB].services.clock
        self._live = live
        self._connection = connection
        self._greeted = False

    async def receive(self, frame: WSMessage) -> bool:
        """Answer one frame, and say whether the conversation goes on."""
        try:
            if frame.type != WSMsgType.TEXT:
                raise Malformed("Messages are JSON text frames.")
            await self._answer(decode(_MESSAGES, frame.data))
        except Refusal as refusal:
            await self._connection.refuse(refusal, _id_in(frame.data))
            return refusal.cause != "wrong_token"
        return True

    async def end(self) -> None:
        if self._greeted:
            await self._live.detach(self._connection)

    async def _answer(self, message: ClientMessage) -> None:
        if isinstance(message, Ping):
            await self._connection.send(Pong(message.sent, self._clock.now() * 1000))
        elif isinstance(message, Hello):
            await self._greet(message)
        else:
            await self._submit(message)

    async def _greet(self, hello: Hello) -> None:
        if self._greeted:
            raise Malformed("This connection has already said hello.")
        self._connection.token_hash = None if hello.token is None else hash_token(hello.token)
        await self._live.attach(self._connection)
        self._greeted = True

    async def _submit(self, request: AnyRequest) -> None:
        if not self._greeted:
            raise Malformed("Say hello first.")
        await self._live.submit(self._connection, request)


def _id_in(data: Any) -> str | None:
    """The id of a refused message, which may be readable when the rest is not."""
    try:
        return decode(_ENVELOPES, data).id
    except Malformed:
        return None
