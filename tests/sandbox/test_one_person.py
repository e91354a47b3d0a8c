import json

import aiohttp
import pytest

from sandbox import SandboxError
from tests.sandbox.client import button, keyboard

STALE = "Bad Request: query is too old and response timeout expired or query ID is invalid"
NOT_FOUND = "Bad Request: message to edit not found"
LIFETIME = 25 * 60
MENU = keyboard([button("Меч", "sword")])


@pytest.fixture(autouse=True)
def known(telegram):
    telegram.one_person.known = True


@pytest.fixture
async def card(api, group):
    return await api.say(group, "Ход", reply_markup=keyboard([button("Атака")]))


@pytest.fixture
def offer(api, group, card, anya):
    """Taps the card and answers with a one-person message, which it returns."""

    async def offer(text="Чем?", person=anya, **fields):
        address = after(person.press(card, "Атака"), **fields)
        await api.ok("sendMessage", chat_id=group.id, text=text, reply_markup=MENU, **address)
        return group.one_person.history[-1]

    return offer


def to(person, **fields):
    return {"ephemeral_message_parameters": {"receiver_user_id": person.id, **fields}}


def after(tap, **fields):
    return to(tap.by, callback_query_id=tap.id, **fields)


def at(message):
    return {
        "chat_id": message.chat.id,
        "receiver_user_id": message.receiver.id,
        "ephemeral_message_id": message.ephemeral_id,
    }


async def upload(api, method, data, **params):
    form = aiohttp.FormData({name: json.dumps(value) for name, value in params.items()})
    form.add_field("photo", data, filename="map.png")
    async with api.http.post(api.url(method), data=form) as response:
        return await response.json()


async def test_only_the_receiver_sees_it(api, group, card, offer, anya, gm):
    menu = await offer()
    later = await api.say(group)

    assert anya.sees(group) == [card, menu, later]
    assert gm.sees(group) == group.messages == [card, later]
    assert (anya.sees_alone(group), gm.sees_alone(group)) == ([menu], [])
    assert menu not in group.history
    with pytest.raises(SandboxError, match="does not see"):
        gm.press(menu, "Меч")


async def test_answer_and_tap_carry_its_own_id(api, group, card, anya):
    address = after(anya.press(card, "Атака"))
    sent = await api.ok("sendMessage", chat_id=group.id, text="Чем?", reply_markup=MENU, **address)
    anya.press(anya.sees(group)[-1], "Меч")

    assert (sent["message_id"], sent["ephemeral_message_id"]) == (0, 1)
    assert sent["receiver_user"] == anya.to_json()
    assert (await api.updates())[-1]["callback_query"]["message"] == sent


async def test_tap_allows_it_for_15_seconds(telegram, api, clock, group, card, anya):
    address = after(anya.press(card, "Атака"))
    clock.time += 15
    await api.say(group, **address)
    clock.time += 1

    assert await api.refusal(group, **address) == STALE
    assert "not enough rights" in await api.refusal(group, **to(anya))
    assert (len(anya.sees_alone(group)), telegram.violations) == (1, [])


async def test_admin_needs_no_fresh_tap(api, clock, group, card, anya, gm):
    group.add_bot(by=gm, admin=True)
    address = after(anya.press(card, "Атака"))
    clock.time += 16

    await api.say(group, "a", **address)
    await api.say(group, "b", **to(anya))

    assert [message.text for message in anya.sees_alone(group)] == ["a", "b"]


async def test_receiver_must_be_in_the_group(api, group, card, anya):
    address = after(anya.press(card, "Атака"))
    group.leave(anya)

    assert await api.refusal(group, **address) == "Bad Request: USER_NOT_PARTICIPANT"


async def test_wrong_requests_are_violations(telegram, api, group, private, card, offer, anya, gm):
    tap, on_menu = anya.press(card, "Атака"), anya.press(await offer(), "Меч")
    elsewhere = anya.press(await api.say(private, reply_markup=MENU), "Меч")
    login = keyboard([{"text": "a", "login_url": {"url": "https://example.org"}}])
    wrong = [
        (group, {"ephemeral_message_parameters": {}}, "is required"),
        (group, to(telegram.bot), "invalid receiver_user_id"),
        (private, after(elsewhere), "only to groups"),
        (group, after(elsewhere), STALE),
        (group, to(gm, callback_query_id=tap.id), STALE),
        (group, to(anya, callback_query_id="1"), STALE),
        (group, to(anya, replace_callback_query_message=True), "required to replace"),
        (group, after(on_menu, replace_callback_query_message=True), "can't be replaced"),
        (group, after(tap) | {"reply_markup": {"force_reply": True}}, "inline keyboard expected"),
        (group, after(tap) | {"reply_markup": login}, "BUTTON_TYPE_INVALID"),
    ]

    for chat, params, reason in wrong:
        assert reason in await api.refusal(chat, **params)
    assert await api.error("editMessageText", chat_id=group.id, message_id=0, text="a") == NOT_FOUND
    assert len(telegram.violations) == len(wrong) + 1


async def test_reply_needs_its_message(api, group, card, anya):
    reply = {"message_id": 999, "allow_sending_without_reply": True}

    refusal = await api.refusal(group, reply_parameters=reply, **after(anya.press(card, "Атака")))

    assert refusal == "Bad Request: message to be replied not found"


async def test_replacement_covers_the_card_while_it_lasts(api, group, card, offer, anya, gm):
    later = await api.say(group)
    await offer("Чем?", replace_callback_query_message=True)
    newer = await offer("Кого?", replace_callback_query_message=True)

    assert (anya.sees(group), gm.sees(group)) == ([newer, later], [card, later])
    await api.ok("deleteEphemeralMessage", **at(newer))
    assert anya.sees(group) == [card, later]


async def test_edits(api, offer):
    menu = await offer()

    assert await api.ok("editEphemeralMessageText", text="Кого?", **at(menu)) is True
    assert (menu.text, menu.buttons) == ("Кого?", [])
    assert await api.ok("editEphemeralMessageReplyMarkup", reply_markup=MENU, **at(menu)) is True
    assert (menu.text, menu.buttons) == ("Кого?", ["Меч"])
    assert "no caption" in await api.error("editEphemeralMessageCaption", caption="a", **at(menu))


async def test_photo_and_its_edits(api, group, card, anya):
    await upload(api, "sendPhoto", b"one", chat_id=group.id, **after(anya.press(card, "Атака")))
    [picture] = anya.sees_alone(group)
    media = {"type": "photo", "media": "attach://photo", "caption": "20"}

    await upload(api, "editEphemeralMessageMedia", b"two", media=media, **at(picture))
    assert (picture.photo, picture.text) == (b"two", "20")
    await api.ok("editEphemeralMessageCaption", **at(picture))
    assert (picture.photo, picture.text) == (b"two", "")
    assert "no text" in await api.error("editEphemeralMessageText", text="a", **at(picture))


async def test_shared_message_takes_a_picture(api, group, card):
    media = {"type": "photo", "media": "attach://photo", "caption": "Ход"}
    where = {"chat_id": group.id, "message_id": card.id}

    await upload(api, "editMessageMedia", b"one", media=media, **where)
    await upload(api, "editMessageMedia", b"two", media=media, **where)

    assert (card.photo, card.text, card.buttons, group.charged) == (b"two", "Ход", [], 3)
    same = media | {"media": card.file.id}
    assert "not modified" in await api.error("editMessageMedia", media=same, **where)
    assert "InputMedia" in await api.error("editMessageMedia", media={"type": "video"}, **where)


async def test_freed_id_goes_to_the_next_message(api, clock, offer, gm):
    first, second = await offer(), await offer(person=gm)
    await api.ok("deleteEphemeralMessage", **at(first))
    assert await api.error("editEphemeralMessageText", text="a", **at(first)) == NOT_FOUND
    third = await offer()

    await api.ok("editEphemeralMessageText", text="Не туда", **at(first))

    assert (second.ephemeral_id, third.ephemeral_id, third.text) == (2, 1, "Не туда")
    foreign = at(third) | {"receiver_user_id": gm.id}
    assert await api.error("editEphemeralMessageText", text="a", **foreign) == NOT_FOUND
    clock.time += LIFETIME
    assert (await offer()).ephemeral_id == 1


async def test_it_expires_however_it_is_edited(telegram, api, clock, group, card, offer, anya):
    menu = await offer(replace_callback_query_message=True)
    clock.time += LIFETIME - 1
    await api.ok("editEphemeralMessageText", text="Кого?", reply_markup=MENU, **at(menu))
    assert anya.sees(group) == [menu]
    clock.time += 1

    assert anya.sees(group) == [card]
    assert await api.error("editEphemeralMessageText", text="a", **at(menu)) == NOT_FOUND
    assert telegram.violations == []
    with pytest.raises(SandboxError, match="does not see"):
        anya.press(menu, "Меч")


async def test_restart_loses_it_and_the_bot_is_not_told(api, group, offer, anya, gm):
    menu, other = await offer(), await offer(person=gm)

    anya.restart_app()

    await api.ok("editEphemeralMessageText", text="Кого?", **at(menu))
    assert (anya.sees_alone(group), gm.sees_alone(group)) == ([], [other])


async def test_upgrade_loses_it(telegram, api, anya, gm):
    group = telegram.group("Малый стол", owner=gm, members=[anya], supergroup=False)
    group.add_bot(by=gm, admin=True)
    await api.ok("sendMessage", chat_id=group.id, text="a", **to(anya))
    [menu] = anya.sees_alone(group)

    group.upgrade()

    assert anya.sees_alone(group) == []
    assert await api.error("editEphemeralMessageText", text="b", **at(menu)) == NOT_FOUND


async def test_silent_losses(telegram, api, group, offer, anya):
    telegram.one_person.lose_next(sends=2, edits=1, deletions=1)
    await api.say(group, "Общее не теряется")
    *_lost, menu = [await offer() for _ in range(3)]
    assert anya.sees_alone(group) == [menu]

    await api.ok("editEphemeralMessageText", text="Кого?", **at(menu))
    assert (menu.text, menu.buttons) == ("Чем?", ["Меч"])
    await api.ok("editEphemeralMessageText", text="Кого?", **at(menu))
    assert menu.text == "Кого?"
    await api.ok("deleteEphemeralMessage", **at(menu))
    assert anya.sees_alone(group) == [menu]


async def test_older_server_posts_it_to_everybody(telegram, api, group, anya, gm):
    telegram.one_person.known = False

    sent = await api.ok("sendMessage", chat_id=group.id, text="Чем?", **to(anya))

    assert sent["message_id"] == gm.sees(group)[-1].id != 0
    assert not {"ephemeral_message_id", "receiver_user"} & sent.keys()
    answer = await api.call("deleteEphemeralMessage")
    assert telegram.violations == []
    assert answer == await api.call("sendSpell")


@pytest.mark.parametrize(("counted", "charged"), [(False, 2), (True, 4)])
async def test_what_a_group_is_charged_for(telegram, api, group, card, offer, counted, charged):
    telegram.one_person.counted = counted
    menu = await offer()
    await api.ok("editEphemeralMessageText", text="a", **at(menu))
    await api.ok("deleteEphemeralMessage", **at(menu))
    await api.ok("editMessageText", chat_id=group.id, message_id=card.id, text="a")
    await api.ok("deleteMessage", chat_id=group.id, message_id=card.id)

    assert group.charged == charged


@pytest.mark.parametrize("flood_limits", [True])
async def test_flood_limit_applies_only_if_they_count(telegram, api, group, card, offer, anya):
    for _ in range(4):
        await api.say(group)
    menu = await offer()
    telegram.one_person.counted = True

    assert "Too Many" in await api.refusal(group, **after(anya.press(card, "Атака")))
    assert "Too Many" in await api.error("editEphemeralMessageText", text="a", **at(menu))
    assert (group.charged, anya.sees_alone(group), menu.text) == (5, [menu], "Чем?")
