"""Serves the bundled client."""

import os
from pathlib import Path

from aiohttp import web

_ONE_YEAR = "public, max-age=31536000, immutable"
# Python reads media types from the system, and Windows often has these wrong.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


def routes() -> list[web.RouteDef]:
    folder = Path(os.environ.get("RUMPUS_STATIC") or Path(__file__).with_name("static"))

    async def page(_request: web.Request) -> web.StreamResponse:
        return _file(folder / "index.html", "no-cache")

    async def asset(request: web.Request) -> web.StreamResponse:
        path = folder / "assets" / request.match_info["name"]
        # Everything but the licence texts has its content's hash in its name.
        return _file(path, "no-cache" if path.suffix == ".txt" else _ONE_YEAR)

    return [
        *(web.get(path, page) for path in ("/", "/r/{code}", "/tv/{code}")),
        web.get(r"/assets/{name:\w[\w.-]{0,100}}", asset),
    ]


def _file(path: Path, caching: str) -> web.FileResponse:
    if not path.is_file():
        raise web.HTTPNotFound
    media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")
    return web.FileResponse(path, headers={"Cache-Control": caching, "Content-Type": media_type})
