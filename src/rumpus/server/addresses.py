"""Finds the address at which other phones can reach this machine."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from aiohttp import web

from rumpus.server.context import FRONTAGE, VISITOR

LISTENS_ON_NETWORK = web.AppKey("listens_on_network", bool)

_VIRTUAL_ADAPTERS = (
    *("br-", "bridge", "docker", "hyper-v", "ppp", "tailscale", "tap", "tun", "utun", "vbox"),
    *("veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "wsl", "zt"),
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    adapters = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    return rank_addresses(adapters)


def rank_addresses(adapter_by_address: dict[str, str]) -> list[str]:
    def unlikelihood(text: str) -> tuple[bool, ...]:
        address = IPv4Address(text)
        return (
            adapter_by_address[text].lower().startswith(_VIRTUAL_ADAPTERS),
            address.is_link_local,
            not text.startswith("192.168."),
            not address.is_private,
            not text.startswith("10."),
        )

    usable = [text for text in adapter_by_address if not IPv4Address(text).is_loopback]
    return sorted(usable, key=unlikelihood)


def origin_for_guests(request: web.Request) -> str:
    """The origin that this request used, unless only this machine could use it."""
    if (public := request.app[FRONTAGE].public_origin) is not None:
        return str(public)
    url = request[VISITOR].origin
    if url.host and is_loopback(url.host) and request.app.get(LISTENS_ON_NETWORK):
        url = url.with_host(next(iter(lan_addresses()), url.host))
    return str(url.origin())


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
