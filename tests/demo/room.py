"""The chat page with no bot behind it: the test makes the bot's calls."""

import base64
from dataclasses import dataclass

import aiohttp

from sandbox.page import Scene

PIXEL = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
MARKUP = "<img src=x onerror=alert(1)><b>жирный</b> &amp;"


@dataclass
class Room:
    address: str
    scene: Scene
    http: aiohttp.ClientSession

    def __post_init__(self):
        self.group = self.scene.group
        self.anya, self.borya = (seat.person for seat in self.scene.seats)

    async def bot_calls(self, method, **params):
        telegram = self.scene.telegram
        url = f"{telegram.url}/bot{telegram.token}/{method}"
        async with self.http.post(url, json=params) as response:
            return (await response.json())["result"]

    async def bot_says(self, text, chat=None, **params):
        chat = chat or self.group
        await self.bot_calls("sendMessage", chat_id=chat.id, text=text, parse_mode="HTML", **params)
        return chat.messages[-1]

    async def post(self, path, headers=None, **fields):
        where = {"scene": self.scene.id, "person": self.anya.id, "chat": self.group.id}
        form = aiohttp.FormData()
        for name, value in (where | fields).items():
            if isinstance(value, bytes):
                form.add_field(name, value, filename="page.html")
            else:
                form.add_field(name, str(value))
        headers = {"Origin": self.address.rstrip("/")} if headers is None else headers
        async with self.http.post(self.address + path, data=form, headers=headers) as response:
            return response.status, await response.json() if response.status != 403 else None
