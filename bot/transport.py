"""PTB's requests over aiohttp, which is several times faster than httpx under load."""

import os
import ssl
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.settings import THIS_MACHINE

_CONNECT_SECONDS = 10
_READ_SECONDS = 20
_CONNECTIONS = 256


class AiohttpRequest(BaseRequest):
    def __init__(self, api_url: str, proxy: str = "") -> None:
        self._proxy = proxy
        self._is_local = urlsplit(api_url).hostname in THIS_MACHINE
        self._is_encrypted = urlsplit(api_url).scheme == "https"
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        if self._session is not None:
            return
        trust = _authorities() if self._is_encrypted else True
        if self._proxy:
            from aiohttp_socks import ProxyConnector

            connector: aiohttp.TCPConnector = ProxyConnector.from_url(
                self._proxy, limit=_CONNECTIONS, ssl=trust
            )
        else:
            connector = aiohttp.TCPConnector(limit=_CONNECTIONS, ssl=trust)
        # HTTPS_PROXY is honoured, but not for a server on this machine.
        trust_env = not (self._proxy or self._is_local)
        self._session = aiohttp.ClientSession(connector=connector, trust_env=trust_env)

    async def shutdown(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session is not None
        seconds = read_timeout if isinstance(read_timeout, int | float) else _READ_SECONDS
        timeout = aiohttp.ClientTimeout(
            total=seconds + 60, sock_connect=_CONNECT_SECONDS, sock_read=seconds
        )
        try:
            async with self._session.request(
                method, url, timeout=timeout, **_body(request_data)
            ) as response:
                return response.status, await response.read()
        # Not chained, and named only by type: aiohttp's errors quote the URL, token and all.
        except TimeoutError:
            raise TimedOut from None
        except Exception as error:
            raise NetworkError(type(error).__name__) from None


def _authorities() -> ssl.SSLContext:
    """Python from python.org on macOS, or in a bare image, knows none of the system's."""
    context = ssl.create_default_context()
    # Whoever names their own list means only that list.
    if not os.path.isfile(os.environ.get("SSL_CERT_FILE", "")):  # noqa: PTH113 (may be empty)
        context.load_verify_locations(certifi.where())
    return context


class _OpenFile(aiohttp.IOBasePayload):
    async def close(self) -> None:
        """Its owner closes it. aiohttp would too, from a thread, and the two would race."""


def _body(data: RequestData | None) -> dict[str, Any]:
    if data is None:
        return {}
    if not data.contains_files:
        return {"json": data.parameters}
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (filename, content, content_type) in data.multipart_data.items():
        value = (
            content if isinstance(content, bytes) else _OpenFile(content, content_type=content_type)
        )
        form.add_field(field, value, filename=filename, content_type=content_type)
    return {"data": form}
