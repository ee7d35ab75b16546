"""Records for the coach's tests."""

PEEKED = """game: kittens
seats: 2
hand 1: future skip
hand 2: beard
pile: kitten melon potato melon
1: future
time
"""
"""Seat 1 has seen the kitten on top, and holds a Skip."""
BLUNDER = PEEKED + "1: draw\n"
