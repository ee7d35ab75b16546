"""The sending side of one WebSocket."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from rumpus.core.errors import Refusal
from rumpus.server.wire import Refused, ServerMessage

MAX_OUTBOX_BYTES = 1 << 20
_NEVER_PAUSE = 1 << 30

_encode = msgspec.json.Encoder().encode


class Connection:
    """Sending never waits: the transport's buffer is the outbox, and a full one is cut off.

    A phone that stops reading therefore holds up nobody, and it gets a whole state on its return.
    """

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.token_hash: str | None = None
        self._socket = socket
        self._transport = transport
        transport.set_write_buffer_limits(high=_NEVER_PAUSE)

    async def send(self, message: ServerMessage) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MAX_OUTBOX_BYTES:
            self._transport.abort()
            return
        with suppress(ConnectionError):
            await self._socket.send_frame(_encode(message), WSMsgType.TEXT)

    async def refuse(self, refusal: Refusal, request_id: str | None) -> None:
        await self.send(
            Refused(refusal.code, refusal.reason, refusal.cause, refusal.values, request_id)
        )
