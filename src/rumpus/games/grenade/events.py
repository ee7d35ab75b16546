"""What can happen in GRENADE! A field marked secret is left out for other seats."""

from rumpus.core.events import Fact, TimedOut, Won


class TurnBegan(Fact, tag="turn_began"):
    seat: int


class Fired(Fact, tag="fired"):
    """`targets` has one seat for each bullet."""

    seat: int
    gun: str
    colour: str
    targets: tuple[int, ...]


class Answered(Fact, tag="answered"):
    """The first of two targets has chosen. `answer` is secret until `defended`."""

    seat: int
    answer: str | None = None


class Defended(Fact, tag="defended"):
    """A target's answer is shown: `take`, `shield`, or `grenade`, which `threw` follows."""

    seat: int
    answer: str
    bullets: int


class Threw(Fact, tag="threw"):
    """`chain` counts this turn's grenades, this one included."""

    seat: int
    chain: int


class Swapped(Fact, tag="swapped"):
    seat: int
    card: str


class Blasted(Fact, tag="blasted"):
    """The chain went off, sparing only `seat`."""

    seat: int


class Hurt(Fact, tag="hurt"):
    """The turn's damage lands. `lives` is what is left."""

    seat: int
    bullets: int
    blast: bool
    lives: int


class KnockedOut(Fact, tag="knocked_out"):
    """`cards` is the hand that was discarded."""

    seat: int
    cards: tuple[str, ...]


class Reshuffled(Fact, tag="reshuffled"):
    """The discards became a new pile of `count` cards."""

    count: int


class Drew(Fact, tag="drew"):
    """`cards` is secret."""

    seat: int
    count: int
    cards: tuple[str, ...] | None = None


GrenadeEvent = (
    TurnBegan
    | Fired
    | Answered
    | Defended
    | Threw
    | Swapped
    | Blasted
    | Hurt
    | KnockedOut
    | Reshuffled
    | Drew
    | TimedOut
    | Won
)
