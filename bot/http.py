"""The HTTP port: the webhook, the Mini App, /healthz and /metrics."""

import hmac
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import health
from bot.clock import Clock
from bot.inbound.intake import read_update
from bot.settings import CannotStart, Settings
from db.inbox import ReceivedUpdate
from db.transaction import is_outage
from locales import _
from webapp.host import Host
from webapp.server import application

_LARGEST_BODY = 1024 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@asynccontextmanager
async def serve_http(
    settings: Settings,
    clock: Clock,
    store: Callable[[ReceivedUpdate], Awaitable[None]],
    host: Host,
) -> AsyncIterator[int | None]:
    """Yields the port that it has taken."""
    if settings.port is None:
        yield None
        return

    async def webhook(request: web.Request) -> web.Response:
        if request.path != (unquote(urlsplit(settings.webhook_url).path) or "/"):
            raise web.HTTPNotFound
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, settings.webhook_secret.encode()):
            raise web.HTTPForbidden
        try:
            update = read_update(json.loads(await request.read()), clock.now())
        except (ValueError, RecursionError, ConnectionError, web.RequestPayloadError):
            raise web.HTTPBadRequest from None
        try:
            await store(update)
        except Exception as error:
            if not is_outage(error):
                raise
            health.note_outage(error)
            # Telegram keeps the update and sends it again.
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def healthz(_request: web.Request) -> web.Response:
        problem = await health.problem(settings.database)
        return web.Response(status=503 if problem else 200, text=f"{problem or 'ok'}\n")

    app = web.Application(client_max_size=_LARGEST_BODY)
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", _metrics)])
    if settings.webapp_url:
        app.router.add_get("/app", _to_the_app)
        app.add_subapp("/app/", application(host))
    if settings.webhook_url:
        # The operator's path is compared as text, since braces in a route make a pattern.
        app.router.add_post("/{path:.*}", webhook)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except (OSError, UnicodeError) as error:
            raise CannotStart(
                _(
                    "Cannot listen on {host}:{port}: {error}. Check HOST and PORT.",
                    host=settings.host,
                    port=settings.port,
                    error=getattr(error, "strerror", None) or error,
                )
            ) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


async def _to_the_app(_request: web.Request) -> web.Response:
    raise web.HTTPFound("app/")


async def _metrics(_request: web.Request) -> web.Response:
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
