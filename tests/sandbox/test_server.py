import json

import aiohttp
import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup

from sandbox import Call
from tests.sandbox.client import button, keyboard


@pytest.mark.parametrize("encoding", ["json", "form", "multipart", "query"])
async def test_every_encoding_reads_the_same(telegram, api, private, encoding):
    params = {"chat_id": private.id, "text": "20", "reply_markup": keyboard([button()])}
    strings = params | {
        "chat_id": str(private.id),
        "reply_markup": json.dumps(keyboard([button()])),
    }
    request = {
        "json": {"json": params},
        "form": {"data": strings},
        "multipart": {"data": aiohttp.FormData(strings, default_to_multipart=True)},
        "query": {"params": strings},
    }[encoding]

    async with api.http.post(api.url("SENDmessage"), **request):
        assert telegram.calls == [Call("sendMessage", params, 200)]


@pytest.mark.parametrize("body", ["{", "[]", '{"text": "\\ud83c"}', '{"text": []}', "{}"])
async def test_malformed_request_is_a_violation(telegram, api, body):
    headers = {"Content-Type": "application/json"}

    async with api.http.post(api.url("sendMessage"), data=body, headers=headers) as response:
        assert (response.status, len(telegram.violations)) == (400, 1)


async def test_wrong_token(telegram, api):
    async with api.http.get(f"{telegram.url}/bot1:wrong/getMe") as response:
        assert response.status == 401


async def test_unknown_method(telegram, api):
    assert (await api.call("sendSpell"))["error_code"] == 404
    assert telegram.violations == ["sendSpell: Not Found: method not found"]


async def test_fault_strikes_its_chat_so_many_times(telegram, api, private, group):
    telegram.fail_next("sendMessage", times=2, chat=group)

    for chat in (private, group, group, group):
        await api.call("sendMessage", chat_id=chat.id, text="a")

    assert [call.status for call in telegram.calls] == [200, 502, 502, 200]
    assert (len(group.bot_messages), telegram.violations) == (1, [])


async def test_fault_can_ask_to_wait(telegram, api):
    telegram.fail_next("getMe", status=429, retry_after=7)

    assert await api.call("getMe") == {
        "ok": False,
        "error_code": 429,
        "description": "Too Many Requests: retry after 7",
        "parameters": {"retry_after": 7},
    }


async def test_commands_are_kept_by_scope(telegram, api):
    commands = [{"command": "roll", "description": "Бросок"}]
    scope = {"type": "all_group_chats"}

    await api.ok("setMyCommands", commands=commands, scope=scope)

    assert telegram.commands == {"all_group_chats": [("roll", "Бросок")]}
    assert await api.ok("getMyCommands", scope=scope) == commands
    assert await api.ok("getMyCommands") == []
    refusal = await api.error("setMyCommands", commands=[{"command": "ход", "description": "a"}])
    assert refusal == "Bad Request: BOT_COMMAND_INVALID"


async def test_python_telegram_bot_understands_the_answers(telegram, gm, anya):
    urls = {"base_url": f"{telegram.url}/bot", "base_file_url": f"{telegram.url}/file/bot"}
    group = telegram.group("Стол", owner=gm, members=[anya], forum=True)
    group.add_bot(by=gm, admin=True)
    anya.send_sticker(group, thread=group.topic("Бой", by=gm))
    markup = InlineKeyboardMarkup([[InlineKeyboardButton("Да", callback_data="1")]])

    async with Bot(telegram.token, **urls) as bot:
        sent = await bot.send_document(group.id, b"hp: 7", filename="Мира.txt", reply_markup=markup)
        content = await (await sent.document.get_file()).download_as_bytearray()
        await bot.send_photo(group.id, b"pixels", caption="<b>7</b>", parse_mode="HTML")
        await sent.pin()
        tap = anya.press(group.bot_messages[0], "Да")
        group.remove_bot(by=gm)
        updates = await bot.get_updates(timeout=1)
        await updates[5].callback_query.answer("7")

    assert (bot.username, sent.document.file_name, content) == (
        "rankroll_bot",
        "Мира.txt",
        b"hp: 7",
    )
    assert updates[0].my_chat_member.new_chat_member.can_pin_messages is True
    assert (group.messages[-1].photo, group.messages[-1].text) == (b"pixels", "7")
    assert (len(updates), tap.text, telegram.violations) == (8, "7", [])
