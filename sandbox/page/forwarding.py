"""Passing a request on to the bot's own server."""

from aiohttp import ClientError, ClientSession, web

_ASKED = ("Authorization", "Content-Type")
_ANSWERED = ("Content-Type", "Content-Language", "Content-Security-Policy", "Cache-Control")


async def forward(request: web.Request, address: str) -> web.Response:
    headers = {name: request.headers[name] for name in _ASKED if name in request.headers}
    try:
        async with (
            ClientSession(address) as session,
            session.request(
                request.method, request.rel_url, headers=headers, data=await request.read() or None
            ) as answer,
        ):
            kept = {name: answer.headers[name] for name in _ANSWERED if name in answer.headers}
            return web.Response(status=answer.status, body=await answer.read(), headers=kept)
    except ClientError:
        raise web.HTTPBadGateway from None
