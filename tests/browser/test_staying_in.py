"""A seat outlasts reloads, dead sockets and lost messages."""

import json

from playwright.sync_api import WebSocketRoute, expect

from tests.browser.phone import Phone


class FlakyNetwork:
    """Carries a phone's WebSockets, and can lose all that the server says."""

    def __init__(self, phone: Phone) -> None:
        self.deaf = False
        self.sent: list[dict] = []
        self.sockets: list[WebSocketRoute] = []
        phone.page.route_web_socket("**/ws", self._carry)

    def _carry(self, socket: WebSocketRoute) -> None:
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def forward(message):
            self.sent.append(json.loads(message))
            server.send(message)

        socket.on_message(forward)
        server.on_message(lambda message: self.deaf or socket.send(message))


def test_a_reload_returns_to_the_same_seat(new_phone):
    host, guest = new_phone(), new_phone()
    code = host.host("Ann")
    guest.join(code, "Bo")
    guest.page.reload()

    expect(guest.players).to_have_count(2)
    expect(guest.players.last).to_contain_text("You")
    assert guest.page.url.endswith(f"/r/{code}")


def test_a_token_that_is_no_longer_good_leads_back_to_the_door(new_phone):
    host, guest = new_phone(), new_phone()
    code = host.host("Ann")
    guest.join(code, "Bo")
    guest.page.goto("/")
    host.tap("Remove Bo")
    expect(host.players).to_have_count(1)

    guest.page.goto(f"/r/{code}")
    expect(guest.page.get_by_role("alert")).to_contain_text("Your old seat is gone")
    guest.tap("Jump in")
    expect(host.players).to_have_count(2)


def test_a_request_whose_answer_was_lost_is_repeated_but_applied_once(new_phone):
    host, watcher = new_phone(), new_phone()
    network = FlakyNetwork(host)
    watcher.watch(host.host("Ann"))

    network.deaf = True
    host.tap("Add a bot")
    expect(watcher.players).to_have_count(2)
    network.sockets[-1].close()
    expect(host.page.get_by_text("Reconnecting…")).to_be_attached()

    network.deaf = False
    host.page.evaluate("dispatchEvent(new Event('online'))")
    expect(host.players).to_have_count(2)
    expect(host.page.get_by_text("Reconnecting…")).to_have_count(0)

    host.add_bot()
    first, repeat, _ = [message for message in network.sent if message["type"] == "add_bot"]
    assert repeat == first
    expect(watcher.players).to_have_count(3)


def test_a_refused_request_is_explained(new_phone):
    host, guest = new_phone(), new_phone()
    network = FlakyNetwork(host)
    guest.join(host.host("Ann"), "Bo")
    expect(host.players).to_have_count(2)

    network.deaf = True
    host.tap("Remove Bo")
    expect(guest.button("Jump in")).to_be_visible()
    network.deaf = False
    host.tap("Remove Bo")
    expect(host.page.get_by_role("alert")).to_contain_text("already out")


def test_a_phone_that_wakes_up_replaces_its_socket(new_phone):
    host, guest = new_phone(), new_phone()
    network = FlakyNetwork(guest)
    guest.join(host.host("Ann"), "Bo")
    network.deaf = True
    host.add_bot()
    expect(guest.players).to_have_count(2)

    network.deaf = False
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(guest.players).to_have_count(3)
    assert len(network.sockets) == 2


def test_a_socket_that_misses_a_heartbeat_is_given_up(new_phone):
    host = new_phone()
    network = FlakyNetwork(host)
    host.page.clock.install()
    host.host("Ann")

    network.deaf = True
    host.page.clock.run_for(8_100)
    expect(host.page.get_by_text("Reconnecting…")).to_be_visible()
    assert "ping" in [message["type"] for message in network.sent]
