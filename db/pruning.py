"""Deleting what is of no more use. The journal and anything with a live button stay."""

from typing import TypeVar

from tortoise.queryset import QuerySet

from db import large_files
from db.models import CardRow, Incoming, Outgoing, Row
from db.transfer.campaigns import discard_unfinished

R = TypeVar("R", bound=Row)

_HOUR = 60 * 60
_DAY = 24 * _HOUR
_BATCH = 500
_SHORT_LIVED = ("form", "greeting", "notice", "secret line", "told")


async def forget_updates(now: float) -> None:
    """Deletes handled updates within a week, after which Telegram may use their ids again."""
    # Telegram gives up on an update after a day, so a second delivery cannot come later.
    await _delete(Incoming.filter(done=True, payload="", received_at__lt=now - 2 * _DAY))
    await _delete(Incoming.filter(done=True, received_at__lt=now - 6 * _DAY))


async def prune(now: float) -> None:
    await forget_updates(now)
    await _delete(Outgoing.filter(held=True, created_at__lt=now - 30 * _DAY))
    await discard_unfinished(now - 6 * _HOUR)
    await large_files.discard_unused(now - _HOUR)
    await _delete(CardRow.filter(kind="imported", created_at__lt=now - 30 * _DAY))
    await _delete(CardRow.filter(kind__in=("spent", "dropped note"), created_at__lt=now - 2 * _DAY))
    await _delete(CardRow.filter(kind__in=_SHORT_LIVED, created_at__lt=now - 90 * _DAY))
    # Outside a campaign a finished roll has no buttons, and no journal refers to it.
    await _delete(CardRow.filter(kind="play", campaign_id=None, created_at__lt=now - 90 * _DAY))


async def _delete(rows: QuerySet[R]) -> None:
    """In small bites, so that play never waits for it."""
    while ids := await rows.limit(_BATCH).values_list("id", flat=True):
        await rows.model.filter(id__in=ids).delete()
