"""`rumpus serve`: running until it is stopped, and what the host sees in the terminal."""

import asyncio
import logging
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress

import platformdirs
import segno
import typer

from rumpus.core.errors import Unavailable
from rumpus.rooms.clock import SystemClock
from rumpus.rooms.hub import Hub
from rumpus.rooms.live import Services
from rumpus.server.addresses import lan_addresses
from rumpus.server.hosting import ALL_INTERFACES, hosting
from rumpus.store import open_store
from rumpus.store.base import StoreError


def host_games(
    host: str | None, port: int | None, db: str | None, time_scale: float, *, open_browser: bool
) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    location = db or str(platformdirs.user_data_path("rumpus", appauthor=False) / "rumpus.db")

    async def serve_until_stopped() -> None:
        stopped = _stop_on_signals()
        store = await open_store(location)
        try:
            hub = Hub(Services(store, SystemClock(), time_scale))
            async with hosting(hub, host or ALL_INTERFACES, port) as bound_port:
                _welcome(host or ALL_INTERFACES, bound_port, open_browser=open_browser)
                await stopped.wait()
        finally:
            await store.close()

    try:
        with asyncio.Runner(loop_factory=_new_loop) as runner, suppress(KeyboardInterrupt):
            runner.run(serve_until_stopped())
    except StoreError as error:
        raise Unavailable(str(error)) from error


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _stop_on_signals() -> asyncio.Event:
    stopped = asyncio.Event()
    # Windows has no such handlers. There, Ctrl+C cancels the task, which cleans up as well.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    return stopped


def _welcome(host: str, port: int, *, open_browser: bool) -> None:
    hosts = (lan_addresses() or ["localhost"]) if host == ALL_INTERFACES else [host]
    best, *others = (f"http://{f'[{h}]' if ':' in h else h}:{port}" for h in hosts)
    typer.echo(f"Rumpus is ready at {best}")
    if others:
        typer.echo(f"If phones cannot reach that, try {' or '.join(others)}")
    typer.echo("Friends on the same network can scan this code. Ctrl+C stops the server.\n")
    segno.make_qr(best).terminal(compact=True, border=2)
    sys.stdout.flush()
    if open_browser and _has_desktop():
        own = f"http://localhost:{port}" if host == ALL_INTERFACES else best
        threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()


def _has_desktop() -> bool:
    """Without one, `webbrowser` would take the terminal over with a text browser."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
