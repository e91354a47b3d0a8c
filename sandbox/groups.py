"""Groups: membership, privacy mode, topics and the upgrade to a supergroup."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from typing import Literal

from sandbox.chats import Chat, ChatRegistry
from sandbox.entities import RichText, leading_command
from sandbox.errors import SandboxError, bad_request, forbidden
from sandbox.messages import Message
from sandbox.users import Json, User

Status = Literal["creator", "administrator", "member", "left", "kicked"]

_OTHER_BOT = User(700_000_001, "Other bot", "other_bot", is_bot=True)
_ADMIN_RIGHTS = {
    "is_anonymous": False,
    "can_be_edited": False,
    "can_manage_chat": True,
    "can_change_info": True,
    "can_delete_messages": True,
    "can_invite_users": True,
    "can_restrict_members": True,
    "can_pin_messages": True,
    "can_manage_topics": False,
    "can_promote_members": False,
    "can_manage_video_chats": False,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
}
_STATUS_FIELDS: dict[Status, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": _ADMIN_RIGHTS,
    "kicked": {"until_date": 0},
}


class Group(Chat):
    def __init__(
        self,
        registry: ChatRegistry,
        title: str,
        owner: User,
        members: Iterable[User],
        *,
        supergroup: bool,
        forum: bool,
    ) -> None:
        if forum and not supergroup:
            raise SandboxError("Only a supergroup can have topics")
        super().__init__(registry, registry.new_group_id(supergroup=supergroup))
        self.title = title
        self.owner = owner
        self.supergroup = supergroup
        self.forum = forum
        self.bot_muted = False
        # When set, getChatMember tells a bot that is no admin about admins only.
        self.members_hidden = False
        self._statuses: dict[User, Status] = dict.fromkeys(members, "member")
        self._statuses[owner] = "creator"
        self._topics: set[int] = set()
        self._closed_topics: set[int] = set()
        if supergroup:
            # Number 1 is the group's creation, which is why General is "thread 1".
            self._message_ids = count(2)

    def __repr__(self) -> str:
        return f"<Group {self.title} {self.id}>"

    def add_bot(self, by: User, admin: bool = False) -> None:
        """Add the bot; if it is here already, only give or take its admin rights."""
        bot = self._registry.bot
        arriving = not self.has(bot)
        self._set_status(bot, "administrator" if admin else "member", by)
        if arriving:
            self.announce(by, {"new_chat_members": [bot.to_json()]})

    def remove_bot(self, by: User) -> None:
        bot = self._registry.bot
        self._require_member(bot)
        farewell = self._service_message(by, {"left_chat_member": bot.to_json()})
        self._set_status(bot, "kicked" if self.supergroup else "left", by)
        self._registry.updates.push("message", farewell.to_json())

    def join(self, person: User) -> None:
        if self.has(person):
            raise SandboxError(f"{person.name} is already in {self!r}")
        self._set_status(person, "creator" if person is self.owner else "member", by=person)
        self.announce(person, {"new_chat_members": [person.to_json()]})

    def leave(self, person: User) -> None:
        self._require_member(person)
        self._set_status(person, "left", by=person)
        self.announce(person, {"left_chat_member": person.to_json()})

    def promote(self, person: User) -> None:
        self._require_member(person)
        if person is not self.owner:
            self._set_status(person, "administrator", by=self.owner)

    def upgrade(self, *, new_chat_first: bool = False) -> None:
        """Become a supergroup. The two service messages may reach the bot in either order."""
        if self.supergroup:
            raise SandboxError(f"{self!r} is a supergroup already")
        old_id, new_id = self.id, self._registry.new_group_id(supergroup=True)
        last = self._service_message(self.owner, {"migrate_to_chat_id": new_id})
        self.id, self.supergroup = new_id, True
        self._registry.by_id[new_id] = self
        self._message_ids = count(1)
        self._by_id.clear()
        self.pins.clear()
        self.one_person.clear()
        first = self._service_message(self.owner, {"migrate_from_chat_id": old_id})
        for message in (first, last) if new_chat_first else (last, first):
            self.deliver(message)

    def topic(self, name: str, by: User) -> int:
        if not self.forum:
            raise SandboxError(f"{self!r} has no topics: create it with forum=True")
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self._service_message(by, created)
        opening.thread = opening.id
        self._topics.add(opening.id)
        self.deliver(opening)
        return opening.id

    def close_topic(self, topic: int) -> None:
        self._require_topic(topic)
        self._closed_topics.add(topic)
        self.announce(self.owner, {"forum_topic_closed": {}}, topic)

    def other_bot_posts(self, text: str = "Hello") -> Message:
        """Another bot speaks, and so takes over the commands that name no bot."""
        return self.post(_OTHER_BOT, RichText(text))

    def has(self, user: User) -> bool:
        return self._statuses.get(user) in ("creator", "administrator", "member")

    def is_admin(self, user: User) -> bool:
        return self._statuses.get(user) in ("creator", "administrator")

    @property
    def admins(self) -> list[User]:
        return [user for user in self._statuses if self.is_admin(user)]

    @property
    def bot_may_moderate(self) -> bool:
        return self.is_admin(self._registry.bot)

    @property
    def type(self) -> str:
        return "supergroup" if self.supergroup else "group"

    def to_json(self) -> Json:
        body = {"id": self.id, "type": self.type, "title": self.title}
        return body | {"is_forum": True} if self.forum else body

    def member_json(self, user: User) -> Json:
        status = self._statuses.get(user, "left")
        return {"user": user.to_json(), "status": status, **_STATUS_FIELDS.get(status, {})}

    def check_bot_access(self) -> None:
        if self._registry.bot not in self._statuses:
            raise bad_request("chat not found")
        if not self.has(self._registry.bot):
            raise forbidden(f"bot was kicked from the {self.type} chat")

    def check_bot_may_post(self, what: str, thread: int | None) -> None:
        if self.bot_muted:
            raise bad_request(f"not enough rights to send {what} to the chat")
        if thread is not None and thread not in self._topics:
            raise bad_request("message thread not found")
        if thread in self._closed_topics:
            raise bad_request("TOPIC_CLOSED")

    def admit(self, user: User, thread: int | None) -> None:
        self._require_member(user)
        if thread is not None:
            self._require_topic(thread)
        if thread in self._closed_topics and not self.is_admin(user):
            raise SandboxError(f"Only an admin can write in the closed topic {thread}")

    def reaches_bot(self, message: Message) -> bool:
        bot = self._registry.bot
        if not self.has(bot):
            return False
        if self.is_admin(bot) or message.service or message.delivered:
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        command = leading_command(message.text)
        if command is None:
            return False
        _, _, addressee = command.partition("@")
        return addressee.lower() == bot.username if addressee else self._bot_posted_last()

    def _bot_posted_last(self) -> bool:
        for message in reversed(self.history):
            if not message.service and (message.from_bot or message.sender is _OTHER_BOT):
                return message.from_bot
        return False

    def _set_status(self, user: User, status: Status, by: User) -> None:
        old = self.member_json(user)
        self._statuses[user] = status
        if status != old["status"] and (user is self._registry.bot or self.bot_may_moderate):
            self._report_member_change(user, old, by)

    def _require_member(self, user: User) -> None:
        if not self.has(user):
            raise SandboxError(f"{user.name} is not in {self!r}")

    def _require_topic(self, topic: int) -> None:
        if topic not in self._topics:
            raise SandboxError(f"{self!r} has no topic {topic}")
