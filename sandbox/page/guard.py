"""Keeping other web pages out. Any site that the visitor has open can send requests here."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

# Any port, so that the page works through a forwarded one.
_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost)(?::[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A foreign Host is a site that has pointed its own name at this machine.
    host = request.headers.get("Host", "")
    origin = request.headers.get("Origin")
    is_reading = origin is None and request.method in ("GET", "HEAD")
    if not _LOOPBACK.fullmatch(host) or not (is_reading or origin == f"http://{host}"):
        raise web.HTTPForbidden
    return await handler(request)


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    """The Mini App comes with a policy of its own."""
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
