"""Declaring commands and buttons. One declaration gives dispatch, permission, help and menus."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias, TypeVar

from telegram import Bot, Update
from telegram.ext.filters import BaseFilter

from game.refusals import Why
from handlers.framework.buttons import CallbackData
from handlers.framework.call import Call
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from rules.errors import Reason

CommandFunction: TypeAlias = Callable[[Request, Call], Awaitable[Replies]]
Fetch: TypeAlias = Callable[[Update, Bot], Awaitable[object]]
F = TypeVar("F", bound=Callable[..., Awaitable[Replies]])


class Where(Enum):
    ANYWHERE = auto()
    GROUP = auto()
    PRIVATE = auto()


class Topic(Enum):
    """The sections of /help, in order."""

    DICE = auto()
    CHARACTER = auto()
    FIGHT = auto()
    MASTER = auto()
    OTHER = auto()


@dataclass(frozen=True, kw_only=True)
class Command:
    name: str
    function: CommandFunction
    aliases: tuple[str, ...] = ()
    # With no topic it is a flow: reached only by buttons, and left out of help and menus.
    topic: Topic | None = None
    summary: str = ""
    # One example a line; the first is shown with every refusal of bad input.
    examples: str = ""
    where: Where = Where.ANYWHERE
    needs_campaign: bool = False
    master_only: bool = False
    # The GM's, but open to anyone for a scene of their own, so it checks the right itself.
    serves_scenes: bool = False
    in_conversation: bool = False
    # Open even to someone who has left the campaign's group.
    after_leaving: bool = False
    # It does the same from the private chat, so its menus may be taken there.
    same_in_private: bool = False
    # Whatever follows it is not for the group's eyes.
    is_secret: bool = False


@dataclass(frozen=True, kw_only=True)
class ButtonAction:
    kind: type[CallbackData]
    function: Callable[[Request, Any], Awaitable[Replies]]
    master_only: bool = False
    private_only: bool = False
    in_conversation: bool = False
    when_archived: bool = False
    # It spends or destroys something, so the second half of a double tap is ignored.
    spends: bool = False
    fetch: Fetch | None = None


@dataclass(frozen=True)
class Listener:
    """For an update that is neither a command nor a button."""

    # None stands for a change in the bot's own membership of a chat.
    matches: BaseFilter | None
    function: Callable[[Request, Update], Awaitable[Replies]]
    fetch: Fetch | None = None
    # The wizard's steps at which it listens; it listens outside the conversation if none.
    steps: tuple[str, ...] = ()
    # Tried before the listeners of other features.
    first: bool = False


COMMANDS: dict[str, Command] = {}
BUTTONS: dict[str, ButtonAction] = {}
LISTENERS: list[Listener] = []
LINKS: dict[str, Callable[[Request, str], Awaitable[Replies]]] = {}
REFUSALS: dict[Reason | Why, Callable[[Request, Any], Awaitable[Replies]]] = {}
FOLLOW_UPS: list[tuple[int, Callable[[Request], Awaitable[Replies]]]] = []


def command(name: str, **declaration: Any) -> Callable[[F], F]:
    """Takes the fields of `Command`."""

    def register(function: F) -> F:
        assert name not in COMMANDS, name
        COMMANDS[name] = Command(name=name, function=function, **declaration)
        return function

    return register


def on_button(kind: type[CallbackData], **declaration: Any) -> Callable[[F], F]:
    """Takes the fields of `ButtonAction`."""

    def register(function: F) -> F:
        tag = str(kind.__struct_config__.tag)
        assert tag not in BUTTONS, tag
        BUTTONS[tag] = ButtonAction(kind=kind, function=function, **declaration)
        return function

    return register


def on_update(matches: BaseFilter | None, **declaration: Any) -> Callable[[F], F]:
    def register(function: F) -> F:
        LISTENERS.append(Listener(matches, function, **declaration))
        return function

    return register


def on_link(prefix: str) -> Callable[[F], F]:
    """Handles `/start prefix-rest`, which is what a link to the private chat sends."""

    def register(function: F) -> F:
        LINKS[prefix] = function
        return function

    return register


def on_refusal(reason: Reason | Why) -> Callable[[F], F]:
    """Answers a refusal with more than its words, once the attempt is rolled back."""

    def register(function: F) -> F:
        REFUSALS[reason] = function
        return function

    return register


def after_every_update(order: int) -> Callable[[F], F]:
    """For what has to follow a change, whichever feature made it. Lower orders go first."""

    def register(function: F) -> F:
        FOLLOW_UPS.append((order, function))
        FOLLOW_UPS.sort(key=lambda pair: pair[0])
        return function

    return register
