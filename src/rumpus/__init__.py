"""Rumpus: party card games on everyone's phones. Unofficial.

The names in `__all__` are the whole public Python API. See docs/python.md.
"""

from typing import TYPE_CHECKING

__all__ = ["Bot", "Chance", "Game", "Refusal", "deal", "from_record"]

if TYPE_CHECKING:
    from rumpus.api import Bot, Chance, Game, Refusal, deal, from_record
else:

    def __getattr__(name: str) -> object:
        """Load the games on first use, so that importing any one module stays cheap."""
        if name not in __all__:
            raise AttributeError(f"module 'rumpus' has no attribute {name!r}")
        from rumpus import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
