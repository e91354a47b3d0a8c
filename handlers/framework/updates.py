"""Reading who sent an update, from where, and what they typed."""

from telegram import CallbackQuery, Message, MessageEntity, Update, User

from handlers.framework.call import Invocation, Person
from handlers.framework.request import ONE_PERSON_MESSAGE, Controls, UpdateContext
from rules.dice import Dice
from rules.words import one_line, visible

# Every anonymous admin, every channel, and posts from a linked channel.
_SHARED_IDS = {1087968824, 136817688, 777000}


def _person_of(user: User | None) -> Person | None:
    if user is None or user.is_bot or user.id in _SHARED_IDS:
        return None
    return Person(user.id, one_line(user.full_name), one_line(user.username or "")[:64])


def sender_of(update: Update) -> Person | None:
    anonymous = update.message is not None and update.message.sender_chat is not None
    return None if anonymous else _person_of(update.effective_user)


def context_of(
    update: Update,
    now: float,
    dice: Dice,
    places: frozenset[Controls],
    *,
    scrolled_away: bool = False,
) -> UpdateContext:
    chat, query, message = update.effective_chat, update.callback_query, update.message
    assert chat
    pressed = query.message if query else None
    source = message or pressed
    in_topic = isinstance(source, Message) and source.is_topic_message
    return UpdateContext(
        chat_id=chat.id,
        now=now,
        dice=dice,
        bot_username=update.get_bot().username,
        update_id=update.update_id,
        chat_title=one_line(chat.title or ""),
        thread_id=source.message_thread_id if isinstance(source, Message) and in_topic else None,
        typed_id=message.message_id if message else None,
        pressed_id=(pressed.message_id or ONE_PERSON_MESSAGE) if pressed else None,
        anonymous_command_id=_anonymous_command_id(query) if query else None,
        pressed_age=now - pressed.date.timestamp() if pressed else 0,
        scrolled_away=scrolled_away,
        press_is_genuine=chat.id > 0 or (query is not None and _has_its_button(query)),
        tap_id=query.id if query else "",
        one_person_id=pressed.api_kwargs.get("ephemeral_message_id") if pressed else None,
        pressed_a_picture=isinstance(pressed, Message) and bool(pressed.photo),
        places=places,
    )


def _has_its_button(query: CallbackQuery) -> bool:
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    keys = (key for row in markup.inline_keyboard for key in row) if markup else ()
    return any(key.callback_data == query.data for key in keys)


def _anonymous_command_id(query: CallbackQuery) -> int | None:
    original = query.message.reply_to_message if isinstance(query.message, Message) else None
    # Once the command is deleted, the answer seems to reply to its topic's first message.
    if original and original.sender_chat and not original.forum_topic_created:
        return original.message_id if _has_its_button(query) else None
    return None


def invocation_of(message: Message, command: str, arguments: str) -> Invocation:
    entities = message.entities or message.caption_entities
    parse = message.parse_entity if message.text else message.parse_caption_entity
    mentions = {
        visible(text): person
        for entity in entities
        if entity.type == MessageEntity.TEXT_MENTION
        and (person := _person_of(entity.user))
        and visible(text := parse(entity))
    }
    original = _replied_to(message)
    is_ours = original and original.from_user and original.from_user.id == message.get_bot().id
    return Invocation(
        command=command,
        text=visible(arguments),
        mentions=mentions,
        replied_to=_person_of(original.from_user) if original else None,
        replied_to_card=original.message_id if original and is_ours else None,
    )


def _replied_to(message: Message) -> Message | None:
    original = message.reply_to_message
    if original is None or original.sender_chat:
        return None
    # Every message in a topic looks like a reply to the topic's first one.
    opens_topic = message.is_topic_message and original.message_id == message.message_thread_id
    return None if opens_topic or original.forum_topic_created else original
