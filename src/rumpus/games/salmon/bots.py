"""The rule-of-thumb players. How fast they are is in the game's timing."""

from collections import Counter

from rumpus.core.bot import Bot
from rumpus.core.chance import Chance
from rumpus.games.salmon.view import Offer, SalmonView

IMPATIENCE = 0.2
"""The chance, at each look, of giving up on a partner who is not answering."""


class NormalBot(Bot[SalmonView]):
    """Answers a call, or else calls to a partner, or else buries."""

    def choose(self, view: SalmonView, moves: list[str], chance: Chance) -> str | None:
        assert view.seat is not None
        top = view.tops[view.seat - 1]
        partners = [s for s, card in enumerate(view.tops, 1) if card == top and s != view.seat]
        if any(offer.seat in partners and offer.to in (None, view.seat) for offer in view.offers):
            return f"offer {top}"
        # Calling to a lone partner by name shows a person that it is meant for them.
        call = Offer(view.seat, partners[0] if len(partners) == 1 else None)
        calling = call in view.offers
        if f"bury {top}" in moves and self.gives_up(view, partners, calling, chance):
            return f"bury {top}"
        if calling:
            return None
        return f"offer {top} @{call.to}" if call.to else f"offer {top}"

    def gives_up(
        self, view: SalmonView, partners: list[int], calling: bool, chance: Chance
    ) -> bool:
        return not partners or (calling and chance.fraction() < IMPATIENCE)


class EasyBot(NormalBot):
    """Plays the same way, but now and then does not notice what is going on."""

    def choose(self, view: SalmonView, moves: list[str], chance: Chance) -> str | None:
        return None if chance.fraction() < 0.25 else super().choose(view, moves, chance)


class HardBot(NormalBot):
    """Remembers what every deck has left, and buries a card that would let another player win."""

    def __init__(self, deck: list[str]) -> None:
        self._deck = Counter(deck)

    def choose(self, view: SalmonView, moves: list[str], chance: Chance) -> str | None:
        assert view.seat is not None
        top = view.tops[view.seat - 1]
        would_lose = (top, 1) in zip(view.tops, view.counts, strict=True)
        if would_lose and f"bury {top}" in moves and self._left(view, view.seat) - {top}:
            return f"bury {top}"
        return super().choose(view, moves, chance)

    def gives_up(
        self, view: SalmonView, partners: list[int], calling: bool, chance: Chance
    ) -> bool:
        if partners:
            return super().gives_up(view, partners, calling, chance)
        return calling or not self._is_worth_a_call(view)

    def _is_worth_a_call(self, view: SalmonView) -> bool:
        """Somebody may yet turn this card up, and nothing under it could be matched now."""
        assert view.seat is not None
        top = view.tops[view.seat - 1]
        may_come = any(top in self._left(view, seat) for seat in view.order if seat != view.seat)
        return may_come and (self._left(view, view.seat) - {top}).isdisjoint(view.tops)

    def _left(self, view: SalmonView, seat: int) -> set[str]:
        return set(self._deck - Counter(view.matched[seat - 1]))
