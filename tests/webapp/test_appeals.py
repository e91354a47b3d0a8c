"""A GM who stays in the app hears what the players ask, and can run the whole evening there."""

import pytest

from tests.support.app import AppUser
from tests.support.sheets import sheet_of


def offers(view):
    return {each["label"]: each["action"] for roll in view["open"] for each in roll["calls"]}


@pytest.fixture
async def rest_asked(table, gm, anya):
    await table.gm.says("/damage Мира 20")
    return await anya.actor.says("/rest 60")


async def test_a_rest_is_allowed_from_the_app(table, gm, anya, rest_asked):
    assert offers(await anya.looks()) == {}
    allow = offers(await gm.looks())["✅ Отряд отдыхает"]
    assert (await anya.sends(allow)).status == 422

    await gm.sends(allow)

    assert "ОЗ 27 → 47/47" in table.last.text
    assert rest_asked not in table.group.bot_messages
    assert offers(await gm.looks()) == {}
    assert (await gm.sends(allow)).status == 422


async def test_a_refused_rest_is_told_to_the_group_and_to_open_pages(table, gm, anya, rest_asked):
    before = await gm.looks()
    await anya.looks()
    assert (await anya.sends(offers(before)["Не сейчас"])).status == 422

    await gm.sends(offers(before)["Не сейчас"])

    assert "Мастер" in table.last.text and "ОЗ 27/47" in await sheet_of(anya.actor)
    assert (await gm.looks())["revision"] == before["revision"] + 1


async def test_a_request_raises_the_revision_and_is_forgotten_in_time(stage, table, gm, anya):
    before = (await gm.looks())["revision"]
    await anya.actor.says("/rest 60")
    assert (await gm.looks())["revision"] == before + 1

    await stage.pass_time(31 * 60)

    assert offers(await gm.looks()) == {}


@pytest.fixture
async def attack_asked(table, gm, anya, fight):
    await anya.actor.says("/attack Скелет-1 бонусным")


async def test_an_attack_as_a_bonus_action_is_allowed_from_the_app(table, gm, anya, attack_asked):
    assert offers(await anya.looks()) == {}
    table.dice.will_roll(1)

    await gm.sends(offers(await gm.looks())["Разрешить"])

    assert any("Критическая неудача" in each.text for each in table.group.bot_messages)
    assert "Разрешить" not in offers(await gm.looks())


async def test_a_request_ends_with_its_turn(gm, anya, attack_asked):
    await anya.actor.says("/next")

    assert "Разрешить" not in offers(await gm.looks())


async def test_a_called_check_can_be_tuned_while_a_roll_would_answer_it(stage, table, gm, anya):
    await table.gm.says("/ask все воля 12")
    [call] = (await anya.looks())["open"]
    assert call["tune"] == {"character": 1, "stat": {"key": "will", "label": "Воля"}, "label": ""}

    await stage.pass_time(31 * 60)

    assert [each["tune"] for each in (await anya.looks())["open"]] == [None]


async def test_a_session_is_opened_and_closed(table, gm, anya):
    await gm.does("command", name="session", ref="open")
    assert (await gm.looks())["isSessionOpen"]
    await table.gm.says("/damage Мира 99")

    asked = (await gm.tries("command", name="session", ref="close")).data["question"]
    await gm.does("command", name="session", ref="close", answers={"close": "False"})

    assert "При смерти: Мира" in asked["prompt"]
    assert "Были при смерти: Мира" in table.last.text
    assert not (await gm.looks())["isSessionOpen"]


async def test_a_line_and_a_whisper(table, gm, anya, borya):
    await anya.does("command", name="say", answers={"text": "=Кто идёт?"})
    await anya.does("command", name="whisper", answers={"text": "=Прячу ключ"})

    assert table.last.text == "💬 Мира\nКто идёт?"
    assert "Прячу ключ" in table.gm.last.text
    assert ["Прячу ключ" in str(await each.looks()) for each in (gm, anya, borya)] == [
        True,
        True,
        False,
    ]


async def test_a_fighter_is_taken_out(gm, fight):
    await gm.does("command", name="dismiss", answers={"who": "2"})

    assert 2 not in [each["id"] for each in (await gm.looks())["fight"]["fighters"]]


async def test_taking_loot_is_not_reported_as_an_edit_of_the_sheet(table, gm, anya):
    await table.gm.says("/loot Рубин")
    card, last_private = await table.gm.says("/loot"), table.gm.last

    await anya.does("command", name="pickup", ref=(await anya.looks())["loot"][0]["ref"])

    assert table.last.text == "🎒 Общий запас → Мира: Рубин"
    assert "Рубин" not in card.text
    assert table.gm.last is last_private


async def test_a_tuned_check_answers_the_call_that_was_tapped(table, anya):
    hard = await table.gm.says("/ask Мира воля 18")
    easy = await table.gm.says("/ask Мира воля 8")
    older = min(each["id"] for each in (await anya.looks())["open"])
    check = {"character": 1, "tuning": {"stat": "will"}, "card": older}
    assert (await anya.tries("check", **check | {"tuning": {"stat": "body"}})).status == 422
    table.dice.will_roll(10)

    await anya.does("check", **check)

    assert "Провал" in hard.text and "d20:" not in easy.text
    assert (await anya.tries("check", **check)).status == 422


@pytest.mark.parametrize(("secrecy", "chance"), [("", "45%"), ("скрыто", None)])
async def test_the_odds_of_a_call_count_what_the_player_may_know(table, anya, secrecy, chance):
    await table.gm.whispers("/start")
    await table.gm.whispers(f"/ask Мира воля 12 с помехой {secrecy}")
    [call] = (await anya.looks())["open"]

    asked = {"character": 1, "tuning": {"stat": "will", "edge": 1}, "card": call["id"]}

    assert (await anya.asks("/odds", asked)).data["chance"] == chance


async def test_a_refused_attack_spends_nothing_and_gives_the_turn_card_back(table, gm, anya, fight):
    aim = await anya.actor.taps("Атака", on=table.last)
    await anya.actor.taps("Бонусн", "Скелет-1", on=aim)
    refuse, before = offers(await gm.looks())["Не сейчас"], (await anya.looks())["fight"]
    assert (await anya.sends(refuse)).status == 422

    await gm.sends(refuse)

    told, turn = table.group.bot_messages[-2:]
    assert told.text == "Мастер не разрешает атаку Бонусным Действием."
    assert "Конец хода" in str(turn.buttons) and aim not in table.group.bot_messages
    assert (await anya.looks())["fight"] == before
    assert offers(await gm.looks()) == {}


async def test_an_attack_that_asks_for_nothing_cannot_be_refused(table, gm, anya, fight):
    aim = await anya.actor.taps("Атака", on=table.last)

    for card in range(1, 20):
        assert (await gm.tries("command", name="disallow", ref=str(card))).status == 422
    assert aim in table.group.bot_messages


async def test_the_odds_tell_nothing_of_a_roll_behind_the_screen(table, gm, anya):
    table.dice.will_roll(10, 10)
    tuning = {"stat": "will", "difficulty": 12}
    secret = await gm.does("check", character=1, tuning=tuning | {"edge": -1}, hidden=True)
    asked = {"character": 1, "tuning": tuning}

    with_the_card = await anya.asks("/odds", asked | {"card": secret["card"]})

    assert with_the_card.data == (await anya.asks("/odds", asked)).data


async def test_a_player_asks_for_a_rest(table, gm, anya):
    done = await anya.does("command", name="rest", answers={"minutes": "30"})

    assert done["said"] == "Я спросил Мастера в группе."
    assert "✅ Отряд отдыхает" in table.last.buttons
    assert "✅ Отряд отдыхает" in offers(await gm.looks())


async def test_a_request_is_on_its_own_players_page_until_it_is_answered(
    table, gm, anya, attack_asked
):
    def waiting(view):
        return [each["calls"] for each in view["open"] if "нужно разрешение" in each["text"]]

    borya = AppUser(await table.player("Борис"))
    assert [waiting(await each.looks()) for each in (anya, borya)] == [[[]], []]

    await gm.sends(offers(await gm.looks())["Не сейчас"])

    assert waiting(await anya.looks()) == []


async def test_no_request_outlives_a_newer_one_or_the_rest(table, gm, anya, borya, rest_asked):
    others = await borya.actor.says("/rest 10")
    newer = await anya.actor.says("/rest 30")
    assert [each in table.group.bot_messages for each in (rest_asked, others)] == [False, True]

    await table.gm.says("/rest 5 Борис")
    assert newer in table.group.bot_messages
    await table.gm.says("/rest долгий")

    assert offers(await gm.looks()) == {}
    assert not any(each in table.group.bot_messages for each in (newer, others))
