"""JSON in and out, refusals as HTTP errors, and the headers that every response carries."""

import re
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from rumpus.core.errors import Malformed, NotFound, OverLimit, Refusal, quoted
from rumpus.rooms.describe import problem

T = TypeVar("T")

MAX_BODY_BYTES = 16_384

_STATUS_BY_CODE = {"forbidden": 403, "not_found": 404, "limit": 429, "unavailable": 503}
_STATUS_BY_CAUSE = {"room_full": 409, "no_record": 409, "body_size": 413}
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


def decode(decoder: msgspec.json.Decoder[T], data: bytes | str) -> T:
    try:
        return decoder.decode(data)
    except RecursionError:
        raise Malformed("That message is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Malformed(f"That message cannot be read: {quoted(str(error), 160)}.") from None


async def read_body(request: web.Request, body_type: type[T]) -> T:
    return decode(msgspec.json.Decoder(body_type), await read_bytes(request, MAX_BODY_BYTES))


async def read_bytes(request: web.Request, limit: int) -> bytes:
    try:
        return await request.clone(client_max_size=limit).read()
    except web.HTTPRequestEntityTooLarge:
        reason = f"A request may be at most {limit:,} bytes long."
        raise OverLimit(reason, "body_size", max=limit) from None


def whole_number(request: web.Request, key: str) -> int | None:
    """A number from the query string, if it is there."""
    text = request.query.get(key)
    if text is not None and not re.fullmatch("[0-9]{1,9}", text):
        raise Malformed(f"{key} takes a whole number, not {quoted(text)}.")
    return None if text is None else int(text)


@web.middleware
async def refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        status = _STATUS_BY_CAUSE.get(refusal.cause) or _STATUS_BY_CODE.get(refusal.code, 400)
        return json_response(problem(refusal), status)
    except web.HTTPNotFound:
        return json_response(problem(NotFound("There is nothing at this address.")), 404)
    except web.HTTPClientError as error:
        return json_response(problem(Malformed(f"{error.reason}.")), error.status)


async def add_security_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_SECURITY_HEADERS)
