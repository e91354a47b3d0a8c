"""A scene as the page's script reads it."""

from sandbox.chats import Chat
from sandbox.files import StoredFile
from sandbox.messages import Message
from sandbox.one_person import OnePersonMessage
from sandbox.page.scene import Scene
from sandbox.users import Json

_PICTURE_SIGNATURES = {
    "image/png": (0, b"\x89PNG\r\n\x1a\n"),
    "image/jpeg": (0, b"\xff\xd8\xff"),
    "image/gif": (0, b"GIF8"),
    "image/webp": (8, b"WEBP"),
}


def picture_type(data: bytes) -> str | None:
    """Only formats that cannot hold a script."""
    for media_type, (offset, signature) in _PICTURE_SIGNATURES.items():
        if data.startswith(signature, offset):
            return media_type
    return None


def scene_json(scene: Scene) -> Json:
    return {
        "id": scene.id,
        "group": {"id": scene.group.id, "title": scene.group.title},
        "knowsOnePerson": scene.telegram.one_person.known,
        "appLabel": scene.telegram.menu_button.get("text"),
        "people": [
            {"id": seat.person.id, "name": seat.person.name, "role": seat.role}
            for seat in scene.seats
        ],
        "hints": [
            {"text": hint.text, "person": hint.person.id, "chat": hint.chat.id, "draft": hint.draft}
            for hint in scene.hints
        ],
        "chats": {chat.id: _chat_json(scene, chat) for chat in scene.chats},
    }


def _chat_json(scene: Scene, chat: Chat) -> Json:
    menus = scene.telegram.commands
    scope = "all_group_chats" if chat is scene.group else "all_private_chats"
    ids = {message: page_id for page_id, message in scene.numbered(chat).items()}
    drawn = [_message_json(scene, message, page_id) for message, page_id in ids.items()]
    people = [seat.person for seat in scene.seats if seat.person.sees_alone(chat)]
    return {
        "messages": [message for message in drawn if not message["onePerson"]],
        "onePerson": [message for message in drawn if message["onePerson"]],
        "order": {person.id: [ids[each] for each in person.sees(chat)] for person in people},
        "pinned": chat.pinned[-1].id if chat.pins else None,
        "commands": menus.get(scope) or menus.get("default", []),
    }


def _message_json(scene: Scene, message: Message, page_id: int) -> Json:
    replaces = message.replaces if isinstance(message, OnePersonMessage) else None
    path = f"/files/{scene.id}/{message.chat.id}/{page_id}"
    return {
        "id": page_id,
        "onePerson": isinstance(message, OnePersonMessage),
        "replaces": replaces.id if replaces else None,
        "edits": message.edits,
        "sender": message.sender.id,
        "name": message.sender.name,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "forceReply": message.force_reply,
        "replyTo": message.reply_to.id if message.reply_to else None,
        "file": _file_json(path, message.file) if message.file else None,
    }


def _file_json(path: str, file: StoredFile) -> Json:
    return {
        # An edit may change the file, and a browser does not load one address twice.
        "url": f"{path}?{file.id}",
        "isPhoto": file.kind == "photo",
        "name": file.name,
        "size": len(file.data),
    }
