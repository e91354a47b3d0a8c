"""The bot's identity and menus."""

import re
from typing import Any

from sandbox.errors import Violation
from sandbox.keyboards import is_an_apps_address
from sandbox.methods.content import check_length
from sandbox.params import Params
from sandbox.users import Json
from sandbox.world import Audience, World

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256


_COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
_BROAD_SCOPES = {"default", "all_private_chats", "all_group_chats", "all_chat_administrators"}
_CHAT_SCOPES = {"chat", "chat_administrators", "chat_member"}


def get_me(world: World, params: Params) -> Json:
    return world.bot.to_json() | {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": False,
        "has_main_web_app": world.has_main_web_app,
    }


def set_my_commands(world: World, params: Params) -> bool:
    commands = [_command(entry) for entry in params.get("commands", list) or []]
    if len(commands) > MAX_COMMANDS:
        raise Violation("BOT_COMMANDS_TOO_MUCH")
    world.commands[_audience(world, params)] = commands
    return True


def delete_my_commands(world: World, params: Params) -> bool:
    world.commands.pop(_audience(world, params), None)
    return True


def get_my_commands(world: World, params: Params) -> list[Json]:
    commands = world.commands.get(_audience(world, params), [])
    return [{"command": name, "description": description} for name, description in commands]


def set_chat_menu_button(world: World, params: Params) -> bool:
    button = params.get("menu_button", dict) or {"type": "default"}
    if button.get("type") == "web_app" and not is_an_apps_address(button.get("web_app")):
        raise Violation("BUTTON_URL_INVALID", detail=repr(button))
    world.menu_button = button
    return True


def get_chat_menu_button(world: World, params: Params) -> Json:
    return world.menu_button


def _command(entry: Any) -> tuple[str, str]:
    if not isinstance(entry, dict):
        raise Violation("can't parse BotCommand: expected an Object")
    fields = Params(entry)
    name, description = fields.text("command"), fields.text("description").strip()
    if not _COMMAND_NAME.fullmatch(name):
        raise Violation("BOT_COMMAND_INVALID", detail=repr(name))
    if not description:
        raise Violation("command description must be non-empty", detail=repr(name))
    check_length(description, MAX_COMMAND_DESCRIPTION, "BOT_COMMAND_DESCRIPTION_INVALID")
    return name, description


def _audience(world: World, params: Params) -> Audience:
    scope = params.section("scope")
    kind = scope.text("type") or "default"
    if kind not in _BROAD_SCOPES | _CHAT_SCOPES:
        raise Violation("can't parse BotCommandScope: Unsupported type specified", detail=kind)
    chat_id = world.chats.open_to_bot(scope.chat_id()).id if kind in _CHAT_SCOPES else None
    user_id = scope.require("user_id", int) if kind == "chat_member" else None
    return Audience(kind, chat_id, user_id, _language(params))


def _language(params: Params) -> str:
    language = params.text("language_code")
    if not re.fullmatch(r"(?:[a-z]{2})?", language):
        raise Violation("invalid language code specified", detail=repr(language))
    return language
