"""A strict Bot API server on the loopback interface, with people and chats to drive it."""

from sandbox.chats import Chat, PrivateChat
from sandbox.errors import SandboxError
from sandbox.groups import Group
from sandbox.messages import Message
from sandbox.one_person import OnePersonMessage
from sandbox.people import Person
from sandbox.server import Call
from sandbox.taps import Tap
from sandbox.telegram import Sandbox

__all__ = [
    "Call",
    "Chat",
    "Group",
    "Message",
    "OnePersonMessage",
    "Person",
    "PrivateChat",
    "Sandbox",
    "SandboxError",
    "Tap",
]
