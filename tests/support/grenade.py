"""Positions in GRENADE!"""

from support.positions import Position

PILE = "gun1 gun2 gun3 sniper" + " yellow" * 12


def full(hand):
    """A hand made up to five cards with blue bullets."""
    return hand + " blue" * (5 - len(hand.split()))


def deal(*hands, pile=PILE, **headers):
    return Position("grenade", [full(hand) for hand in hands], pile=pile, **headers)
