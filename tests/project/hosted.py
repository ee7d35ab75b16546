"""What it means for a running server to host a game."""

import re

from support.client import api_at


async def assert_hosts_a_game(url):
    async with api_at(url) as api:
        await assert_serves_the_client(api)
        _, (host,) = await api.gather("kittens", ["Ada"])
        await host.do("add_bot", level="normal")
        await host.do("start")
        end = await host.play_to_the_end()
    assert end["phase"] == "over"
    assert end["winners"] in ([1], [2])


async def assert_serves_the_client(api):
    status, page = await api.get("/")
    assets = re.findall(r'"(/assets/[^"]+)"', page)
    assert status == 200
    assert {".js", ".css"} <= {asset[asset.rindex(".") :] for asset in assets}
    for asset in assets:
        async with api.http.get(asset) as response:
            assert response.status == 200, asset
            assert await response.read()
