import logging

import pytest

from tests.support.databases import KINDS, fresh_database
from tests.support.stage import Stage


@pytest.fixture(params=KINDS)
async def database_url(request, tmp_path):
    async with fresh_database(request.param, tmp_path) as url:
        yield url


@pytest.fixture
def stage_options():
    """A test module overrides this, for instance to turn the rate limits on."""
    return {}


@pytest.fixture
async def stage(database_url, stage_options, caplog):
    """Fails any test in which the bot logged an error, broke the Bot API or left a tap hanging."""
    async with Stage(database_url, **stage_options) as stage:
        yield stage
        assert stage.telegram.violations == []
        assert stage.telegram.unanswered_taps == []
        assert getattr(stage.dice, "left", []) == [], "dice were scripted but never rolled"
    records = caplog.get_records("setup") + caplog.get_records("call")
    errors = [record for record in records if record.levelno >= logging.ERROR]
    assert [record.getMessage() for record in errors] == []


@pytest.fixture
async def table(stage):
    return await stage.table()
