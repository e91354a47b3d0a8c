"""The page's files and its HTTP API."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import quote
from uuid import uuid4

from aiohttp import web
from aiohttp.typedefs import Handler

from sandbox.errors import SandboxError
from sandbox.methods.content import MAX_UPLOAD_BYTES
from sandbox.page.actions import Action, Refused
from sandbox.page.forwarding import forward
from sandbox.page.guard import add_headers, own_page_only
from sandbox.page.scene import Labels, Scene
from sandbox.page.views import picture_type, scene_json
from sandbox.taps import ANSWER_SECONDS
from sandbox.telegram import HOST

_POLL_SECONDS = 25
_SHUTDOWN_SECONDS = 0.05
# Spelled out, since on Windows the system's own table may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class ChatPage:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._scene: Scene | None = None
        self._revision = uuid4().hex
        self._changed = asyncio.Event()
        self._restarts: asyncio.Queue[bool] = asyncio.Queue()
        self._assets = {each.name: each for each in files(__package__).joinpath("static").iterdir()}

    @asynccontextmanager
    async def serving(self, port: int) -> AsyncIterator[str]:
        """Yields the page's address. Raises OSError if the port cannot be had."""
        runner = web.AppRunner(
            self._application(),
            access_log=None,
            shutdown_timeout=_SHUTDOWN_SECONDS,
            # Or a closed Mini App would go on waiting at the bot's server.
            handler_cancellation=True,
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port).start()
            yield f"http://{HOST}:{runner.addresses[0][1]}/"
        finally:
            await runner.cleanup()

    async def show(self, scene: Scene) -> bool:
        """Until the visitor asks to start again. Returns whether they want an empty start."""
        self._scene = scene
        scene.telegram.watch(self._note_change)
        self._note_change()
        return await self._restarts.get()

    def _application(self) -> web.Application:
        app = web.Application(
            middlewares=[own_page_only, _refusals], client_max_size=MAX_UPLOAD_BYTES["document"]
        )
        app.on_response_prepare.append(add_headers)
        app.add_routes(
            [
                web.get("/", self._asset),
                web.get("/static/{name}", self._asset),
                web.get("/state", self._state),
                web.get("/files/{scene}/{chat}/{message}", self._file),
                web.post("/send", self._send),
                web.post("/press", self._press),
                web.post("/link", self._link),
                web.post("/launch", self._launch),
                web.route("*", "/app/{rest:.*}", self._mini_app),
                web.post("/restart-app", self._restart_app),
                web.post("/restart", self._restart),
            ]
        )
        return app

    async def _asset(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        media_type = _MEDIA_TYPES.get(PurePath(name).suffix)
        if name not in self._assets or media_type is None:
            raise web.HTTPNotFound
        body = self._assets[name].read_bytes()
        return web.Response(body=body, content_type=media_type, charset="utf-8")

    async def _state(self, request: web.Request) -> web.Response:
        """A long poll: it answers when there is something newer than the revision `seen`.

        Expiry makes no revision: it shows in the answer of a poll that has run out.
        """
        await self._until(lambda: self._revision != request.query.get("seen"), _POLL_SECONDS)
        scene = scene_json(self._scene) if self._scene else None
        return web.json_response(
            {"revision": self._revision, "labels": asdict(self._labels), "scene": scene}
        )

    async def _file(self, request: web.Request) -> web.Response:
        try:
            file = self._action(request.match_info).message.file
        except Refused:
            file = None
        if file is None:
            raise web.HTTPNotFound
        if file.kind == "photo" and (media_type := picture_type(file.data)):
            return web.Response(body=file.data, content_type=media_type)
        name = quote(file.name or file.id, safe="", errors="replace")
        return web.Response(
            body=file.data,
            content_type="application/octet-stream",
            headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"},
        )

    async def _send(self, request: web.Request) -> web.Response:
        self._action(await _form(request)).send()
        self._note_change()
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        tap = self._action(await _form(request)).press()
        await self._until(lambda: tap.answered, ANSWER_SECONDS)
        if not tap.answered:
            raise Refused("no_answer")
        return web.json_response({"text": tap.text, "alert": tap.alert, "url": tap.url})

    async def _link(self, request: web.Request) -> web.Response:
        chat = self._action(await _form(request)).follow_link()
        self._note_change()
        return web.json_response({"chat": chat.id})

    async def _launch(self, request: web.Request) -> web.Response:
        return web.json_response({"url": self._action(await _form(request)).launch_app()})

    async def _mini_app(self, request: web.Request) -> web.Response:
        if not (self._scene and self._scene.bot_address):
            raise web.HTTPServiceUnavailable
        return await forward(request, self._scene.bot_address())

    async def _restart_app(self, request: web.Request) -> web.Response:
        self._action(await _form(request)).person.restart_app()
        self._note_change()
        return web.json_response({})

    async def _restart(self, request: web.Request) -> web.Response:
        fields = await _form(request)
        self._action(fields)
        self._scene = None
        self._restarts.put_nowait(fields.get("empty") == "true")
        self._note_change()
        return web.json_response({})

    def _action(self, fields: Mapping[str, object]) -> Action:
        if self._scene is None:
            raise Refused("starting")
        return Action(self._scene, fields)

    def _note_change(self) -> None:
        self._revision = uuid4().hex
        self._changed.set()
        self._changed = asyncio.Event()

    async def _until(self, condition: Callable[[], bool], seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._changed.wait()


async def _form(request: web.Request) -> Mapping[str, object]:
    try:
        return await request.post()
    except web.HTTPRequestEntityTooLarge:
        raise Refused("bad_file") from None
    except (ValueError, LookupError):
        raise Refused from None


@web.middleware
async def _refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (Refused, SandboxError) as error:
        label = error.label if isinstance(error, Refused) else "refused"
        return web.json_response({"error": label}, status=400)
