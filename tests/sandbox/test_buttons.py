import pytest

from sandbox import SandboxError
from tests.sandbox.client import button, keyboard

STALE = "Bad Request: query is too old and response timeout expired or query ID is invalid"


@pytest.fixture
async def card(api, group):
    labels = ["🎲 Бросить", "Бросить ещё", "✅ Да", "Да", "ℹ️ Помощь", "Помощь мастеру"]
    row = [button(label, str(number)) for number, label in enumerate(labels)]
    return await api.say(group, reply_markup=keyboard(row))


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[button(data="я" * 33)]], "BUTTON_DATA_INVALID"),
        ([[button(data="")]], "BUTTON_DATA_INVALID"),
        ([[button()] * 9], "reply markup is too long"),
        ([[button()]] * 101, "reply markup is too long"),
        ([[button("я" * 60)]] * 100, "reply markup is too long"),
        ([[{"text": "a"}]], "can't parse inline keyboard button: exactly one action is required"),
        ([[button("")]], "can't parse inline keyboard button: text is required"),
        ([[{"text": "a", "url": "https://t.me/rankroll_bot?start=a:b"}]], "BUTTON_URL_INVALID"),
        ([[{"text": "a", "copy_text": {"text": "a" * 257}}]], "BUTTON_COPY_TEXT_INVALID"),
    ],
)
async def test_bad_keyboard_is_a_violation(telegram, api, group, rows, reason):
    assert await api.refusal(group, reply_markup=keyboard(*rows)) == f"Bad Request: {reason}"
    assert len(telegram.violations) == 1


async def test_keyboard_at_its_limits(api, group):
    rows = [[button()] * 8] * 12 + [[button(data="я" * 32)] * 4]

    assert (await api.say(group, reply_markup=keyboard(*rows))).keyboard == rows


@pytest.mark.parametrize(
    ("label", "data"), [("Да", "3"), ("Бросить", "0"), ("Помощь", "4"), ("ещё", "1")]
)
async def test_press_finds_the_closest_label(api, card, anya, label, data):
    anya.press(card, label)

    [update] = await api.updates()
    assert update["callback_query"]["data"] == data
    assert update["callback_query"]["from"]["id"] == anya.id


@pytest.mark.parametrize(("label", "problem"), [("Брос", "Several"), ("Нет", "No button")])
async def test_unclear_label_lists_the_buttons(card, anya, label, problem):
    with pytest.raises(SandboxError, match=f"{problem}.*'🎲 Бросить', 'Бросить ещё'"):
        anya.press(card, label)


async def test_start_link_opens_the_private_chat(api, group, anya):
    link = {"text": "В личку", "url": "https://t.me/rankroll_bot?start=hero_1"}
    card = await api.say(group, reply_markup=keyboard([link]))

    assert anya.press(card, "В личку") is None

    [message] = await api.messages()
    assert (message["chat"]["id"], message["text"]) == (anya.id, "/start hero_1")


async def test_tap_is_answered_once(telegram, api, card, anya):
    tap = anya.press_data(card, "made:up")
    assert telegram.unanswered_taps == [tap]

    await api.ok("answerCallbackQuery", callback_query_id=tap.id, text="Нет", show_alert=True)

    assert (tap.answered, tap.text, tap.alert) == (True, "Нет", True)
    assert telegram.unanswered_taps == []
    assert await api.error("answerCallbackQuery", callback_query_id=tap.id) == STALE
    assert telegram.violations == [
        f"answerCallbackQuery: {STALE} (the tap on 'made:up' was answered twice)"
    ]


async def test_answer_has_a_length_limit(api, card, anya):
    tap = anya.press(card, "Да")

    refusal = await api.error("answerCallbackQuery", callback_query_id=tap.id, text="a" * 201)

    assert (refusal, tap.answered) == ("Bad Request: MESSAGE_TOO_LONG", False)


async def test_late_answer_is_refused_without_blame(telegram, api, clock, card, anya):
    tap = anya.press(card, "Да")
    clock.time += 16

    assert await api.error("answerCallbackQuery", callback_query_id=tap.id) == STALE
    assert telegram.violations == []


async def test_taps_expire_before_messages(telegram, clock, card, anya):
    anya.press(card, "Да")
    anya.send(anya.private, "a")

    clock.time += 151
    assert telegram.pending_updates == 1
    clock.time += 24 * 3600
    assert telegram.pending_updates == 0


async def test_tap_on_a_deleted_message_is_inaccessible(api, group, card, gm):
    gm.delete(card)
    gm.press(card, "Да")

    [update] = await api.updates()
    expected = {"message_id": card.id, "chat": group.to_json(), "date": 0}
    assert update["callback_query"]["message"] == expected
