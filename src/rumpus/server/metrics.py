"""What `/metrics` reports. No label ever holds a code, a name or an address."""

from collections.abc import Callable

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, rooms: Callable[[], int], sockets: Callable[[], int]) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("rumpus_rooms", "Rooms in memory.", registry=registry).set_function(rooms)
        Gauge("rumpus_sockets", "Open WebSockets.", registry=registry).set_function(sockets)
        self.request_seconds = Histogram(
            "rumpus_request_seconds",
            "From a granted WebSocket request's arrival until this server has told the room.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.refusals = Counter(
            "rumpus_refusals", "Refused input.", ["code", "cause"], registry=registry
        )

    def as_text(self) -> bytes:
        return generate_latest(self._registry)
