import gc
import logging
import os
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import only_operations
from tests.support.databases import KINDS, Templates, fresh_database
from tests.support.stage import Stage

# Crashes, real processes, random input, the largest inputs, the docs' examples and the browser.
# One test elsewhere can carry the mark itself.
SLOW_PATHS = (
    "compatibility/test_versions.py",
    "conversations/test_sheet_limits.py",
    "demo",
    "faults/test_fuzzed_arguments.py",
    "faults/test_logs.py",
    "faults/test_mini_app.py",
    "faults/test_processes.py",
    "faults/test_proxy.py",
    "faults/test_scene.py",
    "faults/test_sending.py",
    "faults/test_starting.py",
    "faults/test_updates.py",
    "faults/test_web.py",
    "fights/test_limits.py",
    "fights/test_random_fights.py",
    "random_play",
    "test_examples.py",
    "transfer/test_whole_database.py",
    "transfer/test_fuzzed_files.py",
    "words/test_added_words.py",
)
SLOW_FIXTURES = {"cluster", "visitor", "phones"}


def pytest_xdist_auto_num_workers():
    # One more than the cores, since some tests spend their time waiting.
    return (os.cpu_count() or 1) + 1


def pytest_itemcollected(item):
    on_slow_path = any(item.path.is_relative_to(Path(__file__).parent / p) for p in SLOW_PATHS)
    if on_slow_path or SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    # Or the collector walks every imported module and collected test again and again.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(params=KINDS)
def database_kind(request):
    return request.param


@pytest.fixture
async def database_url(database_kind, tmp_path):
    """A database with no tables."""
    async with fresh_database(database_kind, tmp_path) as url:
        yield url


@pytest.fixture(scope="session")
def templates(tmp_path_factory):
    with closing(Templates(tmp_path_factory.mktemp("templates"))) as templates:
        yield templates


@pytest.fixture
async def migrated_url(database_kind, templates, tmp_path):
    """A database with every table and no rows."""
    async with templates.copy(database_kind, tmp_path) as url:
        yield url


@pytest.fixture
def stage_options():
    """A test module overrides this, for instance to turn the rate limits on."""
    return {}


@pytest.fixture
async def stage(migrated_url, stage_options, caplog, monkeypatch):
    """Fails any test in which the bot logged an error, broke the Bot API or left a tap hanging.

    So does a game changed by anything but an operation.
    """
    strays = only_operations.watch(monkeypatch)
    async with Stage(migrated_url, **stage_options) as stage:
        yield stage
        assert stage.telegram.violations == []
        assert strays == []
        assert stage.telegram.unanswered_taps == []
        assert getattr(stage.dice, "left", []) == [], "dice were scripted but never rolled"
    phases = ("setup", "call", "teardown")
    records = [record for phase in phases for record in caplog.get_records(phase)]
    errors = [record for record in records if record.levelno >= logging.ERROR]
    assert [record.getMessage() for record in errors] == []


@pytest.fixture
async def table(stage):
    return await stage.table()
