"""Time, behind a door that tests can replace."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

Job = Callable[[], Coroutine[Any, Any, None]]


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that only ever rise."""

    def unix_time(self) -> float: ...

    def call_at(self, when: float, job: Job) -> Alarm: ...


async def run_at(clock: Clock, when: float, job: Job) -> None:
    """Have the clock run a job, and wait for its end or its exception."""
    done: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def run() -> None:
        try:
            await job()
        except Exception as error:
            done.set_exception(error)
        else:
            done.set_result(None)

    alarm = clock.call_at(when, run)
    try:
        await asyncio.shield(done)
    finally:
        alarm.cancel()


class SystemClock:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def now(self) -> float:
        return time.monotonic()

    def unix_time(self) -> float:
        return time.time()

    def call_at(self, when: float, job: Job) -> Alarm:
        # uvloop's timers round to whole milliseconds, and a job must not run before its time.
        delay = max(0.0, when - self.now()) + 0.001
        return asyncio.get_running_loop().call_later(delay, self._start, job)

    def _start(self, job: Job) -> None:
        task = asyncio.create_task(job())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
