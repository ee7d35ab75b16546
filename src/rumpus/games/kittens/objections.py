"""Why a move is illegal. It works from the mover's view, so a refusal tells no secret."""

from rumpus.core.move import Move, parse
from rumpus.games.kittens.actions import AIMS
from rumpus.games.kittens.cards import CATS, DEFUSE, KITTEN, NOPE, TITLES
from rumpus.games.kittens.plays import COMBO_SIZES
from rumpus.games.kittens.view import KittensView

_NOT_ALONE = {
    NOPE: "There is nothing to Nope.",
    DEFUSE: "A Defuse is spent by itself, when you draw a kitten.",
    **dict.fromkeys(CATS, "A cat card does nothing alone. It takes two of a kind."),
}


def objection(view: KittensView, text: str) -> str | None:
    move = parse(text)
    if view.asking == "nope":
        return "You hold no Nope." if text == NOPE else "Only a Nope can be played just now."
    if view.asking == "give":
        return "Give one of the cards in your hand first."
    if view.asking == "insert":
        return f"Insert the kitten first, from slot 0 (top) to {view.pile_size} (bottom)."
    if move.verb in COMBO_SIZES and move.words and move.words[0] in TITLES:
        return _combo_objection(view, move) or _target_objection(view, move)
    if move.verb in AIMS:
        if move.verb not in view.hand:
            return f"You hold no {TITLES[move.verb]}."
        return _target_objection(view, move) if AIMS[move.verb] else None
    return _NOT_ALONE.get(move.verb)


def _combo_objection(view: KittensView, move: Move) -> str | None:
    card, *named = move.words
    needed = COMBO_SIZES[move.verb]
    if not view.combos and (move.verb != "pair" or card not in CATS):
        return "With combos off, only pairs of cat cards can be played."
    if (held := view.hand.count(card)) < needed:
        return f"A {move.verb} takes {needed} of {TITLES[card]}, and you hold {held}."
    if move.verb == "triple" and (len(named) != 1 or named[0] not in TITLES or KITTEN in named):
        return "A triple names the card to take, which is any but the kitten."
    return None


def _target_objection(view: KittensView, move: Move) -> str | None:
    if len(move.targets) != 1:
        return "Name one target, such as @2."
    (target,) = move.targets
    if target == view.seat:
        return "You cannot target yourself."
    if target not in view.alive:
        return f"Seat {target} is not in the game."
    if not view.hand_sizes[target - 1]:
        return f"Seat {target} has no cards."
    return None
