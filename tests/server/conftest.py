import pytest

from support.client import api_at
from support.live import serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "rumpus.db") as running:
        yield running


@pytest.fixture
async def api(server):
    async with api_at(server.url) as connected:
        yield connected
