"""Whether the bot can do its work, which takes a database that answers and has room."""

import asyncio
import math
import time

from bot import disks
from db.address import Address, SqliteFile
from db.models import Incoming
from db.transaction import current_client, is_refused_write

_ANSWER_SECONDS = 3
# Longer than the pause before a write is tried again, so that a stuck one is never forgotten.
_MEMORY_SECONDS = 10
_LEAST_FREE_BYTES = 2**20

_last_refusal = -math.inf


def note_outage(error: Exception) -> None:
    """A quota, or the disk of a Postgres server, shows only when a real write fails."""
    global _last_refusal
    if is_refused_write(error):
        _last_refusal = time.monotonic()


async def problem(address: Address) -> str | None:
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            await Incoming.exists(id=0)
            has_room = await _has_room(address)
    except Exception:
        return "database unavailable"
    if not has_room or time.monotonic() - _last_refusal < _MEMORY_SECONDS:
        return "database full or read-only"
    return None


async def _has_room(address: Address) -> bool:
    if isinstance(address, SqliteFile):
        return await asyncio.to_thread(disks.free_bytes, address) >= _LEAST_FREE_BYTES
    # Hosts make a database read-only when it outgrows its plan.
    [row] = await current_client().execute_query_dict("SHOW transaction_read_only")
    return bool(row["transaction_read_only"] == "off")
