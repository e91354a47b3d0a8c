"""Looking into the bot's database, and filling it with copies of what the bot wrote."""

from typing import Any, TypeVar

from benchmarks.network import WrongResult
from db.address import read_address
from db.models import (
    Campaign,
    CardRow,
    CharacterRow,
    Incoming,
    JournalEntry,
    Membership,
    Outgoing,
    Posting,
    Row,
)
from db.opening import open_database
from db.transaction import transaction

R = TypeVar("R", bound=Row)

_BATCH = 5_000


async def verify_checks_are_kept(url: str, checks: int) -> None:
    async with open_database(read_address(url)):
        in_journal = await JournalEntry.filter(card_id__isnull=False).count()
        unfinished = await Incoming.filter(done=False).count() + await Outgoing.all().count()
    if in_journal != checks or unfinished:
        raise WrongResult(f"{in_journal} of {checks} checks are stored; {unfinished} rows wait")


async def grow_campaigns(url: str, chat_id: int, total: int) -> None:
    """Each new one has this chat's people and characters, and one roll with its card."""
    async with open_database(read_address(url)), transaction():
        original = await Campaign.get(chat_id=chat_id)
        numbers = range(await Campaign.all().count(), total)
        campaigns = await _copy(original, [{"chat_id": -n, "invite": f"copy{n}"} for n in numbers])
        for member in await Membership.filter(campaign=original).select_related("user"):
            first_id = member.user.telegram_id * 10**6
            users = await _copy(member.user, [{"telegram_id": first_id + n} for n in numbers])
            pairs = list(zip(campaigns, users, strict=True))
            await _copy(member, [{"campaign_id": c, "user_id": user} for c, user in pairs])
            for row in await CharacterRow.filter(campaign=original, owner=member.user):
                await _copy(row, [{"campaign_id": c, "owner_id": user} for c, user in pairs])
        await _copy_roll(original, campaigns)


async def grow_journal(url: str, chat_id: int, total: int) -> None:
    """Each new entry is a roll with its card."""
    async with open_database(read_address(url)), transaction():
        campaign = await Campaign.get(chat_id=chat_id)
        missing = total - await JournalEntry.filter(campaign=campaign).count()
        for done in range(0, missing, _BATCH):
            await _copy_roll(campaign, [campaign.id] * min(_BATCH, missing - done))


async def _copy_roll(original: Campaign, campaign_ids: list[int]) -> None:
    rolls = JournalEntry.filter(campaign=original, card_id__isnull=False)
    entry = await rolls.order_by("id").first()
    assert entry
    card = await CardRow.get(id=entry.card_id)
    cards = await _copy(card, [{"campaign_id": each} for each in campaign_ids])
    postings = [{"card_id": each, "message_id": 10**9 + each} for each in cards]
    await _copy(await Posting.get(card=card), postings)
    pairs = zip(campaign_ids, cards, strict=True)
    await _copy(entry, [{"campaign_id": c, "card_id": card_id} for c, card_id in pairs])


async def _copy(original: R, differences: list[dict[str, Any]]) -> list[int]:
    """Returns the ids of the copies."""
    model = type(original)
    columns = {name: getattr(original, name) for name in model._meta.db_fields - {"id"}}
    await model.bulk_create([model(**columns | each) for each in differences], _BATCH)
    newest = await model.all().order_by("-id").limit(len(differences)).values_list("id")
    return [row[0] for row in reversed(newest)]
