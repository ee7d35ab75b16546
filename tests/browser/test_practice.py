"""The practice runner."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.kittens import Player


def test_a_practice_insists_on_its_moves_and_plays_the_replies(new_phone):
    phone = new_phone()
    phone.page.goto("/")
    phone.tap("Try three moves")
    learner, coach = Player(phone), phone.page.locator(".coach")

    learner.draw.click()
    expect(coach).to_contain_text("Not that one.")
    expect(coach).to_contain_text("1 of 3")
    assert_accessible(phone.page)
    assert_fits(phone.page, learner.draw)

    learner.play("See the Future")
    expect(coach).to_contain_text("2 of 3")
    learner.draw.click()
    learner.panel.get_by_role("slider").fill("0")
    phone.tap("Hide it here")
    expect(coach).to_contain_text("You’ve got it!")
    assert_fits(phone.page, phone.button("I’m ready"))
    phone.tap("I’m ready")
    expect(phone.button("Host a game")).to_be_visible()
