"""A file on disk is sent whole, and only the one who opened it closes it."""

import asyncio
from contextlib import nullcontext
from tempfile import TemporaryFile

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from telegram import Bot, InputFile
from telegram.error import NetworkError

from bot.transport import AiohttpRequest
from tests.faults.process import TOKEN

CONTENT = "Мира, ранг C\n".encode() * 20_000


@pytest.mark.parametrize("hangs_up", [False, True])
async def test_a_sent_file_arrives_whole_and_is_left_open(hangs_up):
    received = []

    async def take(request):
        document = (await request.post())["document"]
        received.append((document.filename, document.content_type, document.file.read()))
        if hangs_up:
            request.transport.close()
        return web.json_response({"ok": True, "result": True})

    app = web.Application()
    app.router.add_post(f"/bot{TOKEN}/sendDocument", take)
    with TemporaryFile() as file:
        file.write(CONTENT)
        file.seek(0)
        async with Server(app) as server, AiohttpRequest(url := str(server.make_url(""))) as http:
            bot = Bot(TOKEN, f"{url}/bot", request=http, get_updates_request=http)
            with pytest.raises(NetworkError) if hangs_up else nullcontext():
                await bot.send_document(1, InputFile(file, "Мира.json", read_file_handle=False))
        # aiohttp closes a file in a thread, and does not wait for it.
        await asyncio.get_running_loop().shutdown_default_executor()

        assert received == [("Мира.json", "application/json", CONTENT)]
        assert not file.closed
