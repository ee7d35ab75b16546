"""A thread for blocking work, at much less cost for each job than `run_in_executor`."""

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class WorkThread:
    """Does one piece of work at a time, in the order asked."""

    def __init__(self, name: str) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None]
        self._jobs = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if not self._thread.is_alive():
            raise RuntimeError(f"The {self._thread.name} thread has been stopped.")
        done: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put((work, done))
        return done

    def stop(self) -> None:
        """Finishes the work that waits."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for work, done in iter(self._jobs.get, None):
            try:
                self._loop.call_soon_threadsafe(_settle, done, done.set_result, work())
            except Exception as error:
                self._loop.call_soon_threadsafe(_settle, done, done.set_exception, error)


def _settle(done: asyncio.Future[Any], give: Callable[[Any], None], outcome: object) -> None:
    if not done.cancelled():
        give(outcome)
