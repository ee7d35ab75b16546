"""Retake the pictures in docs/images from real games. Build the client first.

A scene is a function that plays a game and yields each screen that is worth a picture.
"""

import argparse
import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import Browser, Page, Route, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT), str(ROOT / "tests")]  # The scenes are played with the tests' helpers.

from tests.browser import grenade, kittens, salmon  # noqa: E402
from tests.browser.chromium import find_chromium  # noqa: E402
from tests.browser.phone import Phone  # noqa: E402
from tests.support.live import Server, live_server  # noqa: E402

SCREEN = (375, 740)
BIG_SCREEN = (1920, 1080)
BIG_SCREEN_SHOWN = (800, 450)
PHONE_BESIDE_IT = (228, 450)
BEZEL, CORNER, GAP = 9, 24, 18
INK = "#2a1033"
MAX_BYTES = 300_000
HOME_ADDRESS = "192.168.1.23:8000"

NewPhone = Callable[..., Phone]
Scene = Callable[[Server, NewPhone], Iterator[Page]]


def kittens_scene(server: Server, new_phone: NewPhone) -> Iterator[Page]:
    hands = [
        "defuse future attack nope favor tacocat tacocat rainbow beard",
        "nope skip shuffle melon melon potato beard rainbow",
        "defuse attack skip favor potato tacocat",
        "defuse shuffle future melon beard",
    ]
    pile = "kitten skip melon kitten kitten" + " potato rainbow beard" * 5
    ana, ben, cleo, _ = kittens.deal(server, new_phone, hands, pile)

    ana.play("See the Future")
    kittens.close_window(server, ana, "See the Future is ON")
    yield ana.page

    ana.play("Attack")
    expect(ben.nope).to_be_enabled()
    yield ben.page

    ben.nope.click()
    kittens.close_window(server, ana, "Attack is OFF")
    ana.draw.click()
    ana.panel.get_by_role("slider").fill("4")
    yield ana.page

    ana.panel.get_by_role("slider").fill("0")
    ana.phone.tap("Hide it here")
    ben.draw.click()
    cleo.sees("BOOM!")
    yield cleo.page


def grenade_scene(server: Server, new_phone: NewPhone) -> Iterator[Page]:
    hands = [
        "gun2 red red red shield",
        "shield grenade blue blue gun3",
        "grenade gun1 red red yellow",
        "gun2 blue yellow yellow shield",
    ]
    ana, ben, _, _ = grenade.deal(server, new_phone, hands, lives=[5, 4, 3, 5])
    ana.card("Revolver").click()
    ana.aim("Cleo", "Ben", "Ben")
    yield ana.page

    ana.action("Fire!").click()
    ben.sees("2 bullets are coming at you!")
    yield big_screen(new_phone, ana.page)
    yield ben.page


def salmon_scene(server: Server, new_phone: NewPhone) -> Iterator[Page]:
    cards = ["highfive", "salmon", "fishbump", "switch"] * 3
    decks = [" ".join(cards[top : top + 8]) for top in (0, 0, 1, 2)]
    ana, ben, _ = salmon.deal(server, new_phone, decks)
    ana.seat("Ben").click()
    ana.page.keyboard.press("ArrowUp")
    ben.sees("Ana wants you!")
    yield ben.page
    yield big_screen(new_phone, ana.page)
    yield ana.page


def big_screen(new_phone: NewPhone, player: Page) -> Page:
    screen = new_phone(size=BIG_SCREEN)
    page: Page = screen.page
    page.goto(player.url.replace("/r/", "/tv/"))
    screen.tap("Tap for sound")
    expect(screen.table).to_be_visible()
    return page


SCENES: dict[str, Scene] = {
    "kittens": kittens_scene,
    "grenade": grenade_scene,
    "salmon": salmon_scene,
}


def as_if_at_home(route: Route) -> None:
    """The server invites guests to the address in the Host header. Nothing is sent to it."""
    if route.request.method == "GET":
        route.fulfill(response=route.fetch(headers={"Host": HOME_ADDRESS}))
    else:
        route.fallback()


def photograph(scene: Scene, browser: Browser) -> list[Image.Image]:
    with live_server(manual_clock=True) as server:

        def new_phone(size: tuple[int, int] = SCREEN, **_options: str) -> Phone:
            page = browser.new_page(
                base_url=server.url,
                viewport={"width": size[0], "height": size[1]},
                reduced_motion="reduce",  # Everything is at rest when its picture is taken.
            )
            page.route("**/api/rooms/**", as_if_at_home)
            return Phone(page)

        shots: list[Image.Image] = [
            Image.open(io.BytesIO(page.screenshot())) for page in scene(server, new_phone)
        ]
        for context in browser.contexts:
            context.close()
        return shots


def at_one_height(shots: list[Image.Image]) -> list[Image.Image]:
    """Phones keep their size, unless a big screen has to fit between them."""
    if all(shot.size == SCREEN for shot in shots):
        return shots
    return [
        shot.resize(
            PHONE_BESIDE_IT if shot.size == SCREEN else BIG_SCREEN_SHOWN, Image.Resampling.LANCZOS
        )
        for shot in shots
    ]


def in_a_bezel(screen: Image.Image) -> Image.Image:
    phone = Image.new("RGBA", (screen.width + 2 * BEZEL, screen.height + 2 * BEZEL))
    body = (0, 0, phone.width - 1, phone.height - 1)
    ImageDraw.Draw(phone).rounded_rectangle(body, CORNER, fill=INK)
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), CORNER - BEZEL, fill=255)
    phone.paste(screen, (BEZEL, BEZEL), glass)
    return phone


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    width = sum(screen.width + GAP for screen in screens) - GAP
    row = Image.new("RGBA", (width, screens[0].height))
    left = 0
    for screen in screens:
        row.paste(screen, (left, 0))
        left += screen.width + GAP
    return row


def with_palette(picture: Image.Image) -> Image.Image:
    """A fraction of the size, with the last colour kept for what is transparent."""
    opaque = picture.convert("RGB")
    palette = opaque.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2000)
    small = opaque.quantize(palette=palette)  # Only a given palette is dithered.
    small.paste(255, mask=ImageOps.invert(picture.getchannel("A")))
    small.putpalette([*(small.getpalette() or []), 0, 0, 0])
    small.info["transparency"] = 255
    return small


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scene", choices=SCENES, help="retake only this one")
    only = parser.parse_args().scene

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for name in [only] if only else SCENES:
            shots = at_one_height(photograph(SCENES[name], browser))
            picture = side_by_side([in_a_bezel(shot) for shot in shots])
            path = ROOT / "docs/images" / f"{name}.png"
            path.parent.mkdir(exist_ok=True)
            with_palette(picture).save(path, optimize=True)
            size = path.stat().st_size
            print(f"{path.relative_to(ROOT)}: {size // 1000} KB")
            if size > MAX_BYTES:
                sys.exit(f"That is over the {MAX_BYTES // 1000} KB that a picture may weigh.")


if __name__ == "__main__":
    main()
