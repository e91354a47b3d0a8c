"""Reaching Telegram through a proxy that asks for a password."""

import asyncio
import base64
import shutil
import socket
import ssl
from contextlib import suppress

import certifi
import pytest
from telegram.error import NetworkError

from bot.settings import read_settings
from bot.transport import AiohttpRequest
from tests.faults.process import TOKEN, free_port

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
    assert request[:7] == b"\x05\x01\x00\x01" + socket.inet_aton("127.0.0.0")[:3]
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


@pytest.mark.slow
@pytest.mark.parametrize("name", ["HTTP_PROXY", "all_proxy"])
async def test_a_socks_proxy_in_the_usual_variables_is_spoken_to_as_socks(plain, name):
    proxy = Proxy(_socks5, int(plain.telegram.url.rpartition(":")[2]))
    blocked = free_port()
    async with await asyncio.start_server(proxy.serve, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        through = {name: f"socks5://{USER.decode()}:{PASSWORD.decode()}@127.0.0.1:{port}"}
        # Loopback too, but not one of the names for which no proxy is used.
        await plain.start_bot(TELEGRAM_API_URL=f"http://127.0.0.2:{blocked}", **through)
        await plain.stop_bot()

    assert proxy.asked_for == {blocked}


SOCKS = "socks5://127.0.0.1:1080"


@pytest.mark.parametrize(
    ("values", "chosen"),
    [
        ({"HTTPS_PROXY": SOCKS}, SOCKS),
        ({"https_proxy": "socks5h://127.0.0.1:1080"}, SOCKS),
        ({"ALL_PROXY": "socks://127.0.0.1/"}, SOCKS),
        ({"HTTPS_PROXY": "socks4://127.0.0.1:1", "TELEGRAM_PROXY": SOCKS}, SOCKS),
        ({"HTTPS_PROXY": "http://127.0.0.1:3128", "ALL_PROXY": SOCKS}, ""),
        ({"HTTP_PROXY": SOCKS}, ""),
        ({"HTTPS_PROXY": SOCKS, "NO_PROXY": "localhost,.telegram.org"}, ""),
        ({"HTTPS_PROXY": SOCKS, "TELEGRAM_API_URL": "https://localhost:8081"}, ""),
    ],
    ids=str,
)
def test_which_variable_names_the_socks_proxy(values, chosen):
    assert read_settings(values).proxy == chosen


@pytest.mark.parametrize("through_socks", [False, True])
async def test_a_python_with_no_certificates_uses_those_of_certifi(
    plain, tmp_path, monkeypatch, through_socks
):
    certificate, key = tmp_path / "server.crt", tmp_path / "server.key"
    if not shutil.which("openssl"):
        pytest.skip("OpenSSL's command is not installed")
    making = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-nodes", "-newkey", "ec"),
        *("-pkeyopt", "ec_paramgen_curve:P-256", "-keyout", key, "-out", certificate),
        *("-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"),
    )
    assert await making.wait() == 0
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nothing"))

    async def no_handshake(_reader, _writer):
        return None

    front = Proxy(no_handshake, int(plain.telegram.url.rpartition(":")[2]))
    async with await asyncio.start_server(front.serve, "127.0.0.1", ssl=tls) as server:
        port = server.sockets[0].getsockname()[1]
        async with await asyncio.start_server(Proxy(_socks5, port).serve, "127.0.0.1") as socks:
            login = f"{USER.decode()}:{PASSWORD.decode()}"
            proxy = f"socks5://{login}@127.0.0.1:{socks.sockets[0].getsockname()[1]}"

            async def get_me():
                url = f"https://127.0.0.1:{port}"
                async with AiohttpRequest(url, proxy if through_socks else "") as request:
                    return await request.post(f"{url}/bot{TOKEN}/getMe")

            with pytest.raises(NetworkError):
                await get_me()
            monkeypatch.setattr(certifi, "where", lambda: str(certificate))
            assert (await get_me())["is_bot"]
