"""The HTTP side: routes, the token check and the record of what the bot asked."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import web

from sandbox.errors import ApiError, Violation
from sandbox.faults import Fault
from sandbox.methods import METHODS, ONE_PERSON_METHODS, canonical_name
from sandbox.params import Params, read_params
from sandbox.users import Json
from sandbox.world import World

MAX_REQUEST_BYTES = 60 * 2**20


@dataclass(frozen=True)
class Call:
    method: str
    params: Json
    status: int
    error: str | None = field(default=None, compare=False)


class ApiServer:
    def __init__(self, world: World, token: str) -> None:
        self.calls: list[Call] = []
        self.violations: list[str] = []
        self.faults: list[Fault] = []
        self.watchers: list[Callable[[], None]] = []
        self._world = world
        self._token = token

    def application(self) -> web.Application:
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_get("/bot{token}/{method}", self._answer)
        app.router.add_post("/bot{token}/{method}", self._answer)
        app.router.add_get("/file/bot{token}/{path:.+}", self._download)
        return app

    async def _answer(self, request: web.Request) -> web.Response:
        if request.match_info["token"] != self._token:
            return _refusal(ApiError(401, "Unauthorized"))
        method = canonical_name(request.match_info["method"])
        params = Params({})
        try:
            params = await read_params(request)
            result = await self._perform(method, params)
        except ApiError as error:
            self._record(method, params, error)
            return _refusal(error)
        self._record(method, params, None)
        return web.json_response({"ok": True, "result": result})

    async def _perform(self, method: str, params: Params) -> object:
        if method not in METHODS:
            raise Violation("method not found", status=404)
        if method in ONE_PERSON_METHODS and not self._world.one_person.known:
            # Not a violation: a bot cannot know the server's age beforehand.
            raise ApiError(404, "Not Found: method not found")
        for fault in self.faults:
            if fault.applies_to(method, params.values.get("chat_id")):
                raise fault.take_error()
        result = METHODS[method](self._world, params)
        return await result if inspect.isawaitable(result) else result

    def _record(self, method: str, params: Params, error: ApiError | None) -> None:
        if isinstance(error, Violation):
            detail = f" ({error.detail})" if error.detail else ""
            self.violations.append(f"{method}: {error.description}{detail}")
        if method != "getUpdates":
            status, description = (error.status, error.description) if error else (200, None)
            self.calls.append(Call(method, params.values, status, description))
            for watcher in self.watchers:
                watcher()

    async def _download(self, request: web.Request) -> web.Response:
        file = self._world.files.downloadable.get(request.match_info["path"])
        if file is None or request.match_info["token"] != self._token:
            return _refusal(ApiError(404, "Not Found"))
        return web.Response(body=file.data)


def _refusal(error: ApiError) -> web.Response:
    return web.json_response(error.to_json(), status=error.status)
