"""One name is one thing: a character, a shell, a draft or a proficiency."""

import pytest

from tests.support.sheets import edit, sheet_of

LOOK_ALIKES = ["Ми\u200bра", "Мира\u2060", "\u200eМира", "Ми\u00adра", "Ми\u200dра", "Mирa"]


@pytest.fixture
async def anya(table):
    return await table.player("Мира", name="Аня")


async def test_a_name_that_looks_the_same_is_the_same(table, anya):
    for name in LOOK_ALIKES:
        assert "Создать тёзку" in (await anya.says(f"/new {name} C C C C C C")).buttons, name
        assert "Мира · Ранг C" in await sheet_of(anya, name)
        assert "-" in (await table.gm.says(f"/npc {name} C")).text.split()[1]


@pytest.mark.parametrize("name", [LOOK_ALIKES[0], LOOK_ALIKES[-1]])
async def test_two_players_look_alikes_are_told_apart(table, anya, name):
    await table.player(name, name="Боря")

    question = await table.gm.says("/damage Мира 3")

    assert [label.partition(" ")[2] for label in question.buttons[:2]] == ["(Аня)", "(Боря)"]


async def test_an_emoji_keeps_its_joiner(table):
    witch = await table.player("Яга 🧙\u200d♀️")

    assert (await sheet_of(witch)).startswith("Яга 🧙\u200d♀️ · ")


async def test_a_shell_of_the_same_name_is_renewed_and_is_the_newest(table, anya):
    for line in ("/shell 20 Броня", "/shell 5 Плащ", "/damage 9", "/shell 25 броня"):
        await anya.says(line)

    assert "уже есть, и она цела" in (await anya.says("/shell 25 Броня")).text
    assert (await sheet_of(anya)).count("Броня") == 1
    assert "Броня 22/25" in (await anya.says("/damage 3")).text


async def test_so_is_one_added_in_the_editor(table, anya):
    await anya.says("/shell 20 Броня")
    await anya.whispers("/sheet")

    await edit(anya, "Изменить", "Оболочки", "Добавить", "Броня", "«30»")

    sheet = await sheet_of(anya)
    assert (sheet.count("Броня"), "Броня 30/30" in sheet) == (1, True)


async def test_a_deleted_proficiency_leaves_the_weapon(table, anya):
    for line in ("/trait Фехтование A", "/item Меч", "/item Меч"):
        await anya.whispers(line)
    assert "владение: Фехтование" in (await edit(anya, "Владение", "Фехтование")).text

    await anya.says("/trait убрать Фехтование")

    assert "Фехтование" not in await sheet_of(anya)
    await table.gm.says("/undo")
    assert "владение: Фехтование" in await sheet_of(anya)


@pytest.mark.parametrize(
    ("choice", "wizard_of", "body", "kept"),
    [
        ("Продолжить", "Лиана", "A", False),
        ("Переименовать", "Ольга", "A", False),
        ("Сохранить", "Ольга", "C", True),
        ("Удалить", "Ольга", "C", False),
    ],
)
async def test_a_new_name_asks_what_becomes_of_the_draft(stage, choice, wizard_of, body, kept):
    vera = stage.person("Вера")
    await vera.taps("Воин", on=await vera.whispers("/new Лиана"))

    question = await vera.whispers("/new Ольга")
    assert "«Лиана» ещё не закончен" in question.text
    wizard = await vera.taps(choice, on=question)

    assert wizard.text.startswith(wizard_of)
    assert f"Тело {body} " in wizard.text
    assert ("Лиана" in (await vera.whispers("/chars")).buttons[0]) is kept


async def test_a_pasted_sheet_says_that_the_draft_before_it_is_kept(stage):
    vera = stage.person("Вера")
    await vera.whispers("/new Лиана")

    note = await vera.whispers("Имя: Ольга\nТело A\nЛовкость B\nРазум C\nИнтуиция C\nВоля C")

    assert "«Лиана» сохранён как есть" in note.text
    assert "удалён" in (await vera.taps("Удалить", "Удалить", on=note)).text
