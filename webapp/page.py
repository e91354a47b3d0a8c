"""The page's own files. Each is compressed once, and is sent again only if it has changed."""

import gzip
from dataclasses import dataclass
from hashlib import blake2b
from importlib.resources import files
from pathlib import PurePath

import msgspec
from aiohttp import web

from locales import DEFAULT_LANGUAGE, LANGUAGES, speaking
from webapp.wording import wording

# Spelled out, since on Windows the system's own table may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'self' https://web.telegram.org"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class _File:
    media_type: str
    whole: bytes
    packed: bytes
    tag: str


class Page:
    def __init__(self) -> None:
        found = {e.name: e.read_bytes() for e in files(__package__).joinpath("static").iterdir()}
        for language in LANGUAGES:
            with speaking(language):
                found[f"{language}.json"] = msgspec.json.encode(wording())
        # The page can then say that it is offline with nothing more loaded.
        words = found[f"{DEFAULT_LANGUAGE}.json"].replace(b"<", b"\\u003c")
        found["index.html"] = found["index.html"].replace(b"{wording}", words)
        self._files = {
            name: _File(
                media_type, data, gzip.compress(data), blake2b(data, digest_size=8).hexdigest()
            )
            for name, data in found.items()
            if (media_type := _MEDIA_TYPES.get(PurePath(name).suffix))
        }

    async def file(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info.get("name", "index.html"))
        if file is None:
            raise web.HTTPNotFound
        headers = {
            "Cache-Control": "no-cache",
            "ETag": f'W/"{file.tag}"',
            "Vary": "Accept-Encoding",
        }
        if any(each.value == file.tag for each in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        is_packed = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=file.packed if is_packed else file.whole,
            content_type=file.media_type,
            charset="utf-8",
            headers=headers | ({"Content-Encoding": "gzip"} if is_packed else {}),
        )
