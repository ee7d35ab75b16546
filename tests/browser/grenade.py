"""A stacked game of GRENADE!, and the taps that play it."""

import re
from collections.abc import Callable, Sequence

from playwright.sync_api import Locator, expect

from tests.browser.phone import Phone
from tests.support.live import Server

NAMES = ("Ana", "Ben", "Cleo", "Dev")
ANSWER_HOLD = 1.5
FUSE = 3


class Player:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.page = phone.page
        self.hand = self.page.get_by_role("region", name="Your hand")
        self.seats = phone.table.get_by_role("listitem")

    def card(self, name: str) -> Locator:
        return self.hand.get_by_role("button", name=name).first

    def action(self, verb: str) -> Locator:
        """One of the three buttons under the hand."""
        return self.page.locator(".gr-actions").get_by_role("button", name=re.compile(f"^{verb}"))

    def seat(self, name: str) -> Locator:
        return self.page.locator(".gr-seat").filter(has_text=name)

    def aim(self, *names: str) -> None:
        for name in names:
            self.phone.tap(f"Aim at {name}")

    def sees(self, text: str) -> None:
        expect(self.phone.table).to_contain_text(text)

    def sees_on(self, name: str, label: str) -> None:
        """A seat's die, distance or bullets, as a screen reader is told them."""
        expect(self.seat(name).get_by_role("img", name=label, exact=True)).to_be_visible()


def deal(
    server: Server,
    new_phone: Callable[[], Phone],
    hands: Sequence[str],
    lives: Sequence[int],
    bots: int = 0,
) -> list[Player]:
    """Start a game in which the first seat is up. The last seats go to the bots, if any."""
    host, *guests = phones = [new_phone() for _ in range(len(hands) - bots)]
    code = host.host(NAMES[0], "GRENADE!")
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.join(code, name)
    expect(host.players).to_have_count(len(phones))
    for _ in range(bots):
        host.add_bot()

    headers = ["game: grenade", f"seats: {len(hands)}", "pile:" + " yellow" * 20]
    for seat, (hand, left) in enumerate(zip(hands, lives, strict=True), 1):
        headers += [f"hand {seat}: {hand}", f"lives {seat}: {left}"]
    server.stack_next_deal("\n".join(headers))
    host.start()
    for guest in guests:
        expect(guest.table).to_be_visible()
    return [Player(phone) for phone in phones]
