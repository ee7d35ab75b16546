"""How long a prompt lasts. A game only states this; rooms keep the time."""

from typing import Literal, NamedTuple

TURN_SECONDS = 45.0


class Timing(NamedTuple):
    style: Literal["decision", "window"]
    """A decision waits for an answer. A window may go unanswered, and never closes early."""
    seconds: float
    bot_pause: tuple[float, float] = (1.0, 2.2)
    """The shortest and longest wait before a bot answers, whatever it holds."""
