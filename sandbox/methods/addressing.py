"""Whom a one-person message is for, and whether the bot may send it now."""

from typing import NamedTuple

from sandbox.chats import Chat
from sandbox.errors import Violation, bad_request
from sandbox.groups import Group
from sandbox.messages import Message
from sandbox.one_person import OnePersonMessage
from sandbox.params import Params
from sandbox.taps import ANSWER_SECONDS, STALE_QUERY, Tap
from sandbox.users import User
from sandbox.world import World

PARAMETER = "ephemeral_message_parameters"


class Address(NamedTuple):
    receiver: User
    replaces: Message | None


def is_for_one_person(world: World, params: Params) -> bool:
    return world.one_person.known and PARAMETER in params.values


def read_address(world: World, params: Params, chat: Chat) -> Address:
    fields = params.section(PARAMETER)
    receiver = world.users.get(fields.require("receiver_user_id", int))
    if not isinstance(chat, Group):
        raise Violation("ephemeral messages can be sent only to groups")
    if receiver is None or receiver.is_bot:
        raise Violation("invalid receiver_user_id specified")
    tap = _tap(world, fields, chat, receiver)
    replaces = _replaced(tap) if fields.get("replace_callback_query_message", bool) else None
    if not chat.has(receiver):
        raise bad_request("USER_NOT_PARTICIPANT")
    if not chat.is_admin(world.bot):
        if tap is None:
            raise bad_request("not enough rights to send ephemeral messages to the chat")
        if world.now() - tap.pressed_at > ANSWER_SECONDS:
            raise bad_request(STALE_QUERY)
    return Address(receiver, replaces)


def _tap(world: World, fields: Params, chat: Chat, receiver: User) -> Tap | None:
    tap_id = fields.get("callback_query_id", str)
    if tap_id is None:
        return None
    tap = world.taps.get(tap_id)
    if tap is None or tap.by is not receiver or tap.message.chat is not chat:
        raise Violation(STALE_QUERY, detail=f"{receiver.name} made no such tap in {chat!r}")
    return tap


def _replaced(tap: Tap | None) -> Message:
    if tap is None:
        raise Violation("callback_query_id is required to replace a message")
    if isinstance(tap.message, OnePersonMessage):
        raise Violation("an ephemeral message can't be replaced", detail="edit it instead")
    return tap.message
