"""Erasing a person. What others played with them stays, without their name."""

from dataclasses import dataclass, field
from typing import Any

import msgspec
from tortoise.expressions import F, Q

from db import journal, large_files, sql
from db.journal_pages import StoredEntry, is_short, pages_of
from db.models import (
    Campaign,
    CardMessage,
    CardRow,
    CharacterRow,
    Incoming,
    JournalEntry,
    Membership,
    Outgoing,
    User,
)
from db.pace import Pace
from db.rows import change
from db.transaction import transaction
from db.transfer.campaigns import empty
from rules.documents import dump
from rules.snapshots import Snapshot, characters_in

# Reads the same in every language.
NAMELESS = "???"
_BATCH = 500
# The cards that a whole table depends on, whoever happened to open them.
_SHARED_CARDS = ("campaign", "turn", "archive", "seats", "loot", "adventure")
# The events that quote a sheet.
_SHEET_EDITS = ("entry", "field", "shown")


@dataclass
class Begun:
    """How far `begin` has got."""

    names: set[str] = field(default_factory=set)
    # By campaign.
    last_entries: dict[int, int] = field(default_factory=dict)


async def ruled_alone(user_id: int) -> tuple[list[Campaign], list[Campaign]]:
    """The campaigns with no other GM: those that others play on, and those that go too."""
    staying, going = [], []
    ruled = Membership.filter(user_id=user_id, is_master=True).select_related("campaign")
    for campaign in (each.campaign for each in await ruled.order_by("id")):
        others = Membership.filter(campaign_id=campaign.id).exclude(user_id=user_id)
        if await others.filter(is_master=True).exists():
            continue
        if campaign.chat_id is not None and await others.exists():
            staying.append(campaign)
        else:
            going.append(campaign)
    return staying, going


async def lock_campaigns_of(user: User) -> list[Campaign]:
    """Every campaign that may remember the person: one can roll there without joining."""
    ids: set[Any] = set()
    for rows in (
        Membership.filter(user_id=user.id),
        JournalEntry.filter(actor_id=user.id),
        CardRow.filter(Q(owner_id=user.id) | _naming(user), campaign_id__isnull=False),
    ):
        ids.update(await rows.distinct().values_list("campaign_id", flat=True))
    return await Campaign.filter(id__in=ids).order_by("id").select_for_update(no_key=True)


async def is_quick(campaigns: list[Campaign]) -> bool:
    return await is_short(JournalEntry.filter(campaign_id__in=[each.id for each in campaigns]))


async def begin(user: User, campaigns: list[Campaign]) -> Begun:
    """Outside any transaction, goes through the journals a page at a time. `erase` must follow."""
    _staying, going = await ruled_alone(user.id)
    for campaign in going:
        await empty(campaign.id)
    eraser, pace = await _eraser_of(user, set()), Pace()
    begun = Begun(eraser.names)
    for campaign in campaigns:
        # First, because cleaning deletes entries whose snapshots decide what undo may keep.
        async with transaction():
            await sql.locked_campaign("id", campaign.id)
            await journal.make_final(campaign.id, eraser.is_in)
        async for page in pages_of(JournalEntry.filter(campaign_id=campaign.id), oldest_first=True):
            await pace.rest()
            async with transaction():
                await sql.locked_campaign("id", campaign.id)
                await _clean_entries(page, eraser)
            begun.last_entries[campaign.id] = page[-1].id
    return begun


async def erase(user: User, campaigns: list[Campaign], begun: Begun) -> None:
    """Needs a transaction, and the campaigns that `lock_campaigns_of` gave."""
    _staying, going = await ruled_alone(user.id)
    await Campaign.filter(id__in=[campaign.id for campaign in going]).delete()
    eraser = await _eraser_of(user, begun.names)
    for campaign in campaigns:
        await _clean_journal(campaign.id, eraser, begun.last_entries.get(campaign.id, 0))
        await _clean_cards(campaign.id, eraser)
        await Campaign.filter(id=campaign.id).update(revision=F("revision") + 1)
    await CardRow.filter(_naming(user), kind="form").delete()
    await CardMessage.filter(chat_id=user.telegram_id).delete()
    for row in await Outgoing.filter(chat_id=user.telegram_id, held=True):
        await large_files.discard_with(row.parcel)
        await row.delete()
    handled = Incoming.filter(done=True)
    await handled.filter(payload__contains=f'"id": {user.telegram_id},').update(payload="")
    await handled.filter(tap__startswith=f"{user.telegram_id}:").update(tap="")
    await handled.filter(chat_id=user.telegram_id).update(payload="", chat_id=0)
    # Their memberships, characters, draft and private cards go with the row.
    await User.filter(id=user.id).delete()


def _naming(user: User) -> Q:
    return Q(kind__in=("form", "seats"), state__contains=f'"telegram_id":{user.telegram_id},')


@dataclass
class _Eraser:
    """Works on plain JSON, since the kinds of card are the handlers' own."""

    user: User
    characters: set[int]
    # It learns earlier names as it meets them beside the person's id.
    names: set[str]
    # Whether the last document had anything to do with the person.
    concerned: bool = field(default=False, init=False)

    def cleaned(self, document: str) -> str:
        self.concerned = False
        kept = self._clean(msgspec.json.decode(document))
        return dump(kept) if self.concerned else document

    def is_in(self, parts: Snapshot) -> bool:
        """What undo keeps holds whole sheets and rolls, and could bring a fighter back."""
        if f"points:{self.user.id}" in parts or self.characters & characters_in(parts):
            return True
        if "fight" in parts and self.characters:
            return True
        return any(part and self.cleaned(part) != part for part in parts.values())

    def _clean(self, value: Any) -> Any:
        if isinstance(value, list):
            kept = [each for each in value if not self._is_theirs_alone(each)]
            self.concerned |= len(kept) != len(value)
            return [self._clean(each) for each in kept]
        if isinstance(value, dict):
            self._strike_name(value)
            return {key: self._clean(each) for key, each in value.items()}
        return value

    def _is_theirs_alone(self, part: Any) -> bool:
        match part:
            case {"event": kind, "who": {"id": character}}:
                return kind in _SHEET_EDITS and character in self.characters
            case {"event": "whispered" | "handed_out", "player": player}:
                return bool(player == self.user.id)
            case {"member": {"telegram_id": telegram_id}}:
                return bool(telegram_id == self.user.telegram_id)
        return False

    def _strike_name(self, part: dict[str, Any]) -> None:
        for key in ("player", "giver"):
            if part.get(key) == self.user.id:
                part[key], self.concerned = 0, True
                # A character's roll bears the character's name.
                if "name" in part and not part.get("who"):
                    self.names.add(part["name"])
                    part["name"] = NAMELESS
        for key in ("payer", "inspired_by"):
            if isinstance(part.get(key), str) and part[key] in self.names:
                part[key], self.concerned = NAMELESS, True
        self.concerned |= "numbers_hidden" in part and part["id"] in self.characters


async def _eraser_of(user: User, names: set[str]) -> _Eraser:
    characters = {row.id for row in await CharacterRow.filter(owner_id=user.id).only("id")}
    return _Eraser(user, characters, {user.name, *names})


async def _clean_journal(campaign_id: int, eraser: _Eraser, after: int) -> None:
    await journal.make_final(campaign_id, eraser.is_in)
    entries = JournalEntry.filter(campaign_id=campaign_id, id__gt=after)
    async for page in pages_of(entries, oldest_first=True):
        await _clean_entries(page, eraser)


async def _clean_entries(page: list[StoredEntry], eraser: _Eraser) -> None:
    """They are read again under the lock, since someone else may be being erased too."""
    for row in await JournalEntry.filter(id__in=[each.id for each in page]).order_by("id"):
        try:
            events = eraser.cleaned(row.events)
        except (msgspec.DecodeError, LookupError, TypeError):
            journal.note_unreadable(row.id)
            continue
        await (row.delete() if events == "[]" else change(row, events=events))


async def _clean_cards(campaign_id: int, eraser: _Eraser) -> None:
    cards = rest = CardRow.filter(campaign_id=campaign_id).order_by("id").limit(_BATCH)
    while rows := await rest:
        gone = []
        for row in rows:
            state, own = eraser.cleaned(row.state), row.owner_id == eraser.user.id
            if row.kind in _SHARED_CARDS:
                await change(row, state=state, owner_id=None if own else row.owner_id)
            elif own or eraser.concerned:
                gone.append(row.id)
        await CardRow.filter(id__in=gone).delete()
        rest = cards.filter(id__gt=rows[-1].id)
