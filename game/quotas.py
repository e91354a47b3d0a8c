"""Limits on what a sheet, a campaign and a person keep in the database.

They refuse growth alone: what is over a limit already can be opened, played and trimmed.
"""

from db import sizes
from db.cards import Cards, CardState
from db.models import CardRow
from db.tables import StoredTable
from db.transfer.files import CAMPAIGN_BYTES, MEGABYTE
from rules.documents import dump, load
from rules.events import Event, Undone
from rules.limits import Limit, LimitExceeded
from rules.sheet import Sheet
from rules.snapshots import Snapshot, characters_in

# Less than the smallest entry or mechanic, and more than a wound adds to a sheet's figures.
_FIGURES = 60
_MONTH = 30 * 24 * 60 * 60


class Imported(CardState, tag="imported"):
    """One import, counted against its sender for a month. No message shows it."""

    size: int
    is_campaign: bool


def stored_size(sheet: Sheet) -> int:
    return len(dump(sheet))


async def check_campaign(campaign_id: int | None, more: int = 0) -> None:
    if campaign_id:
        Limit.STORED_CAMPAIGN.check(sum((await sizes.sheets_in(campaign_id)).values()) + more)


async def check_person(user_id: int, sheet: Sheet | None = None, *, instead_of: int = 0) -> None:
    """Characters in campaigns count too, because leaving one is never refused."""
    kept = await sizes.sheets_owned_by(user_id)
    kept.pop(instead_of, None)
    Limit.OWN_CHARACTERS.check(len(kept) + (sheet is not None))
    Limit.STORED_BY_A_PERSON.check(sum(kept.values()) + (stored_size(sheet) if sheet else 0))


async def check_growth(stored: StoredTable, before: Snapshot, events: list[Event]) -> None:
    """For a table that has just been saved. `before` is how its changed parts were."""
    changed = filter(None, map(stored.table.find, characters_in(before)))
    if any(isinstance(event, Undone) for event in events):
        await _check_undo(stored, [each.id for each in changed], before)
        return
    grown = [each for each in changed if _has_grown(each.sheet, before.get(f"sheet:{each.id}"))]
    for character in grown:
        Limit.STORED_SHEET.check(stored_size(character.sheet))
    if grown:
        await check_campaign(stored.campaign_id)
    for owner in {each.place.owner for each in grown if each.place.owner}:
        Limit.STORED_BY_A_PERSON.check(sum((await sizes.sheets_owned_by(owner)).values()))


async def check_import(user_id: int, now: float, new: Imported) -> None:
    rows = CardRow.filter(owner_id=user_id, kind=Imported.kind(), created_at__gt=now - _MONTH)
    imports = [new, *(load(row.state, Imported) for row in await rows)]
    if new.is_campaign:
        Limit.IMPORTED_CAMPAIGNS.check(sum(each.is_campaign for each in imports))
    if sum(each.size for each in imports) > Limit.IMPORTED_MEGABYTES.maximum * MEGABYTE:
        raise LimitExceeded(Limit.IMPORTED_MEGABYTES)


async def count_import(cards: Cards, user_id: int, now: float, new: Imported) -> None:
    await check_import(user_id, now, new)
    await cards.create(new, None, user_id)


async def _check_undo(stored: StoredTable, changed: list[int], before: Snapshot) -> None:
    """A slip can be taken back past the limit, up to what a campaign's file may bring."""
    if stored.campaign and any(f"place:{each}" in before for each in changed):
        kept = await sizes.sheets_in(stored.campaign.id)
        if sum(kept.values()) > CAMPAIGN_BYTES:
            raise LimitExceeded(Limit.STORED_CAMPAIGN)


def _has_grown(sheet: Sheet, was: str | None) -> bool:
    growth = stored_size(sheet) - len(was) if was else 0
    if was and 0 < growth <= _FIGURES:
        return _written(sheet) > _written(load(was, Sheet))
    return growth > 0


def _written(sheet: Sheet) -> int:
    parts = (part for entry in sheet.entries() for part in entry.walk())
    return len(sheet.description + sheet.backstory) + sum(len(part.text) for part in parts)
