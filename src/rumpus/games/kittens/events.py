"""What can happen in Exploding Kittens. A field marked secret is left out for other seats."""

from rumpus.core.events import Fact, TimedOut, Won


class TurnBegan(Fact, tag="turn_began"):
    """`owed` counts this turn too."""

    seat: int
    owed: int


class Played(Fact, tag="played"):
    """Cards went face up on the discards. `action` is the move's verb: a card or a combo."""

    seat: int
    action: str
    cards: tuple[str, ...]
    target: int | None = None
    named: str | None = None


class Noped(Fact, tag="noped"):
    """`stands` says whether the play beneath the chain is back on."""

    seat: int
    action: str
    stands: bool


class Cancelled(Fact, tag="cancelled"):
    """The window closed on an odd number of Nopes."""

    seat: int
    action: str


class Attacked(Fact, tag="attacked"):
    seat: int
    target: int
    owed: int


class Skipped(Fact, tag="skipped"):
    seat: int


class Reversed(Fact, tag="reversed"):
    """`direction` is the new one: 1 is up the seat numbers, and -1 down."""

    seat: int
    direction: int


class ReachedForBottom(Fact, tag="reached_for_bottom"):
    """The draw that follows at once is of the bottom card."""

    seat: int


class Arranged(Fact, tag="arranged"):
    """`cards`, the new top of the pile, is secret. `peeked` came before."""

    seat: int
    cards: tuple[str, ...] | None = None


class Salvaged(Fact, tag="salvaged"):
    """Five different cards took this one from the discards."""

    seat: int
    card: str


class DrewImploding(Fact, tag="drew_imploding"):
    """Drawn face up, `exploded` follows at once. Otherwise it is put back face up: `hid`."""

    seat: int
    face_up: bool


class Shuffled(Fact, tag="shuffled"):
    seat: int


class Peeked(Fact, tag="peeked"):
    """`cards`, top first, is secret."""

    seat: int
    cards: tuple[str, ...] | None = None


class Took(Fact, tag="took"):
    """A card went from `source` to `seat`. `card` is secret to the two, unless it was named."""

    seat: int
    source: int
    action: str
    card: str | None = None


class Missed(Fact, tag="missed"):
    """The target had no card to take, or not the one named."""

    seat: int
    target: int
    named: str | None = None


class Drew(Fact, tag="drew"):
    """A safe draw. `card` is secret."""

    seat: int
    card: str | None = None


class DrewKitten(Fact, tag="drew_kitten"):
    """`defused` or `exploded` follows at once."""

    seat: int


class Defused(Fact, tag="defused"):
    seat: int


class Hid(Fact, tag="hid"):
    """The kitten went back into the pile. `slot`, where 0 is the top, is secret."""

    seat: int
    slot: int | None = None


class Exploded(Fact, tag="exploded"):
    """`cards` is the hand that was discarded with the kitten."""

    seat: int
    cards: tuple[str, ...]


KittensEvent = (
    TurnBegan
    | Played
    | Noped
    | Cancelled
    | Attacked
    | Skipped
    | Reversed
    | ReachedForBottom
    | Arranged
    | Salvaged
    | DrewImploding
    | Shuffled
    | Peeked
    | Took
    | Missed
    | Drew
    | DrewKitten
    | Defused
    | Hid
    | Exploded
    | TimedOut
    | Won
)
