"""Positions in Exploding Kittens."""

from support.positions import Position


def deal(*hands, pile=None, **headers):
    """Unless a pile is given, it is four safe cards above just enough kittens."""
    usual = "melon skip beard potato" + " kitten" * (len(hands) - 1)
    return Position("kittens", hands, pile=usual if pile is None else pile, **headers)
