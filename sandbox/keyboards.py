"""Checking the keyboards a bot sends, and finding a button the way a reader would."""

import json
import re
from typing import Any

from sandbox.entities import URL, utf16_length
from sandbox.errors import SandboxError, Violation
from sandbox.users import Json

MAX_BUTTONS_IN_ROW = 8
MAX_BUTTONS = 100
MAX_MARKUP_BYTES = 10 * 1024
MAX_CALLBACK_BYTES = 64
MAX_COPIED_TEXT = 256

_STYLES = ("primary", "success", "danger")
_REPLY_MARKUPS = {"force_reply", "keyboard", "remove_keyboard"}
_ACTIONS = {
    "callback_data",
    "url",
    "copy_text",
    "web_app",
    "login_url",
    "switch_inline_query",
    "switch_inline_query_current_chat",
    "switch_inline_query_chosen_chat",
}
_BOT_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)/?\?(start|startgroup)=([^&]*)(?:&.*)?")
_START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")
_DECORATION = re.compile(r"^(?:\W|\u2139)+")  # Unicode counts the "information" emoji as a letter.


def checked_markup(markup: Json | None) -> Json | None:
    """The markup a message will carry; an inline keyboard with no buttons is none at all."""
    if not markup:
        return None
    if "inline_keyboard" not in markup:
        if not _REPLY_MARKUPS & markup.keys():
            raise Violation("can't parse reply keyboard markup JSON object")
        return markup
    rows = markup["inline_keyboard"]
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise Violation('field "inline_keyboard" must be an Array of Arrays')
    for row in rows:
        for button in row:
            _check_button(button)
    _check_size(rows)
    return {"inline_keyboard": [row for row in rows if row]} if any(rows) else None


def inline_markup(markup: Json | None) -> Json | None:
    markup = checked_markup(markup)
    if markup and "inline_keyboard" not in markup:
        raise Violation("inline keyboard expected")
    return markup


def one_person_markup(markup: Json | None) -> Json | None:
    markup = inline_markup(markup)
    if markup and any("login_url" in key for row in markup["inline_keyboard"] for key in row):
        raise Violation("BUTTON_TYPE_INVALID", detail="login_url in a one-person message")
    return markup


def find_button(keyboard: list[list[Json]], label: str) -> Json:
    buttons = [button for row in keyboard for button in row]
    exact = [button for button in buttons if button["text"] == label]
    undecorated = [button for button in buttons if _DECORATION.sub("", button["text"]) == label]
    partial = [button for button in buttons if label in button["text"]]
    if exact or undecorated or len(partial) == 1:
        return (exact or undecorated or partial)[0]
    problem = "Several buttons match" if partial else "No button matches"
    raise SandboxError(f"{problem} {label!r} among {[button['text'] for button in buttons]}")


def start_payload(url: str, bot_username: str, kind: str = "start") -> str | None:
    """`kind` is "start" for a link to the private chat, "startgroup" for one to a group."""
    link = _BOT_LINK.fullmatch(url)
    if link and link[1].lower() == bot_username and link[2] == kind:
        return link[3]
    return None


def is_an_apps_address(app: Any) -> bool:
    return isinstance(app, dict) and str(app.get("url")).startswith("https://")


def _check_size(rows: list[list[Json]]) -> None:
    size = len(json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode())
    for amount, limit, unit in (
        (max(map(len, rows), default=0), MAX_BUTTONS_IN_ROW, "buttons in a row"),
        (sum(map(len, rows)), MAX_BUTTONS, "buttons"),
        (size, MAX_MARKUP_BYTES, "bytes"),
    ):
        if amount > limit:
            raise Violation("reply markup is too long", detail=f"{amount} {unit}")


def _check_button(button: Any) -> None:
    problem = _button_problem(button)
    if problem:
        raise Violation(problem, detail=repr(button))


def _button_problem(button: Any) -> str | None:
    if not isinstance(button, dict) or not str(button.get("text") or "").strip():
        return "can't parse inline keyboard button: text is required"
    if not isinstance(button["text"], str):
        return "can't parse inline keyboard button: text must be a String"
    if len(_ACTIONS & button.keys()) != 1:
        return "can't parse inline keyboard button: exactly one action is required"
    if "style" in button and button["style"] not in _STYLES:
        return "can't parse inline keyboard button: invalid button style specified"
    if "callback_data" in button and not _is_callback_data(button["callback_data"]):
        return "BUTTON_DATA_INVALID"
    if "url" in button and not _is_url(button["url"]):
        return "BUTTON_URL_INVALID"
    if "web_app" in button and not is_an_apps_address(button["web_app"]):
        return "BUTTON_URL_INVALID"
    if "copy_text" in button and not _is_copy_text(button["copy_text"]):
        return "BUTTON_COPY_TEXT_INVALID"
    return None


def _is_callback_data(data: Any) -> bool:
    return isinstance(data, str) and 1 <= len(data.encode()) <= MAX_CALLBACK_BYTES


def _is_url(url: Any) -> bool:
    if not isinstance(url, str) or not URL.fullmatch(url):
        return False
    link = _BOT_LINK.fullmatch(url)
    return link is None or _START_PAYLOAD.fullmatch(link[3]) is not None


def _is_copy_text(copy: Any) -> bool:
    text = copy.get("text") if isinstance(copy, dict) else None
    return isinstance(text, str) and 1 <= utf16_length(text) <= MAX_COPIED_TEXT
