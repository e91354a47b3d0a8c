"""CardMessage the sandbox's updates to a webhook, as Telegram does."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from itertools import count

import aiohttp

from sandbox.errors import ApiError

PATH = "/telegram"
SECRET = "only-telegram-knows"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class WebhookSender:
    """Chats go side by side, each in order. An update is repeated until it gets a 2xx."""

    def __init__(self, telegram, ports):
        self._updates, self._ports = telegram._world.updates, ports
        self._turn = count()
        self._task = None
        self.statuses = []

    def start(self):
        self._task = asyncio.create_task(self._run())

    async def stop(self):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    async def _run(self):
        offset = 0
        async with aiohttp.ClientSession(headers={SECRET_HEADER: SECRET}) as session:
            while True:
                # setWebhook interrupts the wait.
                with suppress(ApiError):
                    batch = await self._updates.poll(offset, 100, 60)
                    chats = defaultdict(list)
                    for update in batch:
                        chats[update.get("message", {}).get("chat", {}).get("id")].append(update)
                    await asyncio.gather(*(self._post(session, each) for each in chats.values()))
                    offset = batch[-1]["update_id"] + 1 if batch else 0

    async def _post(self, session, updates):
        for update in updates:
            while not await self._is_accepted(session, update):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def _is_accepted(self, session, update):
        """The processes take turns, as they would behind one address."""
        ports = self._ports()
        if not (ports and self._updates.webhook_url):
            return False
        url = f"http://127.0.0.1:{ports[next(self._turn) % len(ports)]}{PATH}"
        with suppress(aiohttp.ClientError):
            async with session.post(url, json=update) as response:
                self.statuses.append(response.status)
                return response.ok
        return False
