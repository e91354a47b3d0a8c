import asyncio
from types import SimpleNamespace

import asyncpg
import pytest

from bot.retry import retry_on_outage
from db.transaction import is_outage


def test_a_connection_that_lost_its_protocol_is_an_outage_and_our_own_slip_is_not():
    cut = SimpleNamespace(_protocol=None)
    with pytest.raises(AttributeError) as in_asyncpg:
        asyncpg.Connection.get_settings(cut)
    with pytest.raises(AttributeError) as in_our_code:
        cut.get_settings()

    assert (is_outage(in_asyncpg.value), is_outage(in_our_code.value)) == (True, False)


async def test_work_that_is_cancelled_is_not_retried_though_the_driver_calls_it_an_outage():
    attempts = []

    async def attempt():
        attempts.append(1)
        if len(attempts) == 1:
            try:
                await asyncio.Event().wait()
            finally:
                raise asyncpg.InterfaceError("connection is closed")

    work = asyncio.create_task(retry_on_outage(attempt))
    await asyncio.sleep(0)
    work.cancel()
    await asyncio.wait([work])

    assert (work.cancelled(), attempts) == (True, [1])
