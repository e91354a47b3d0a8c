"""Reading and polling for updates. Each is stored before it is acknowledged to Telegram."""

import logging
from functools import partial
from typing import Any, TypeGuard

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, TelegramError

from bot.clock import Clock
from bot.inbound.dispatcher import Dispatcher
from bot.retry import backoff, check_token, pause_after, retry_on_outage
from db import inbox
from db.inbox import ReceivedUpdate
from handlers.framework.routing import ALLOWED_UPDATES

log = logging.getLogger(__name__)

_POLL_SECONDS = 25
_LARGEST_ID = 2**63 - 1


class MalformedUpdate(ValueError):
    pass


def read_update(payload: Any, now: float) -> ReceivedUpdate:
    update_id = payload.get("update_id") if isinstance(payload, dict) else None
    if not _is_id(update_id):
        raise MalformedUpdate
    body = next((value for value in payload.values() if isinstance(value, dict)), {})
    holder = body["message"] if isinstance(body.get("message"), dict) else body
    chat_id = holder["chat"].get("id") if isinstance(holder.get("chat"), dict) else 0
    tap = _tap_key(body, holder) if "callback_query" in payload else ""
    return ReceivedUpdate(update_id, chat_id if _is_id(chat_id) else 0, now, payload, tap)


def _tap_key(query: dict[str, Any], message: dict[str, Any]) -> str:
    person = query["from"].get("id") if isinstance(query.get("from"), dict) else None
    # All of a person's one-person messages in a chat count as one, with the id 0.
    message_id = message.get("message_id")
    return f"{person}:{message_id}" if _is_id(person) and _is_id(message_id) else ""


def _is_id(value: object) -> TypeGuard[int]:
    return type(value) is int and abs(value) <= _LARGEST_ID


async def poll(bot: Bot, clock: Clock, dispatcher: Dispatcher) -> None:
    offset, delays = None, backoff(0.25, 15)
    while True:
        try:
            payloads = await bot.do_api_request(
                "getUpdates",
                {"offset": offset, "timeout": _POLL_SECONDS, "allowed_updates": ALLOWED_UPDATES},
                read_timeout=_POLL_SECONDS + 10,
            )
        except TelegramError as error:
            # The failure may outlast the ids; a batch left unconfirmed only comes again.
            offset = None
            if isinstance(error, InvalidToken | EndPointNotFound):
                await check_token(bot)
            _log_failure(error)
            await pause_after(error, delays)
            continue
        delays = backoff(0.25, 15)
        updates = [read_update(payload, clock.now()) for payload in payloads]
        if updates:
            await retry_on_outage(partial(inbox.store, updates, is_idle=not dispatcher.busy))
            dispatcher.accept(updates)
        # An offset is sent only to confirm a batch: ids start again lower after a quiet week,
        # and an old offset would throw those updates away.
        offset = updates[-1].update_id + 1 if updates else None


def _log_failure(error: TelegramError) -> None:
    if not isinstance(error, Conflict):
        log.warning("Polling failed (%s); trying again", error)
    elif "webhook" in error.message.lower():
        log.warning(
            "Another program with this token has set a webhook, and gets the updates: use "
            "a separate token here, or stop that program and restart this one"
        )
    else:
        log.warning(
            "Another program is taking this bot's updates: stop it, or give it the same database"
        )
