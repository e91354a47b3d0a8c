"""A bare Bot API client, so that the tests see exactly what goes over the wire."""

import asyncio


class Clock:
    def __init__(self):
        self.time = 1_800_000_000

    def __call__(self):
        return self.time


class Api:
    def __init__(self, telegram, http):
        self.telegram = telegram
        self.http = http

    def url(self, method):
        return f"{self.telegram.url}/bot{self.telegram.token}/{method}"

    async def call(self, method, **params):
        async with self.http.post(self.url(method), json=params) as response:
            body = await response.json()
        assert response.status == body.get("error_code", 200)
        return body

    async def ok(self, method, **params):
        body = await self.call(method, **params)
        assert body["ok"], body
        return body["result"]

    async def error(self, method, **params):
        return (await self.call(method, **params))["description"]

    async def say(self, chat, text="Привет", **params):
        await self.ok("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.bot_messages[-1]

    async def refusal(self, chat, text="Привет", **params):
        return await self.error("sendMessage", chat_id=chat.id, text=text, **params)

    async def updates(self):
        """Fetch what is waiting and confirm it."""
        updates = await self.ok("getUpdates")
        if updates:
            await self.ok("getUpdates", offset=updates[-1]["update_id"] + 1)
        return updates

    async def messages(self):
        return [update["message"] for update in await self.updates() if "message" in update]

    async def open_poll(self, **params):
        poll = asyncio.create_task(self.call("getUpdates", timeout=600, **params))
        while not (self.telegram.polling or poll.done()):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        return poll


def keyboard(*rows):
    return {"inline_keyboard": list(rows)}


def button(text="Бросить", data="roll"):
    return {"text": text, "callback_data": data}


def entity(kind, offset, length, **details):
    return {"type": kind, "offset": offset, "length": length, **details}
