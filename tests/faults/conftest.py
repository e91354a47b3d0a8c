from contextlib import asynccontextmanager

import pytest

from tests.faults.cluster import PASSWORD, new_cluster
from tests.faults.process import TOKEN, LiveStage
from tests.faults.webhooks import SECRET


@pytest.fixture(params=["polling", "webhook"])
def mode(request):
    return request.param


@asynccontextmanager
async def _checked(stage):
    """Whatever a test does to it, no process may log an error or a secret."""
    async with stage:
        yield stage
    logs = "".join(process.log for process in stage.processes)
    forbidden = (TOKEN, SECRET, PASSWORD, "бросок№", "Мира", "Traceback", " ERROR ", " CRITICAL ")
    assert [word for word in forbidden if word in logs] == []
    assert stage.telegram.violations == []


@pytest.fixture
async def live(database_url, mode, tmp_path):
    """On each database and in each mode, unless a test names its own. Nothing is started yet."""
    async with _checked(LiveStage(database_url, tmp_path, webhook=mode == "webhook")) as stage:
        yield stage


@pytest.fixture
async def plain(tmp_path):
    """The same, but only polling on SQLite."""
    async with _checked(LiveStage(f"sqlite://{tmp_path}/game.sqlite3", tmp_path)) as stage:
        yield stage


@pytest.fixture
async def cluster():
    with new_cluster() as cluster:
        await cluster.start()
        yield cluster


@pytest.fixture
async def on_cluster(cluster, mode, tmp_path):
    async with _checked(LiveStage(cluster.url, tmp_path, webhook=mode == "webhook")) as stage:
        yield stage
