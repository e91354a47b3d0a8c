"""Cutting down the whole copies of sheets that the first release kept with every blow."""

import logging
from dataclasses import dataclass, field

import msgspec

from db import journal, sql
from db.models import CardRow, CharacterRow
from db.rows import change
from db.transaction import transaction
from game.records import RollRecord
from rules import traces
from rules.character import Character, Place
from rules.documents import dump, load
from rules.sheet import Sheet

log = logging.getLogger(__name__)

_IDS_A_SEARCH = 500
# A whole trace has no order. No text can hold these marks, since its quotes are escaped.
_HAS_A_TRACE, _HAS_A_PART = '"traces":{"', '"order":{'


@dataclass
class _ReachableSheets:
    """What a campaign's sheets are, or can be made again by undo, as of one revision."""

    campaign_id: int = 0
    revision: int = 0
    _texts: dict[int, dict[str, str]] = field(default_factory=dict)

    async def with_fingerprint(self, character_id: int, fingerprint: str) -> Sheet | None:
        if character_id not in self._texts:
            self._texts[character_id] = {
                traces.fingerprint(Character(character_id, load(text, Sheet), Place())): text
                for text in await self._versions(character_id)
            }
        text = self._texts[character_id].get(fingerprint)
        return load(text, Sheet) if text else None

    async def _versions(self, character_id: int) -> list[str]:
        key = f"sheet:{character_id}"
        entries = journal.undoable(self.campaign_id).filter(before__contains=f'"{key}"')
        kept = [journal.snapshot_of(entry).get(key) for entry in await entries]
        return [*filter(None, kept), *(r.sheet for r in await CharacterRow.filter(id=character_id))]


async def shrink_old_rolls() -> None:
    """One roll a transaction, so that play never waits for it."""
    newest = await CardRow.all().order_by("-id").limit(1).values_list("id")
    sheets = _ReachableSheets()
    for start in range(0, newest[0][0] if newest else 0, _IDS_A_SEARCH):
        rows = CardRow.filter(
            id__gt=start,
            id__lte=start + _IDS_A_SEARCH,
            kind=RollRecord.kind(),
            state__contains=_HAS_A_TRACE,
        ).exclude(state__contains=_HAS_A_PART)
        found = await rows.order_by("campaign_id").values_list("id", "campaign_id")
        for card_id, campaign_id in found:
            async with transaction():
                # Rolls outside any campaign have no lock to take, and are pruned whole.
                campaign = await sql.locked_campaign("id", campaign_id)
                if campaign is None:
                    continue
                if (sheets.campaign_id, sheets.revision) != (campaign.id, campaign.revision):
                    sheets = _ReachableSheets(campaign.id, campaign.revision)
                try:
                    await _shrink(card_id, sheets)
                except msgspec.DecodeError:
                    log.warning("Card %d or its sheets cannot be read; it is left whole", card_id)


async def _shrink(card_id: int, sheets: _ReachableSheets) -> None:
    row = await sql.card_with(card_id)
    record = load(row.state, RollRecord) if row else None
    if not (row and record and (deed := record.play.deed)):
        return
    for character_id, trace in deed.traces.items():
        if trace.order is None:
            after = await sheets.with_fingerprint(character_id, trace.fingerprint)
            deed.traces[character_id] = traces.shrunk(deed, trace, after)
    await change(row, state=dump(record))
