"""Using the Mini App's API as its page does."""

from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import aiohttp

APP_URL = "https://table.invalid/app/"
WITH_THE_APP = {"webapp_url": APP_URL, "host": "127.0.0.1", "port": 0}


@dataclass
class Answer:
    status: int
    data: Any
    headers: Any


async def call(address, method="GET", **options):
    async with aiohttp.request(method, address, **options) as response:
        is_json = response.content_type == "application/json"
        data = await (response.json() if is_json else response.read())
        return Answer(response.status, data, response.headers)


class AppUser:
    def __init__(self, actor, campaign=1):
        self.actor, self.stage, self.campaign = actor, actor.stage, campaign
        # As it was last sent.
        self.view = None

    @property
    def headers(self):
        return {"Authorization": f"tma {self.stage.telegram.init_data(self.actor.person)}"}

    async def asks(self, path="", body=None):
        address = f"{self.stage.address}/app/api/campaigns/{self.campaign}{path}"
        return await call(address, "POST" if body else "GET", json=body, headers=self.headers)

    async def gets(self, path=""):
        answer = await self.asks(path)
        assert answer.status == 200, answer.data
        return answer.data

    async def looks(self):
        self.view = await self.gets()
        return self.view

    async def id_of(self, name):
        return next(e["id"] for e in (await self.looks())["characters"] if e["name"] == name)

    async def sheet(self, name):
        return await self.gets(f"/characters/{await self.id_of(name)}")

    async def entry(self, name, title):
        sections = (await self.sheet(name))["sections"]
        return next(e for each in sections for e in each["entries"] if title in e["title"])

    async def sends(self, action, key=None):
        """Decided on the view that they last looked at."""
        seen = {"revision": self.view["revision"], "basis": self.view["basis"]}
        answer = await self.asks("/actions", {"key": key or uuid4().hex, **seen, "action": action})
        await self.stage.settle()
        return answer

    async def tries(self, do, **fields):
        await self.looks()
        return await self.sends({"do": do, **fields})

    async def does(self, do, **fields):
        answer = await self.tries(do, **fields)
        assert answer.status == 200, answer.data
        self.view = answer.data["view"]
        return answer.data
