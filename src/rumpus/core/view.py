"""The part of a view that all games share."""

from msgspec import Struct


class View(Struct, gc=False):
    """What one seat knows, built up from that knowledge and never by deleting secrets."""

    seat: int | None
    """Whose view it is; `None` for the public's."""
    asking: str | None
    """The open prompt's kind; `None` once the game is over."""
