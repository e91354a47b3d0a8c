from types import SimpleNamespace

import asyncpg
import pytest

from db.transaction import is_outage


def test_a_connection_that_lost_its_protocol_is_an_outage_and_our_own_slip_is_not():
    cut = SimpleNamespace(_protocol=None)
    with pytest.raises(AttributeError) as in_asyncpg:
        asyncpg.Connection.get_settings(cut)
    with pytest.raises(AttributeError) as in_our_code:
        cut.get_settings()

    assert (is_outage(in_asyncpg.value), is_outage(in_our_code.value)) == (True, False)
