"""Server processes on one database, handed out in turn as a plain load balancer would."""

import asyncio
import itertools
from contextlib import ExitStack

from support.process import server_process

TIME_SCALE = 0.01


class Cluster(ExitStack):
    """Leaving its `with` block stops whichever nodes are left."""

    def __init__(self, db, *flags):
        super().__init__()
        self.db = db
        self.nodes = []
        self.kills = 0
        self._flags = flags
        self._turns = itertools.count()
        self._started = asyncio.Event()

    async def start(self, count=1):
        servers = [
            server_process(self.db, *self._flags, time_scale=TIME_SCALE) for _ in range(count)
        ]
        self.nodes += await asyncio.gather(
            *(asyncio.to_thread(self.enter_context, server) for server in servers)
        )
        self._started.set()

    def kill(self, node):
        self.nodes.remove(node)
        node.kill()
        node.wait()
        self.kills += 1

    async def next_node(self):
        while not self.nodes:
            self._started.clear()
            await self._started.wait()
        return self.nodes[next(self._turns) % len(self.nodes)]
