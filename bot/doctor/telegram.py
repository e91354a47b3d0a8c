"""The token, what is set in BotFather, and the way by which updates come.

Only getMe and getWebhookInfo are called: a poll would take updates from the running bot.
"""

import os
import time
from collections.abc import AsyncIterator, Iterator
from urllib.parse import urlsplit

from telegram import User, WebhookInfo
from telegram.error import TelegramError

from bot.connection import connected_bot
from bot.doctor.findings import Finding, fault, good, note
from bot.files import files_advice
from bot.registration import site_of
from bot.settings import CannotStart, Settings
from locales import _

_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)
# Telegram goes on reporting its last error long after the cause has gone.
_RECENT_SECONDS = 3600


async def check(settings: Settings, *, is_running: bool) -> AsyncIterator[Finding]:
    try:
        async with connected_bot(settings) as bot:
            for finding in _profile(bot.bot):
                yield finding
            yield delivery(settings, await bot.get_webhook_info(), is_running=is_running)
    except CannotStart as error:
        yield fault(error.args[0])
    except TelegramError as error:
        yield fault(_("Telegram did not tell me about the webhook: {error}", error=error))
    for finding in _files(settings):
        yield finding


def _profile(me: User) -> Iterator[Finding]:
    yield good(_("Token: Telegram knows it as @{bot}.", bot=me.username))
    if not me.can_join_groups:
        yield fault(_("The bot cannot be added to groups. In @BotFather: /setjoingroups, Enable."))
    if me.can_read_all_group_messages:
        yield note(
            _(
                "Privacy mode is off, so the bot is sent every message of its groups, which it "
                "does not need. In @BotFather: /setprivacy, Enable."
            )
        )
    else:
        yield good(_("Privacy mode: on, as it should be."))


def delivery(settings: Settings, info: WebhookInfo, *, is_running: bool) -> Finding:
    wanted = urlsplit(settings.webhook_url)
    is_acceptable = wanted.scheme == "https" and wanted.port in _WEBHOOK_PORTS
    if settings.webhook_url and not is_acceptable and settings.api_url == Settings.api_url:
        return fault(_("WEBHOOK_URL must start with https:// and use port 443, 80, 88 or 8443."))
    if info.url and info.url != settings.webhook_url:
        return fault(
            _(
                "Webhook: Telegram sends the updates to an address on {site}, which is not the "
                "WEBHOOK_URL here. A start here would take them from there. If that bot is in "
                "use, get a separate token from @BotFather.",
                site=site_of(info.url),
            )
        )
    if not settings.webhook_url:
        return good(_("Webhook: none, as WEBHOOK_URL is not set. The bot polls for updates."))
    if not info.url and is_running:
        return fault(
            _(
                "Webhook: not set, though the bot is running. Stop any other program with this "
                "token, and see that the running bot has this WEBHOOK_URL."
            )
        )
    if not info.url:
        return note(_("Webhook: not set yet. The bot sets it when it starts."))
    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
    if info.pending_update_count and time.time() - failed_at < _RECENT_SECONDS:
        return fault(
            _(
                "Webhook: Telegram cannot deliver to {site} ({error}); updates waiting: {count}. "
                "Check that the bot is running, and that WEBHOOK_URL leads to its PORT.",
                site=site_of(info.url),
                error=info.last_error_message,
                count=info.pending_update_count,
            )
        )
    return good(_("Webhook: set, on {site}.", site=site_of(info.url)))


def _files(settings: Settings) -> Iterator[Finding]:
    folder = settings.files_folder
    if folder and not (os.path.isdir(folder) and os.access(folder, os.X_OK)):  # noqa: PTH112 (it never raises)
        yield fault(
            _(
                "TELEGRAM_FILES_DIR names {folder}, which is not a folder that I may read.",
                folder=folder,
            )
        )
    elif not folder and settings.api_url != Settings.api_url:
        yield note(files_advice())
