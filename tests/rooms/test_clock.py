import asyncio

from rumpus.rooms.clock import SystemClock


async def test_alarms_ring_in_order_never_early_and_not_once_cancelled():
    clock, rung, last = SystemClock(tick=0.001), [], asyncio.Event()
    start = clock.now()

    def job(name, delay):
        async def ring():
            rung.append((name, clock.now() >= start + delay))
            if name == "last":
                last.set()

        return clock.call_at(start + delay, ring)

    job("overdue", -5)
    job("cancelled", 0.002).cancel()
    job("last", 0.02)
    await last.wait()
    assert rung == [("overdue", True), ("last", True)]
