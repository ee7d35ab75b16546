"""Records for the coach's tests."""

PEEKED = """game: kittens
seats: 2
options: combos=off
hand 1: future skip skip
hand 2: beard
pile: kitten melon potato melon
1: future
time
"""
"""Seat 1 has seen the kitten on top, and holds a Skip for now and one for when it comes back."""
BLUNDER = PEEKED + "1: draw\n"
