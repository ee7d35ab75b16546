"""The rule-of-thumb players."""

from rumpus.core.bot import Bot
from rumpus.core.chance import Chance
from rumpus.games.kittens.cards import CATS, DEFUSE, NOPE
from rumpus.games.kittens.view import KittensView, PendingPlay

WORTH = {DEFUSE: 9, "attack": 7, "skip": 6, NOPE: 5, "future": 4, "shuffle": 3, "favor": 2}
"""How much a card is worth keeping. Cats are worth nothing alone."""

LONG_ODDS = 0.2
SHORT_ODDS = 0.45


class EasyBot(Bot[KittensView]):
    """A first-time player: likes playing cards, and dodges only a kitten that it has seen."""

    def choose(self, view: KittensView, moves: list[str], chance: Chance) -> str | None:
        if view.asking == "nope":
            return NOPE if chance.fraction() < 0.5 and _would_nope(view) else None
        if view.asking == "give":
            return chance.pick([move for move in moves if move != f"give {DEFUSE}"] or moves)
        if view.asking == "insert":
            return chance.pick(moves)
        if view.risk == 1:
            return first_of(moves, "skip", "attack", "shuffle") or "draw"
        plays = [move for move in moves if DEFUSE not in move.split()[:2]]
        return chance.pick(plays) if chance.fraction() < 0.4 else "draw"


class NormalBot(Bot[KittensView]):
    """Steals when it can, saves its escapes for real danger, and Nopes what would hurt it."""

    def choose(self, view: KittensView, moves: list[str], chance: Chance) -> str | None:
        if view.asking == "nope":
            return NOPE if _would_nope(view) else None
        if view.asking == "give":
            return f"give {min(view.hand, key=lambda c: (WORTH.get(c, 0), view.hand.count(c)))}"
        if view.asking == "insert":
            return f"insert {_trap_slot(view, chance)}"
        return _steal(view, moves) or _dodge(view, moves) or "draw"


def _steal(view: KittensView, moves: list[str]) -> str | None:
    targets = [seat for seat in view.alive if seat != view.seat and view.hand_sizes[seat - 1]]
    if not targets:
        return None
    richest = max(targets, key=lambda seat: _defuse_share(view, seat))
    shortest = min(targets, key=lambda seat: view.hand_sizes[seat - 1])
    for cat in CATS:
        if view.hand.count(cat) >= 2:
            triple = f"triple {cat} @{richest} {DEFUSE}"
            sure = DEFUSE in view.known_hands[richest - 1]
            return triple if sure and triple in moves else f"pair {cat} @{richest}"
    return first_of(moves, f"favor @{shortest}")


def _defuse_share(view: KittensView, seat: int) -> float:
    """Roughly, the chance that a random card of that hand is a Defuse."""
    return (view.known_hands[seat - 1].count(DEFUSE) + 0.2) / view.hand_sizes[seat - 1]


def _dodge(view: KittensView, moves: list[str]) -> str | None:
    if view.risk == 1:
        shuffle = "shuffle" if view.kittens < view.pile_size else ""
        return first_of(moves, "attack", "skip", shuffle)
    if view.risk >= LONG_ODDS and "future" in moves:
        return "future"
    if view.risk >= (SHORT_ODDS if DEFUSE in view.hand else LONG_ODDS):
        return first_of(moves, "attack", "skip")
    return None


def _would_nope(view: KittensView) -> bool:
    play = view.pending
    assert play is not None
    is_off = len(play.nopes) % 2 == 1
    if play.seat == view.seat:
        return is_off and (play.action in ("attack", "skip", "triple") or view.risk == 1)
    return not is_off and _hurts(view, play)


def _hurts(view: KittensView, play: PendingPlay) -> bool:
    if play.target == view.seat:
        if play.action == "favor":
            return all(WORTH.get(card, 0) >= WORTH[NOPE] for card in view.hand)
        return play.named in view.hand if play.named else DEFUSE in view.hand
    is_next = view.seat == next((s for s in view.alive if s > play.seat), view.alive[0])
    if view.risk == 1:
        return play.action in ("attack", "skip", "shuffle")
    if play.action == "attack":
        return is_next and view.risk >= LONG_ODDS / 2
    return play.action == "skip" and is_next and view.risk >= LONG_ODDS


def _trap_slot(view: KittensView, chance: Chance) -> int:
    """Just below the bot's own draws, and sometimes deeper so that people cannot count on it."""
    extra = chance.below(len(view.alive) - 1) if chance.fraction() < 0.4 else 0
    return min(view.owed - 1 + extra, view.pile_size)


def first_of(moves: list[str], *wishes: str) -> str | None:
    return next((wish for wish in wishes if wish in moves), None)
