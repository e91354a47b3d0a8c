"""The chat page by itself, with the test in the bot's place."""

import pytest
from playwright.async_api import expect

from tests.demo.room import MARKUP, PIXEL


async def test_formatting_is_drawn_and_typed_markup_stays_text(anya, room):
    await room.bot_says("🎲 <b>раз <i>два</i></b> <code>&lt;три&gt;</code> /help")
    await expect(anya.last.locator(".text b")).to_have_text("раз два")
    await expect(anya.last.locator(".text b i")).to_have_text("два")
    await expect(anya.last.locator("code")).to_have_text("<три>")
    await anya.button("/help").click()
    await expect(anya.page.locator(".own .text")).to_have_text("/help")

    await anya.says(MARKUP)
    await expect(anya.last.locator(".text")).to_have_text(MARKUP)
    await anya.attaches("file", "<img src=x>.txt", b"text")
    await expect(anya.last).to_contain_text("<img src=x>.txt")
    keyboard = {"inline_keyboard": [[{"text": MARKUP, "callback_data": "a"}]]}
    reply = {"message_id": room.borya.send(room.group, MARKUP).id}
    await room.bot_says("ответ", reply_markup=keyboard, reply_parameters=reply)
    await expect(anya.last.locator(".key")).to_have_text(MARKUP)
    await expect(anya.last.locator(".quote")).to_have_text(f"Боря {MARKUP}{MARKUP}")
    await expect(anya.page.locator("img")).to_have_count(0)
    assert await anya.page.evaluate("document.querySelector('#send').offsetLeft") < 360


async def test_replies_pins_edits_and_deletions(anya, room):
    card = await room.bot_says("карточка")
    await room.bot_calls("pinChatMessage", chat_id=room.group.id, message_id=card.id)
    for number in range(25):
        await room.bot_says(f"строка {number}")
    await expect(anya.message("строка 24")).to_be_in_viewport()
    await expect(anya.message("карточка")).not_to_be_in_viewport()
    await anya.page.locator("#pinned").click()
    await expect(anya.message("карточка")).to_be_in_viewport()

    await anya.message("карточка").get_by_role("button", name="Ответить").click()
    await anya.says("раз\nдва")
    await expect(anya.last.locator(".quote")).to_contain_text("карточка")
    assert (room.group.messages[-1].text, room.group.messages[-1].reply_to) == ("раз\nдва", card)

    question = await room.bot_says("сколько?", reply_markup={"force_reply": True})
    await expect(anya.page.locator("#replying")).to_contain_text("сколько?")
    await anya.says("5")
    assert room.group.messages[-1].reply_to is question

    await room.bot_calls("editMessageText", chat_id=room.group.id, message_id=card.id, text="новая")
    await expect(anya.page.locator("#pinned")).to_contain_text("новая")
    await room.bot_calls("deleteMessage", chat_id=room.group.id, message_id=card.id)
    await expect(anya.page.locator("#pinned")).to_be_hidden()
    await expect(anya.message("новая")).to_have_count(0)


async def test_unread_marks_survive_a_reload_and_clear_on_reading(anya, room):
    room.borya.send(room.borya.private, "/start")
    await room.bot_says("секрет", room.borya.private)
    await expect(anya.person("Боря").locator("mark")).to_have_text("1")
    await anya.page.reload()
    await anya.person("Боря").click()
    await expect(anya.chat("Личный чат").locator("mark")).to_have_text("1")
    await anya.chat("Личный чат").click()
    await expect(anya.last).to_contain_text("секрет")
    await expect(anya.page.locator("mark")).to_have_count(0)


async def test_the_command_menu_is_that_of_the_chat(anya, room):
    for scope, names in (("all_group_chats", ["roll", "rest"]), ("all_private_chats", ["new"])):
        commands = [{"command": name, "description": "…"} for name in names]
        await room.bot_calls("setMyCommands", commands=commands, scope={"type": scope})
    await room.bot_says("готово")
    await expect(anya.last).to_contain_text("готово")
    menu = anya.page.locator("#commands b")

    await anya.input.fill("/r")
    await expect(menu).to_have_text(["/roll", "/rest"])
    await anya.input.fill("/re")
    await menu.click()
    await expect(anya.last.locator(".text")).to_have_text("/rest")
    await expect(anya.input).to_have_value("")
    await anya.chat("Личный чат").click()
    await anya.button("Команды").click()
    await expect(menu).to_have_text(["/new"])


async def test_a_refused_message_stays_typed_and_a_photo_takes_it_as_a_caption(anya, room):
    await anya.input.fill("я" * 4097)
    await anya.input.press("Enter")
    await expect(anya.toast).to_contain_text("4096")
    await expect(anya.input).to_have_value("я" * 4097)

    await anya.input.fill("портрет")
    await anya.attaches("photo", "face.png", b"<svg/>")
    await expect(anya.toast).to_contain_text("PNG")
    await anya.attaches("photo", "face.gif", PIXEL)
    await expect(anya.last.locator("img")).to_have_js_property("naturalWidth", 1)
    assert [(sent.text, sent.photo) for sent in room.group.messages] == [("портрет", PIXEL)]


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://example.org", "Host": "example.org"},
        {"Origin": "http://localhost.example.org", "Host": "localhost.example.org"},
    ],
)
async def test_another_page_cannot_act(room, headers):
    for path in ("send", "press", "link", "restart", "restart-app"):
        assert await room.post(path, headers, text="чужой") == (403, None)
    assert await room.post("send", text="свой") == (200, {})
    assert [message.text for message in room.group.messages] == ["свой"]


async def test_another_page_cannot_read_or_frame_the_chat(room):
    for headers in ({"Host": "example.org"}, {"Origin": "https://example.org"}):
        async with room.http.get(f"{room.address}state", headers=headers) as response:
            assert response.status == 403
    async with room.http.get(room.address, headers={"Host": "localhost:9000"}) as response:
        assert response.status == 200
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


async def test_an_uploaded_page_is_only_ever_a_download(room):
    await room.post("send", file=b"<script>alert(1)</script>")
    path = f"files/{room.scene.id}/{room.group.id}/{room.group.messages[-1].id}"
    async with room.http.get(room.address + path) as response:
        assert await response.read() == b"<script>alert(1)</script>"
        assert response.content_type == "application/octet-stream"
        assert response.content_disposition.type == "attachment"


@pytest.mark.parametrize(
    ("path", "fields", "label"),
    [
        ("send", {"text": " "}, "refused"),
        ("send", {"text": "а", "scene": "an earlier one"}, "refused"),
        ("send", {"text": "а", "person": "x"}, "refused"),
        ("send", {"text": "а", "chat": "0"}, "refused"),
        ("send", {"text": "а", "message": "999"}, "refused"),
        ("send", {"text": b"a file"}, "refused"),
        ("send", {"file": b""}, "bad_file"),
        ("send", {"file": b"a", "text": "а" * 1025}, "too_long"),
        ("press", {"message": "999", "data": "a"}, "refused"),
        ("link", {"url": "https://t.me/another_bot?start=a"}, "refused"),
    ],
)
async def test_a_bad_request_is_refused_and_sends_nothing(room, path, fields, label):
    assert await room.post(path, **fields) == (400, {"error": label})
    assert [chat.messages for chat in room.scene.chats] == [[], [], []]


async def test_a_link_for_groups_starts_the_bot_in_the_group(room):
    answer = await room.post("link", url="https://t.me/rankroll_bot?startgroup=new")

    assert answer == (200, {"chat": room.group.id})
    assert room.group.messages[-1].text == "/start@rankroll_bot new"
