"""What must hold on every screen."""

from pathlib import Path

from playwright.sync_api import Locator, Page, expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SCREEN_SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900)]

SIDEWAYS_SCROLLERS = """() => [...document.querySelectorAll("html, body *")]
    .filter((box) => box.tagName === "HTML" || /auto|scroll/.test(getComputedStyle(box).overflowY))
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => box.className || box.tagName)"""

# Behind a modal sheet the page is inert, and axe would judge its text against the sheet's colour.
VIOLATIONS = """async () =>
    (await axe.run(document.querySelector("dialog:modal") ?? document)).violations"""


def assert_fits(page: Page, main_action: Locator) -> None:
    """At every size the main action is wholly on screen, and nothing scrolls sideways."""
    for width, height in SCREEN_SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(main_action, f"at {width}×{height}").to_be_in_viewport(ratio=0.99)
        assert page.evaluate(SIDEWAYS_SCROLLERS) == [], f"at {width}×{height}"


def assert_accessible(page: Page) -> None:
    """Ask for reduced motion, or text is judged while it is still fading in."""
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(VIOLATIONS)
    assert [(found["id"], node["html"]) for found in violations for node in found["nodes"]] == []
