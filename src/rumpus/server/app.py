"""Puts the web application together."""

from aiohttp import web

from rumpus.rooms.hub import Hub
from rumpus.server import api, pages, replays, sockets
from rumpus.server.context import HUB, SOCKETS
from rumpus.server.responses import add_security_headers, refusals_as_json


def make_app(hub: Hub) -> web.Application:
    app = web.Application(middlewares=[refusals_as_json])
    app[HUB] = hub
    app[SOCKETS] = set()
    app.add_routes([*api.routes, *replays.routes, *sockets.routes, *pages.routes()])
    app.on_response_prepare.append(add_security_headers)
    app.on_shutdown.append(sockets.close_all)
    return app
