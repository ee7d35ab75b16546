"""Which build of the engines is running."""

from rumpus.core import state

COMPILED = not state.__file__.endswith(".py")
