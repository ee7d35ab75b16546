"""The nginx configuration that we ship, in front of three servers."""

import asyncio
import ssl

import aiohttp

from chaos.cluster import Cluster
from chaos.nginx import nginx_before
from support.client import Api, api_at


async def test_a_game_is_played_over_https_with_one_server_down(postgres, tmp_path):
    with Cluster(postgres.new_database(), "--trusted-proxy", "127.0.0.1") as cluster:
        await cluster.start(3)
        url = cluster.enter_context(nginx_before(cluster.nodes, tmp_path))
        cluster.kill(cluster.nodes[0])
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        connector = aiohttp.TCPConnector(ssl=trust)
        async with aiohttp.ClientSession(url, connector=connector, headers={"Origin": url}) as http:
            api = Api(http)
            room, clients = await api.gather("kittens", ["Ana", "Ben", "Cy"])
            _, lobby = await api.get(f"/api/rooms/{room}")
            assert lobby["join_url"] == f"{url}/r/{room}"

            # A slow machine may have kept the first host waiting until the role passed on.
            host = (await clients[0].sync())["host"]
            await next(client for client in clients if client.state["you"] == host).do("start")
            ends = await asyncio.gather(*(client.play_to_the_end() for client in clients))
            assert ends[0]["winners"] == ends[1]["winners"] == ends[2]["winners"] != []
            await asyncio.gather(*(socket.close() for socket in api.sockets))

            assert (await api.get("/metrics"))[0] == 404
        async with api_at(cluster.nodes[0].url) as direct:
            assert (await direct.get("/metrics"))[0] == 200
