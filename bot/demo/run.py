"""Serving the page, and starting the bot afresh whenever the visitor asks."""

import os
from contextlib import AsyncExitStack

from bot.demo.campaign import set_scene
from bot.demo.labels import page_labels
from bot.demo.local_bot import local_bot
from bot.settings import CannotStart
from handlers.framework.text import plain
from locales import _
from sandbox.page import ChatPage


async def run_demo(
    port: int, *, empty: bool, limits: bool, one_person: bool, token_is_missing: bool
) -> None:
    """Runs until cancelled."""
    page = ChatPage(page_labels())
    async with AsyncExitStack() as stack:
        try:
            address = await stack.enter_async_context(page.serving(port))
        except OSError as error:
            raise CannotStart(
                _(
                    "Cannot open port {port} ({error}). If the demo is not running there already, "
                    "take any free port: rankroll demo --port 0",
                    port=port,
                    error=os.strerror(error.errno) if error.errno else error,
                )
            ) from None
        _announce(address, token_is_missing=token_is_missing)
        while True:
            async with local_bot(one_person=one_person) as bot:
                scene = await set_scene(bot, empty=empty)
                # Only now: at a group's pace, setting the scene would take minutes.
                if limits:
                    await bot.impose_limits()
                empty = await page.show(scene)


def _announce(address: str, *, token_is_missing: bool) -> None:
    if token_is_missing:
        advice = _(
            "BOT_TOKEN is not set, so this is the demo. To go live, get a token from @BotFather, "
            "put BOT_TOKEN=… into the file .env and run the same command again."
        )
        print(plain(advice))
    invitation = _(
        "Open the demo in a browser: {address}\nNothing is kept. Ctrl+C stops it.",
        address=address,
    )
    print(plain(invitation), flush=True)
