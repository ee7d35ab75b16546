"""Why a move is illegal. It works from the mover's view, so a refusal tells no secret."""

from rumpus.core.errors import listed
from rumpus.core.move import Move, parse
from rumpus.games.grenade.cards import BULLETS, GRENADE, RANGES, SHIELD, TITLES
from rumpus.games.grenade.shots import in_range
from rumpus.games.grenade.view import GrenadeView


def objection(view: GrenadeView, text: str) -> str | None:
    move = parse(text)
    if text == GRENADE or (text == SHIELD and view.asking == "defend"):
        return f"You hold no {text}."
    if view.asking == "chain":
        return "Only another grenade answers a grenade. A shield does not help."
    if view.asking == "defend":
        return "You are being shot: answer with take, shield or grenade."
    if move.verb == "swap" and len(move.words) == 1 and move.words[0] in TITLES:
        return _lacks(view, move.words[0])
    if move.verb == "shoot":
        return _card_objection(view, move) or _aim_objection(view, move)
    return "A turn is a shot, a grenade or the swap of one card. There is no passing."


def _card_objection(view: GrenadeView, move: Move) -> str | None:
    words = [card for word in move.words for card in word.split("+")]
    if len(set(words).intersection(BULLETS)) > 1:
        return "The bullets of one shot are all of one colour."
    if len(words) != 2 or words[0] not in RANGES or words[1] not in BULLETS or not move.targets:
        return "A shot names a gun, a colour and a target for each bullet: shoot gun2 red @2 @3."
    gun, colour = words
    if 0 < (held := view.hand.count(colour)) < len(move.targets):
        return (
            f"That takes {len(move.targets)} bullets of one colour, and you hold {held} {colour}."
        )
    return _lacks(view, gun) or _lacks(view, colour)


def _aim_objection(view: GrenadeView, move: Move) -> str | None:
    if len(set(move.targets)) > 2:
        return "Bullets can be split between two targets, never three."
    gun = move.words[0]
    reach = in_range(gun, view.turn, view.alive)
    for target in move.targets:
        if target == view.seat:
            return "You cannot shoot yourself."
        if target not in view.alive:
            return f"Seat {target} is not in the game."
        if target not in reach:
            seats = listed((f"seat {seat}" for seat in reach), "and")
            return f"Seat {target} is out of range: your {TITLES[gun]} reaches {seats}."
    return None


def _lacks(view: GrenadeView, card: str) -> str | None:
    return None if card in view.hand else f"You hold no {TITLES[card]}."
