"""One person's browser, and the taps that get them into a game."""

import re

from playwright.sync_api import ConsoleMessage, Locator, Page, expect

CLOCK_STEP_MS = 100
MOST_CLOCK_STEPS = 2000


class Phone:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        self._expected_errors: list[str] = []
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _note(self, message: ConsoleMessage) -> None:
        expected = any(text in message.text for text in self._expected_errors)
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    def allow_error(self, text: str) -> None:
        """Chromium logs every failed request as an error, even one that a test sets out to make."""
        self._expected_errors.append(text)

    def stop_clock(self) -> None:
        """What the page shows for a moment now stays, however slow the machine is."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)

    def run_clock_until(self, shown: Locator) -> None:
        """Move a stopped clock on in steps too small to miss anything."""
        for _ in range(MOST_CLOCK_STEPS):
            if shown.is_visible():
                return
            self.page.clock.run_for(CLOCK_STEP_MS)
        expect(shown).to_be_visible()

    def button(self, name: str | re.Pattern[str]) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name: str | re.Pattern[str]) -> None:
        self.button(name).click()

    def choose(self, question: str, answer: str) -> None:
        group = self.page.get_by_role("group", name=question)
        choice = group.get_by_role("radio", name=answer)
        choice.click()
        expect(choice).to_be_checked()

    @property
    def players(self) -> Locator:
        """Everyone in the lobby."""
        return self.page.get_by_role("list", name="Players").get_by_role("listitem")

    @property
    def table(self) -> Locator:
        return self.page.get_by_role("main", name="Table")

    def host(self, name: str, game: str | None = None) -> str:
        """Open a room, for the game with that title, and return its code."""
        self.page.goto("/")
        if game:
            self.choose("Game", game)
        self.tap("Host a game")
        self.page.get_by_label("Your name").fill(name)
        self.tap("Open the room")
        expect(self.players).to_have_count(1)
        return self.page.url.rsplit("/", 1)[1]

    def join(self, code: str, name: str) -> None:
        self.page.goto(f"/r/{code}")
        self.page.get_by_label("Your name").fill(name)
        self.tap("Jump in")
        expect(self.button("Menu")).to_be_visible()

    def watch(self, code: str) -> None:
        self.page.goto(f"/r/{code}")
        self.tap("Just watch")
        expect(self.button("Menu")).to_be_visible()

    def add_bot(self) -> None:
        before = self.players.count()
        self.tap("Add a bot")
        expect(self.players).to_have_count(before + 1)

    def start(self) -> None:
        self.tap("Start the game")
        expect(self.table).to_be_visible()
