"""Retake the pictures in docs/images from real games. Build the client first.

A scene is a function that plays a game and yields each phone that is worth a picture.
"""

import argparse
import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT), str(ROOT / "tests")]  # The scenes are played with the tests' helpers.

from tests.browser import kittens  # noqa: E402
from tests.browser.conftest import find_chromium  # noqa: E402
from tests.browser.phone import Phone  # noqa: E402
from tests.support.live import Server, live_server  # noqa: E402

SCREEN = (375, 740)
BEZEL, CORNER, GAP = 9, 30, 18
INK = "#2a1033"
MAX_BYTES = 300_000

NewPhone = Callable[[], Phone]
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


SCENES: dict[str, Scene] = {"kittens": kittens_scene}


def photograph(scene: Scene, browser: Browser) -> list[Image.Image]:
    with live_server(manual_clock=True) as server:

        def new_phone() -> Phone:
            page = browser.new_page(
                base_url=server.url,
                viewport={"width": SCREEN[0], "height": SCREEN[1]},
                reduced_motion="reduce",  # Everything is at rest when its picture is taken.
            )
            return Phone(page)

        return [Image.open(io.BytesIO(page.screenshot())) for page in scene(server, new_phone)]


def in_a_phone(screen: Image.Image) -> Image.Image:
    phone = Image.new("RGBA", (screen.width + 2 * BEZEL, screen.height + 2 * BEZEL))
    body = (0, 0, phone.width - 1, phone.height - 1)
    ImageDraw.Draw(phone).rounded_rectangle(body, CORNER, fill=INK)
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), CORNER - BEZEL, fill=255)
    phone.paste(screen, (BEZEL, BEZEL), glass)
    return phone


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    step = phones[0].width + GAP
    row = Image.new("RGBA", (step * len(phones) - GAP, phones[0].height))
    for place, phone in enumerate(phones):
        row.paste(phone, (place * step, 0))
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
            picture = side_by_side([in_a_phone(shot) for shot in photograph(SCENES[name], browser)])
            path = ROOT / "docs/images" / f"{name}.png"
            path.parent.mkdir(exist_ok=True)
            with_palette(picture).save(path, optimize=True)
            size = path.stat().st_size
            print(f"{path.relative_to(ROOT)}: {size // 1000} KB")
            if size > MAX_BYTES:
                sys.exit(f"That is over the {MAX_BYTES // 1000} KB that a picture may weigh.")


if __name__ == "__main__":
    main()
