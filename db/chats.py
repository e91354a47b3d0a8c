"""Moving a group's data to its new chat id when it becomes a supergroup."""

from msgspec.structs import replace

from db.models import Campaign, CardMessage, Outgoing
from db.outbox_rows import item_of
from db.outgoing import Pin, Removal, Text
from db.rows import change
from rules.documents import dump


async def move_chat(old_id: int, new_id: int) -> Campaign | None:
    """Returns the campaign if this call is the one that moved it. Needs a transaction."""
    campaign = await Campaign.filter(chat_id=old_id).select_for_update(no_key=True).first()
    await _readdress_outbox(old_id, new_id)
    if campaign and await Campaign.exists(chat_id=new_id):
        return None
    if campaign:
        campaign.chat_id, campaign.thread_id = new_id, None
        await campaign.save(update_fields=["chat_id", "thread_id"])
    # Message ids do not carry over: a card is sent anew when it is next drawn.
    await CardMessage.filter(chat_id=old_id).update(chat_id=new_id, message_id=None, digest="")
    return campaign


async def _readdress_outbox(old_id: int, new_id: int) -> None:
    for row in await Outgoing.filter(chat_id=old_id):
        if (item := item_of(row)) is None:
            await change(row, chat_id=new_id)
            continue
        if isinstance(item, Removal | Pin) or item.one_person:
            await row.delete()
            continue
        if isinstance(item, Text):
            item = replace(item, message_id=None, reply_to=None)
        await change(row, chat_id=new_id, parcel=dump(item))
