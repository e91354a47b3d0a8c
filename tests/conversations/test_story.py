"""Lines in character, whispers, handouts and notes."""

import json
import re

import pytest

from tests.faults.process import query
from tests.pictures.samples import photo
from tests.transfer.evening import bring_campaign

TRICKY = "<b>Стой</b> & {name} %s"


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", name="Аня")
    for each in (anya, table.gm):
        await each.whispers("/start")
    await table.gm.says("/npc Страж C")
    return anya


@pytest.fixture
async def borya(table):
    return await table.player("Торн", name="Боря")


@pytest.fixture
def picture():
    return photo()


def heard(chat):
    return "\n".join(each.text for each in chat.bot_messages)


async def test_a_player_speaks_as_their_character_and_the_gm_as_anyone(table, anya):
    assert (await anya.says(f"/say Слушай: {TRICKY}")).text == f"💬 Мира\nСлушай: {TRICKY}"
    assert "не ваш" in (await anya.says("/say Страж: Проходи")).text

    await table.gm.whispers("/say Страж: Стой!")
    assert table.last.text == "💬 Страж\nСтой!"
    await table.gm.taps("Кто говорит", on=await table.gm.whispers("/say Трактирщик: Эля?"))
    assert table.last.text == "💬 Трактирщик\nЭля?"
    assert "💬 Страж: Стой!" in (await anya.says("/log")).text


@pytest.mark.parametrize("length", [5, 4000])
async def test_a_line_comes_with_the_portrait_and_is_never_cut(table, anya, picture, length):
    await anya.taps("Изменить", "Портрет", on=await anya.whispers("/sheet"))
    await anya.sends_photo(picture)
    before = len(table.group.bot_messages)

    await anya.says("/say " + "а" * length)

    sent = table.group.bot_messages[before:]
    assert sent[0].photo
    assert "а" * length in sent[-1].text


async def test_a_whisper_is_between_the_two_and_is_answered_by_a_button(table, anya, borya):
    await borya.whispers("/start")
    await table.gm.whispers(f"/whisper Мире: {TRICKY}")
    assert anya.last.text.endswith(f"🤫 Мастер шепчет:\n{TRICKY}")

    await anya.taps("Ответить", on=anya.last)
    await anya.whispers("Иду за ним")

    assert table.gm.last.text.endswith("🤫 Мира шепчет:\nИду за ним")
    assert "Иду за ним" in (await anya.whispers("/log")).text
    await borya.whispers("/log")
    await table.gm.says("/log")
    assert not any(each in heard(borya.private) + heard(table.group) for each in ("Стой", "Иду"))


async def test_a_whisper_that_cannot_be_delivered_waits_and_its_sender_is_told(table, anya, borya):
    told = await table.gm.whispers("/whisper Торн беги")
    assert "придёт, как только" in told.text

    await borya.whispers("/start")

    assert "беги" in heard(borya.private)
    assert "беги" not in heard(table.group)


async def test_a_whisper_to_nobodys_player_or_between_players_is_not_sent_on(table, anya, borya):
    assert "нет игрока" in (await table.gm.whispers("/whisper Страж беги")).text
    assert "только Мастеру" in (await anya.whispers("/whisper Торну я его предам")).text
    assert "предам" not in heard(table.gm.private)


async def test_a_handout_is_found_again_by_those_it_was_for(table, anya, borya, picture):
    gm = table.gm
    await gm.whispers("/handout всем Объявление о награде")
    assert "Объявление о награде" in table.last.text
    await gm.taps("Показать", "Не всем", "Мира", "Готово", on=await gm.whispers("/handout"))
    await gm.sends_photo(picture)
    await gm.whispers("Карта склепа")
    assert anya.last.photo

    assert (await borya.whispers("/handout")).buttons == ["Объявление о награде"]
    assert "Карта склепа" not in (await gm.says("/handout")).buttons
    await anya.taps("Карта склепа", on=await anya.whispers("/handout"))
    assert anya.last.photo
    assert "только Мастер" in (await anya.whispers("/handout всем чушь")).text


async def test_notes_are_ones_own_and_are_searched_in_any_case(table, anya):
    await anya.whispers("/note Трактирщик врёт про " + TRICKY)
    await anya.taps("Записать", on=await anya.whispers("/note Найти брата"))
    await table.gm.whispers("/note Трактирщик — шпион")

    await anya.taps("Поиск", on=await anya.whispers("/note"))
    found = await anya.whispers("трактирщику")

    assert found.text.splitlines()[1:] == ["• Трактирщик врёт про " + TRICKY]
    left = await anya.taps("Трактирщик", "Удалить", on=found)
    assert left.text.splitlines()[3:] == ["• Найти брата"]
    assert "брата" not in heard(table.gm.private) + (await table.gm.whispers("/log")).text


async def test_the_campaigns_file_has_the_story_and_only_the_gms_notes(table, anya, stage):
    await anya.whispers("/note моя тайна")
    for line in ("/note шпион", "/whisper Мира беги", "/handout Мира письмо", "/map ...\n.#.\n..."):
        await table.gm.whispers(line)
    file = (await table.gm.whispers("/export")).document
    assert json.loads(file)["notes"] == ["шпион"]

    other = await bring_campaign(stage, file)

    assert "• шпион" in (await other.gm.whispers("/note")).text
    assert "письмо" in (await other.gm.whispers("/handout")).buttons
    assert "2 .#." in (await other.gm.whispers("/map")).text
    assert "Мира: беги" in (await other.gm.whispers("/log")).text


async def test_forgetting_erases_ones_whispers_and_notes(table, anya):
    await anya.whispers("/whisper я предатель")
    await anya.whispers("/note моя тайна")

    await anya.taps("Стереть всё", on=await anya.whispers("/forget"))

    assert "предатель" not in (await table.gm.whispers("/log")).text
    assert await query(table.stage.database_url, "SELECT text FROM notes") == []


async def test_what_was_missed_is_what_came_after_ones_last_move(table, anya, borya):
    await table.gm.says("/damage Торн 2")
    await anya.says("/say Я спать")
    await table.gm.says("/damage Мира 3")
    await table.gm.whispers("/whisper Торн не буди её")

    missed = await anya.taps("Действия", "Ещё", "В личном чате", "Что я пропустил", on=table.card)

    assert missed.text.splitlines()[4:] == ["💥 Мира получает 3 урона · ОЗ 44/47"]


@pytest.mark.parametrize(
    "line", ["/whisper Мира Пароль", "/handout Мира Пароль", "/say Страж: Пароль"]
)
async def test_what_the_gm_has_told_can_be_taken_back(table, anya, line):
    told = await table.gm.whispers(line)
    assert "Пароль" in heard(anya.private) + heard(table.group)

    await table.gm.taps("Отменить", on=told)

    await anya.whispers("/log")
    await anya.whispers("/handout")
    assert "Пароль" not in heard(anya.private) + heard(table.group)


async def test_a_whisper_that_is_taken_back_while_it_waits_never_arrives(table, anya, borya):
    await table.gm.whispers("/whisper Торн Первое")
    await table.gm.taps("Отменить", on=await table.gm.whispers("/whisper Торн Второе"))

    await borya.whispers("/start")

    assert "Первое" in heard(borya.private) and "Второе" not in heard(borya.private)


async def test_a_deleted_note_is_brought_back(anya):
    listed = await anya.taps("Ключ", "Удалить", on=await anya.whispers("/note Ключ под ковриком"))

    assert "• Ключ под ковриком" in (await anya.taps("Отменить", on=listed)).text


async def test_others_handouts_do_not_push_ones_own_off_the_list(table, anya, borya, monkeypatch):
    monkeypatch.setattr("game.operations.story._MOST_FOUND", 1)
    await table.gm.whispers("/handout Мира Письмо")
    await table.gm.whispers("/handout Торн Карта")

    assert (await anya.whispers("/handout")).buttons == ["Письмо"]


async def test_a_name_after_a_comma_may_be_what_the_whisper_is_about(table, anya, borya):
    await borya.whispers("/start")
    asked = await table.gm.whispers("/whisper Торн, Мира — предатель")
    assert asked.buttons[:2] == ["Торн, Мира", "Торн"]

    await table.gm.taps("Торн", on=asked)

    assert borya.last.text.endswith("\nМира — предатель")
    assert "предатель" not in heard(anya.private)


async def test_a_speaker_with_no_sheet_is_asked_about_only_once(table, anya):
    asked = await table.gm.whispers("/say Агафья: Раз")
    await table.gm.taps(asked.buttons[0], on=asked)

    await table.gm.whispers("/say Агафья: Два")

    assert table.last.text == "💬 Агафья\nДва"


@pytest.mark.parametrize(
    "line", ["удалить ключ", "сотри заметку про ключ", "убрать ключ", "ключ удалить"]
)
async def test_a_line_that_asks_to_delete_a_note_offers_that_note(anya, line):
    for text in ("Ключ под ковриком", "Трактирщик врёт"):
        await anya.whispers(f"/note {text}")

    asked = await anya.whispers(f"/note {line}")
    assert asked.buttons[:2] == ["🗑 Ключ под ковриком", "➕ Записать"]
    listed = await anya.taps("Ключ", on=asked)

    assert re.findall("• (.+)", listed.text) == ["Трактирщик врёт"]
    assert "• Ключ под ковриком" in (await anya.taps("Отменить", on=listed)).text


@pytest.mark.parametrize("line", ["удалить", "убрать", "удалить последнюю", "убрать заметку 2"])
async def test_with_no_note_named_the_newest_are_offered(anya, line):
    await anya.whispers("/note Ключ под ковриком")

    asked = await anya.whispers(f"/note {line}")

    assert asked.buttons[0] == "🗑 Ключ под ковриком"
    assert f"• {line}" in (await anya.taps("Записать", on=asked)).text


async def test_a_thing_to_do_is_a_note_and_the_word_for_the_list_is_not(anya):
    await anya.whispers("/note Снять проклятие")

    assert re.findall("• (.+)", (await anya.whispers("/note список")).text) == ["Снять проклятие"]


async def test_a_first_name_before_a_colon_is_the_speaker(table, anya):
    assert (await table.gm.says("/say Агафья: Ешьте!")).text == "💬 Агафья\nЕшьте!"
    assert "Часть реплики" in (await table.gm.says("/say Внимание: засада!")).buttons
