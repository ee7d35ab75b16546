"""The sending side of one WebSocket."""

import asyncio

import msgspec
from aiohttp import WSMsgType, web

from rumpus.server.wire import ServerMessage

_NEVER_PAUSE = 1 << 30

_encode = msgspec.json.Encoder().encode


class Connection:
    """Sending never waits: the transport's buffer is the outbox, and a full one is cut off.

    A phone that stops reading therefore holds up nobody, and it gets a whole state on its return.
    """

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, outbox_bytes: int
    ) -> None:
        self.token_hash: str | None = None
        self._socket = socket
        self._transport = transport
        self._outbox_bytes = outbox_bytes
        transport.set_write_buffer_limits(high=_NEVER_PAUSE)

    async def send(self, message: ServerMessage) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._outbox_bytes:
            self._transport.abort()
            return
        try:
            await self._socket.send_frame(_encode(message), WSMsgType.TEXT)
        except ConnectionError:
            self._transport.abort()

    def hang_up(self) -> None:
        # A plain close would wait for ever on a phone that has stopped reading.
        if self._transport.get_write_buffer_size():
            self._transport.abort()
        else:
            self._transport.close()
