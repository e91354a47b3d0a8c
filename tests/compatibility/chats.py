"""The bot's messages with their buttons, kept so that another sandbox can show them again."""

from itertools import count

from sandbox.entities import RichText

FIRST_NEW_ID = 10_000


def describe(group, people):
    chats = [group, *(person.private for person in people)]
    return {
        "people": {person.name: person.id for person in people},
        "messages": {
            f"{chat.id} {message.id}": {"text": message.text, "markup": message.markup}
            for chat in chats
            for message in chat.bot_messages
        },
    }


def restore(described, table):
    """Returns the people by name. The sandbox gives out ids in order, so they are the same."""
    actors = [table.gm, *map(table.guest, list(described["people"])[1:])]
    assert [actor.person.id for actor in actors] == list(described["people"].values())
    chats = {chat.id: chat for chat in (table.group, *(actor.private for actor in actors))}
    for message in table.group.bot_messages:
        message.erase()
    for place, message in described["messages"].items():
        chat_id, message_id = map(int, place.split())
        chat = chats[chat_id]
        chat.started, chat._message_ids = True, count(message_id)
        chat.post(table.telegram.bot, RichText(message["text"]), markup=message["markup"])
    for chat in chats.values():
        chat._message_ids = count(FIRST_NEW_ID)
    return dict(zip(described["people"], actors, strict=True))
