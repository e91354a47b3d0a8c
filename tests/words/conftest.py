from contextlib import closing

import pytest

from tests.words.fixed_table import FixedTable, KnownDice


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def stage_options():
    return {"dice": KnownDice()}


@pytest.fixture
async def fixed(stage):
    """The table of `fixed_table.py`."""
    with closing(await FixedTable.set_up(stage)) as table:
        yield table
