import socket

from rumpus.rooms.hub import Hub
from rumpus.server import hosting
from rumpus.server.addresses import rank_addresses
from rumpus.server.visitors import Frontage


def test_the_home_network_comes_before_virtual_adapters():
    adapters = {
        "127.0.0.1": "lo",
        "172.17.0.1": "docker0",
        "192.168.122.1": "virbr0",
        "169.254.3.4": "eth1",
        "10.0.0.7": "wlan0",
    }
    assert rank_addresses(adapters) == ["10.0.0.7", "169.254.3.4", "192.168.122.1", "172.17.0.1"]


async def test_when_the_usual_port_is_taken_another_is_used(server, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(hosting, "USUAL_PORT", taken.getsockname()[1])
        async with hosting.hosting(Hub(server.hub.services), "127.0.0.1", None, Frontage()) as port:
            assert port != taken.getsockname()[1]
