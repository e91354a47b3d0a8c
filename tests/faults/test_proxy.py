"""Reaching Telegram through a proxy that asks for a password."""

import asyncio
import base64
import socket
from contextlib import suppress

import pytest

from tests.faults.process import free_port

USER, PASSWORD = b"gate", b"open-sesame"


class Proxy:
    """Notes the port that was asked for, but only ever connects to the sandbox."""

    def __init__(self, handshake, sandbox_port):
        self._handshake, self._sandbox_port = handshake, sandbox_port
        self.asked_for = set()

    async def serve(self, reader, writer):
        self.asked_for.add(await self._handshake(reader, writer))
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._sandbox_port)
        await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
    writer.close()


async def _http(reader, writer):
    head = await reader.readuntil(b"\r\n\r\n")
    assert base64.b64encode(USER + b":" + PASSWORD) in head
    writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
    return int(head.split()[1].rpartition(b":")[2])


async def _socks5(reader, writer):
    async def counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    await reader.readexactly(1)
    await counted()
    writer.write(b"\x05\x02")
    await reader.readexactly(1)
    assert (await counted(), await counted()) == (USER, PASSWORD)
    writer.write(b"\x01\x00")
    request = await reader.readexactly(10)
    assert request[:8] == b"\x05\x01\x00\x01" + socket.inet_aton("127.0.0.1")
    writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return int.from_bytes(request[8:])


@pytest.mark.parametrize(("scheme", "handshake"), [("http", _http), ("socks5h", _socks5)])
async def test_everything_goes_through_the_proxy(plain, scheme, handshake):
    proxy = Proxy(handshake, int(plain.telegram.url.rpartition(":")[2]))
    # Nothing listens there, so only the proxy can get a request through.
    blocked = free_port()
    async with await asyncio.start_server(proxy.serve, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        bot = await plain.start_bot(
            TELEGRAM_API_URL=f"http://127.0.0.1:{blocked}",
            TELEGRAM_PROXY=f"{scheme}://{USER.decode()}:{PASSWORD.decode()}@127.0.0.1:{port}",
        )
        try:
            table = await plain.table()
        finally:
            await plain.stop_bot()

    assert "Туманные земли" in table.card.text
    assert proxy.asked_for == {blocked}
    assert PASSWORD.decode() not in bot.log


async def test_a_proxy_that_is_down_is_one_message_without_its_password(plain):
    bot = await plain.launch(TELEGRAM_PROXY=f"socks5://gate:open-sesame@127.0.0.1:{free_port()}")

    assert await bot.exit_code() == 1
    [message] = bot.log.splitlines()
    assert "TELEGRAM_PROXY" in message
    assert "open-sesame" not in message
