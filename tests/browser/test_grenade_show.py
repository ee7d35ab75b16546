"""GRENADE! in the practice, and on the big screen."""

from playwright.sync_api import expect

from tests.browser.big_screen import assert_readable, open_big_screen
from tests.browser.grenade import ANSWER_HOLD, Player, deal


def test_the_practice_teaches_a_shot_a_block_and_a_topped_grenade(new_phone):
    learner = Player(new_phone(reduced_motion="reduce"))
    learner.page.goto("/")
    learner.phone.choose("Game", "GRENADE!")
    learner.phone.tap("Try three moves")
    learner.aim("Mo", "Mo")
    learner.action("Fire!").click()
    expect(learner.page.get_by_text("They shoot back!")).to_be_visible()
    learner.action("Shield").click()
    expect(learner.page.get_by_text("Only the last thrower")).to_be_visible()
    learner.action("Grenade").click()
    expect(learner.page.get_by_text("In a real game")).to_be_visible()


def test_the_big_screen_shows_eight_players_their_range_and_a_hit(server, new_phone):
    hands = ["sniper red red grenade shield", "shield blue blue blue blue"]
    ana, ben = deal(server, new_phone, [*hands, *["blue " * 5] * 6], [5] * 8, bots=6)
    screen = open_big_screen(new_phone, ana.page)
    seats = screen.locator(".gr-seat")
    expect(seats).to_have_count(8)
    expect(seats.last.get_by_role("img", name="7 away")).to_be_visible()

    ana.aim("Ben", "Ben")
    ana.action("Fire!").click()
    expect(seats.nth(1)).to_contain_text("Target")
    assert_readable(screen, screen.locator(".gr-seat, .gr-stage, .gr-status"))

    ben.action("Take").click()
    server.advance(ANSWER_HOLD)
    expect(seats.nth(1).get_by_role("img", name="3 lives")).to_be_visible()
