"""Refusals: the one way that Rumpus says no."""

from collections.abc import Iterable


class Refusal(Exception):
    """Input that was turned down without changing anything.

    `reason` is fit to show a player. `cause` and `values` let a client word it in another language.
    """

    code = "illegal"

    def __init__(self, reason: str, cause: str = "", **values: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.cause = cause or self.code
        self.values = values


class Illegal(Refusal):
    """Well-formed, but against the rules just now."""


class Malformed(Refusal):
    code = "malformed"


class Stale(Refusal):
    code = "stale"


class Forbidden(Refusal):
    code = "forbidden"


class OverLimit(Refusal):
    code = "limit"


class NotFound(Refusal):
    code = "not_found"


class Unavailable(Refusal):
    """The server's trouble, not the player's. The same input may work later."""

    code = "unavailable"


class BadPosition(Illegal):
    """A deal that cannot be played out. `header` is the record header at fault."""

    def __init__(self, reason: str, header: str) -> None:
        super().__init__(reason)
        self.header = header


def quoted(text: str, limit: int = 60) -> str:
    """Someone's text, made short and safe for a message, a log or a terminal."""
    shown = text if len(text) <= limit else text[:limit] + "…"
    return "'" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in shown) + "'"


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    """Items as a sentence lists them: `a, b or c`."""
    *rest, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
