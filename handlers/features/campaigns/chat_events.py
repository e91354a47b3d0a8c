"""What Telegram reports by itself: the bot joining a group, people leaving, an upgrade."""

from telegram import ChatMember, Update
from telegram.ext import filters

from db.chats import move_chat
from handlers.framework.declarations import on_update
from handlers.framework.replies import Post, Replies
from handlers.framework.request import EditTarget, Request
from handlers.presentation.campaign_card import campaign_card, post_card
from handlers.presentation.greeting import greet_on_arrival
from handlers.presentation.turns import turn_card

_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


@on_update(None)
async def own_membership_changed(request: Request, update: Update) -> Replies:
    event = update.my_chat_member
    assert event
    old, new = event.old_chat_member.status, event.new_chat_member.status
    if request.is_private or event.chat.type == event.chat.CHANNEL or new in _ABSENT:
        return None
    if old in _ABSENT:
        # An upgrade to a supergroup looks the same, so there the bot waits to be announced.
        return await _arrive(request) if event.chat.type == event.chat.GROUP else None
    if request.game.campaign and new == ChatMember.ADMINISTRATOR and old != new:
        card = await campaign_card(request)
        if shown := await card.message_in(request.origin.chat_id):
            request.edit_target = EditTarget(shown.message_id, shown.id)
        return Post(card, pin=True)
    return None


@on_update(filters.StatusUpdate.LEFT_CHAT_MEMBER | filters.StatusUpdate.NEW_CHAT_MEMBERS)
async def someone_came_or_went(request: Request, update: Update) -> Replies:
    message = update.message
    assert message
    for person in (
        [message.left_chat_member] if message.left_chat_member else message.new_chat_members
    ):
        await request.game.note_presence(person.id, has_left=bool(message.left_chat_member))
    is_announced = update.get_bot().id in (each.id for each in message.new_chat_members)
    if is_announced and message.chat.type == message.chat.SUPERGROUP:
        return await _arrive(request)
    return None


@on_update(filters.StatusUpdate.MIGRATE)
async def became_a_supergroup(request: Request, update: Update) -> Replies:
    """Both chats report it, in either order. The new one shows the cards again."""
    message = update.message
    assert message
    await move_chat(
        message.migrate_from_chat_id or message.chat_id,
        message.migrate_to_chat_id or message.chat_id,
    )
    if message.migrate_to_chat_id:
        # What has been loaded is out of date, and must not be saved over the move.
        request.game.replace_table(None)
        return None
    origin = request.origin
    stored = await request.game.load(chat_id=origin.chat_id)
    if stored is None:
        return None
    request.game.replace_table(stored)
    card = await post_card(request)
    return card, (await turn_card.show_here(request) if request.table.fight else None)


async def _arrive(request: Request) -> Replies:
    return await (post_card if request.game.campaign else greet_on_arrival)(request)
