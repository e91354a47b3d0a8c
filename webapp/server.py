"""The routes under /app/."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from aiohttp import web

from db import sql
from db.models import SceneRow
from db.transaction import is_outage
from db.users import running_memberships
from game import roll_records
from game.operations import notes, scenes
from game.transaction import Game
from handlers.framework.call import Question, row_id
from handlers.framework.error_texts import explain
from handlers.framework.refusals import Refusal
from handlers.framework.text import plain
from handlers.framework.view import View
from locales import DEFAULT_LANGUAGE, _, current_language, speaking
from rules.errors import RuleError
from webapp import limits
from webapp.acting import ViewIsStale, act
from webapp.actions import Asked, Forecast
from webapp.door import Door
from webapp.host import Host
from webapp.json_types import Json
from webapp.limits import Limits, Rejected
from webapp.page import HEADERS, Page
from webapp.portraits import Portraits
from webapp.reading import NotAtTheTable, Reading
from webapp.views.results import as_called
from webapp.views.scenes import scene_json
from webapp.views.sheet import odds_json, open_sheet, sheet_json
from webapp.views.table import table_json
from webapp.watching import Watcher

log = logging.getLogger(__name__)

T = TypeVar("T")

_WORTH_PACKING = 8 * 1024


@dataclass(frozen=True)
class _Call:
    request: web.Request
    # A Telegram id.
    person: int

    def number(self, name: str) -> int:
        return row_id(self.request.match_info[name])

    @property
    def revision_seen(self) -> int | None:
        after = self.request.query.get("after")
        return None if after is None else row_id(after)

    async def body(self, kind: type[T]) -> T:
        data = b""
        async with asyncio.timeout(limits.BODY_SECONDS):
            while len(data) <= limits.BODY_BYTES and (more := await self.request.content.readany()):
                data += more
        if len(data) > limits.BODY_BYTES:
            text = _(
                "The request is too large: the limit is {limit} KB.",
                limit=limits.BODY_BYTES // 1024,
            )
            raise Rejected(413, text)
        try:
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, ValueError, RecursionError):
            raise Rejected(
                400, _("I do not understand that request. Check what you have entered.")
            ) from None


_Route = Callable[[_Call], Awaitable[web.Response]]


def application(host: Host) -> web.Application:
    """To be mounted at /app/."""
    api, page, app = _Api(host), Page(), web.Application()
    table = "/api/campaigns/{campaign}"
    app.add_routes(
        [
            web.get("/", page.file),
            web.get("/static/{name}", page.file),
            web.get("/api/campaigns", api.guarded(api.campaigns)),
            web.get(table, api.guarded(api.table)),
            web.get(table + "/characters/{id}", api.guarded(api.sheet)),
            web.get(table + "/characters/{id}/portrait", api.guarded(api.portrait)),
            web.get(table + "/notes", api.guarded(api.notes)),
            web.get(table + "/scenes", api.guarded(api.scenes)),
            web.get(table + "/scenes/{id}", api.guarded(api.scene)),
            web.post(table + "/odds", api.guarded(api.odds)),
            web.post(table + "/actions", api.guarded(api.action)),
            web.route("*", "/api/{rest:.*}", api.guarded(api.nothing)),
        ]
    )
    app.on_response_prepare.append(_add_headers)
    app.cleanup_ctx.append(api.watching)
    return app


class _Api:
    def __init__(self, host: Host) -> None:
        self._host, self._door, self._limits = host, Door(host.bot.token), Limits()
        self._watcher, self._portraits = Watcher(host), Portraits(host.bot)

    async def watching(self, _app: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(self._watcher.run())
        yield
        task.cancel()

    def guarded(self, route: _Route) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            now, is_an_action = self._host.now(), route == self.action
            person = self._door.caller(request.headers.get("Authorization", ""), now)
            if person is None:
                return _refusal(401, _("Open the table from Telegram again: this page is too old."))
            try:
                with self._limits.admitting(person, now, is_an_action=is_an_action):
                    call = _Call(request, person)
                    with speaking(await self._language_of(call)):
                        return await _answer(route, call)
            except Exception as error:
                return _failure(error)

        return handle

    async def _language_of(self, call: _Call) -> str:
        """Only a campaign's members get past this."""
        if "campaign" not in call.request.match_info:
            user = await sql.user_with(call.person)
            return user.language if user else DEFAULT_LANGUAGE
        campaign_id, after = call.number("campaign"), call.revision_seen
        known = None if after is None else self._watcher.take_seat(campaign_id, call.person, after)
        if language := known or await sql.seat_of(call.person, campaign_id):
            return language
        raise NotAtTheTable

    async def campaigns(self, call: _Call) -> web.Response:
        user = await sql.user_with(call.person)
        own = running_memberships(user.id if user else 0).order_by("-id")
        found = await own.values_list("campaign_id", "campaign__title")
        return _json([{"id": number, "title": title} for number, title in found])

    async def table(self, call: _Call) -> web.Response:
        """With `after` it waits for another revision."""
        if (after := call.revision_seen) is None:
            return _json(await self._view(call))
        view = await self._watcher.next_view(call.number("campaign"), call.person, after)
        return _json(msgspec.Raw(view)) if view else web.Response(status=204)

    async def sheet(self, call: _Call) -> web.Response:
        game, view = await self._seat(call)
        return _json(sheet_json(game, view, open_sheet(view, call.number("id"))))

    async def portrait(self, call: _Call) -> web.Response:
        _game, view = await self._seat(call)
        picture = await self._portraits.picture(open_sheet(view, call.number("id")).sheet.portrait)
        return web.Response(body=picture, content_type="image/jpeg")

    async def odds(self, call: _Call) -> web.Response:
        asked = await call.body(Forecast)
        game, view = await self._seat(call)
        character, plan = open_sheet(view, asked.character), asked.tuning.plan
        if asked.card is not None:
            plan = as_called(view, await roll_records.find(game, asked.card), character, plan)
        return _json(odds_json(view, character, plan, asked.entry))

    async def notes(self, call: _Call) -> web.Response:
        game, _view = await self._seat(call)
        return _json([{"id": each.id, "text": each.text} for each in await notes.own(game)])

    async def scenes(self, call: _Call) -> web.Response:
        game, _view = await self._seat(call)
        own = await scenes.own(game)
        here = [e for e in own if SceneRow.is_for(game.campaign_id, made_for=e.campaign_id)]
        return _json([{"id": each.id, "name": each.name} for each in here])

    async def scene(self, call: _Call) -> web.Response:
        game, _view = await self._seat(call)
        return _json(scene_json(await scenes.find(game, call.number("id"))))

    async def action(self, call: _Call) -> web.Response:
        asked = await call.body(Asked)
        try:
            told = await act(self._host, call.person, call.number("campaign"), asked)
        except ViewIsStale:
            text = _("The table has changed meanwhile. Look, and try again.")
            return _json({"error": plain(text), "view": await self._view(call)}, 409)
        return _json(told | {"view": await self._view(call)})

    async def nothing(self, _call: _Call) -> web.Response:
        raise NotAtTheTable

    async def _view(self, call: _Call) -> msgspec.Raw:
        reading = await Reading.of_campaign(self._host, call.number("campaign"))
        return msgspec.Raw(table_json(reading, call.person))

    async def _seat(self, call: _Call) -> tuple[Game, View]:
        reading = await Reading.of_campaign(self._host, call.number("campaign"))
        game = reading.game_of(call.person)
        return game, reading.view_of(game)


async def _answer(route: _Route, call: _Call) -> web.Response:
    try:
        return await route(call)
    except Question as question:
        return _json({"question": _question_json(question)}, 422)
    except Exception as error:
        return _failure(error)


def _question_json(question: Question) -> Json:
    return {
        "key": question.key,
        "prompt": plain(question.prompt),
        "shape": question.shape.name.lower(),
        "options": [{"value": key, "label": plain(each)} for key, each in question.options.items()],
        "ticked": question.ticked,
    }


def _failure(error: Exception) -> web.Response:
    match error:
        case NotAtTheTable():
            return _refusal(404, _("That is not at your table."))
        case Rejected():
            return _refusal(error.status, error.text)
        case Refusal() | RuleError():
            return _refusal(422, explain(error))
    if is_outage(error) or isinstance(error, web.RequestPayloadError):
        return _refusal(503, _("I am too busy now. The chat still works."))
    log.error("A request from the Mini App failed", exc_info=error)
    return _refusal(500, explain(error))


def _refusal(status: int, text: str) -> web.Response:
    return _json({"error": plain(text)}, status)


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    headers = {"Content-Language": current_language()}
    response = web.Response(
        body=body, status=status, content_type="application/json", headers=headers
    )
    if len(body) > _WORTH_PACKING:
        response.enable_compression()
    return response


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
