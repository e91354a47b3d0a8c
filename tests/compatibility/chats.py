"""The bot's messages with their buttons, kept so that another sandbox can show them again."""

from itertools import count

from sandbox.entities import RichText
from sandbox.one_person import OnePersonMessage
from tests.compatibility.buttons import having
from tests.pictures.samples import photo

FIRST_NEW_ID = 10_000


def describe(table, people):
    chats = [table.group, *(actor.private for actor in people)]
    return {
        "now": table.telegram.now(),
        "people": {actor.person.name: actor.person.id for actor in people},
        # The database names photos by these ids. What they show does not matter.
        "files": {file.id: file.kind for file in _files(table).by_id.values()},
        "messages": {
            f"{chat.id} {message.id}": _content(message)
            for chat in chats
            for message in chat.bot_messages
        },
        "menus": {
            f"{actor.person.name} {menu.ephemeral_id}": _content(menu) | {"until": menu.expires_at}
            for actor in people
            for menu in actor.menus
        },
    }


def restore(described, table):
    """Returns the people by name. The sandbox gives out ids in order, so they are the same."""
    actors = [table.gm, *map(table.guest, list(described["people"])[1:])]
    assert [actor.person.id for actor in actors] == list(described["people"].values())
    people = dict(zip(described["people"], actors, strict=True))
    files = {
        name: _files(table).add(kind, photo()) for name, kind in described.get("files", {}).items()
    }
    assert [file.id for file in files.values()] == list(files)

    chats = {chat.id: chat for chat in (table.group, *(actor.private for actor in actors))}
    for message in table.group.bot_messages:
        message.erase()
    for place, message in described["messages"].items():
        chat_id, message_id = map(int, place.split())
        chat, file = chats[chat_id], files.get(message.get("file"))
        chat.started, chat._message_ids = True, count(message_id)
        chat.post(
            table.telegram.bot, RichText(message["text"]), markup=message["markup"], file=file
        )
    for chat in chats.values():
        chat._message_ids = count(FIRST_NEW_ID)
    for place, menu in described.get("menus", {}).items():
        name, number = place.split()
        _show_alone(table, people[name].person, int(number), menu, files.get(menu["file"]))
    return people


def left_in(chat):
    return [message for message in chat.bot_messages if message.id < FIRST_NEW_ID]


def old(chat, pattern, *words):
    """The release's lowest message with such a button, and with words that were typed."""
    return having([m for m in left_in(chat) if all(word in m.text for word in words)], pattern)


def _files(table):
    return table.telegram._world.files


def _content(message):
    file = message.file and message.file.id
    return {"text": message.text, "markup": message.markup, "file": file}


def _show_alone(table, person, number, menu, file):
    message = OnePersonMessage(
        id=0,
        chat=table.group,
        origin=table.group.to_json(),
        sender=table.telegram.bot,
        from_bot=True,
        date=int(table.telegram.now()),
        content=RichText(menu["text"]),
        file=file,
        markup=menu["markup"],
        receiver=person,
        ephemeral_id=number,
        expires_at=menu["until"],
        position=len(table.group.history),
        replaces=None,
        lost=False,
    )
    table.group.one_person.add(message)
