"""Processes for work that is too slow for the event loop."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

T = TypeVar("T")

MOST_PROCESSES = 4


class Workers:
    """They start when first needed, and run at a lower priority than the server."""

    def __init__(self, processes: int | None = None, niceness: int = 5) -> None:
        spare_cores = (os.cpu_count() or 2) - 1
        self._processes = processes or max(1, min(MOST_PROCESSES, spare_cores))
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        try:
            return self._running_pool().submit(work, *arguments)
        except BrokenProcessPool:
            self.close()
            return self._running_pool().submit(work, *arguments)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _running_pool(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # A forked child would hold the server's sockets open.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(
                self._processes, context, _settle_in, (self._niceness,)
            )
        return self._pool


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot dismiss its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
