"""One-person messages on the chat page, with the test in the bot's place."""

import asyncio
import base64

import pytest
from playwright.async_api import expect

from tests.demo.room import PIXEL
from tests.sandbox.client import button, keyboard

ONLY_YOU = "Это видите только вы"
WIDE_PIXEL = base64.b64decode("R0lGODlhAgABAIAAAAAAAP///yH5BAEAAAAALAAAAAACAAEAAAICBAoAOw==")


def texts(visitor):
    return visitor.page.locator("article .text")


def at(room, person):
    where = {"chat_id": room.group.id, "receiver_user_id": person.id}
    return where | {"ephemeral_message_id": person.sees_alone(room.group)[-1].ephemeral_id}


async def whisper(room, person, text, tap=None, **params):
    address = {"receiver_user_id": person.id}
    if tap:
        address |= {"callback_query_id": tap.id, "replace_callback_query_message": True}
    await room.bot_calls(
        "sendPhoto" if "photo" in params else "sendMessage",
        chat_id=room.group.id,
        text=text,
        ephemeral_message_parameters=address,
        **params,
    )


async def taps(visitor, room, label):
    telegram = room.scene.telegram
    await visitor.key(label).click()
    async with asyncio.timeout(60):
        while not telegram.unanswered_taps:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    [tap] = telegram.unanswered_taps
    await room.bot_calls("answerCallbackQuery", callback_query_id=tap.id)
    return tap


async def test_each_seat_sees_its_own_until_its_app_restarts(anya, room):
    await whisper(room, room.anya, "для Ани")
    await room.bot_says("всем")
    await whisper(room, room.borya, "для Бори")

    await expect(texts(anya)).to_have_text(["для Ани", "всем"])
    await expect(anya.message("для Ани")).to_contain_text(ONLY_YOU)
    await expect(anya.message("для Ани").get_by_role("button", name="Ответить")).to_have_count(0)
    await expect(anya.message("всем")).not_to_contain_text(ONLY_YOU)
    await anya.person("Боря").click()
    await expect(texts(anya)).to_have_text(["всем", "для Бори"])

    await anya.page.locator("#show-guide").click()
    await anya.page.get_by_role("button", name="Перезапустить Telegram · Боря").click()
    await expect(texts(anya)).to_have_text(["всем"])
    await anya.person("Аня").click()
    await expect(texts(anya)).to_have_text(["для Ани", "всем"])


async def test_a_menu_stands_in_for_the_card_and_is_tapped_edited_and_deleted(anya, room):
    await room.bot_says("ход", reply_markup=keyboard([button("Атака")]))
    await room.bot_says("потом")
    tap = await taps(anya, room, "Атака")
    await whisper(room, room.anya, "чем?", tap, reply_markup=keyboard([button("Меч", "sword")]))
    await expect(texts(anya)).to_have_text(["чем?", "потом"])
    await anya.person("Боря").click()
    await expect(texts(anya)).to_have_text(["ход", "потом"])
    await anya.person("Аня").click()

    tap = await taps(anya, room, "Меч")
    assert (tap.data, [tap.message]) == ("sword", room.anya.sees_alone(room.group))
    await room.bot_calls("editEphemeralMessageText", text="кого?", **at(room, room.anya))
    await expect(texts(anya)).to_have_text(["кого?", "потом"])
    await room.bot_calls("deleteEphemeralMessage", **at(room, room.anya))
    await expect(texts(anya)).to_have_text(["ход", "потом"])


@pytest.fixture
def short_polls(monkeypatch):
    monkeypatch.setattr("sandbox.page.server._POLL_SECONDS", 0.1)


async def test_it_goes_on_expiry_with_nothing_else_happening(
    short_polls, anya, room, sandbox_clock
):
    await whisper(room, room.anya, "чем?")
    await expect(texts(anya)).to_have_text(["чем?"])

    sandbox_clock.time += 25 * 60

    await expect(anya.messages).to_have_count(0)


async def test_a_new_one_is_scrolled_to(anya, room):
    for number in range(25):
        await room.bot_says(f"строка {number}")
    await expect(anya.message("строка 24")).to_be_in_viewport()
    await anya.message("строка 0").hover()
    await expect(anya.message("строка 24")).not_to_be_in_viewport()

    await whisper(room, room.anya, "чем?")

    await expect(anya.message("чем?")).to_be_in_viewport()


async def test_its_picture_follows_an_edit(anya, room):
    first, second = (room.anya.send_photo(room.anya.private, data) for data in (PIXEL, WIDE_PIXEL))
    await whisper(room, room.anya, "", photo=first.file.id)
    await expect(anya.last.locator("img")).to_have_js_property("naturalWidth", 1)

    media = {"type": "photo", "media": second.file.id}
    await room.bot_calls("editEphemeralMessageMedia", media=media, **at(room, room.anya))

    await expect(anya.last.locator("img")).to_have_js_property("naturalWidth", 2)


async def test_another_seat_cannot_press_it(room):
    await whisper(room, room.borya, "чем?", reply_markup=keyboard([button()]))

    assert await room.post("press", message=-1, data="roll") == (400, {"error": "refused"})
    assert room.scene.telegram.taps == []
