"""What leaves the group for a private chat, and what the GM is told there."""

import pytest


@pytest.fixture
async def table(stage):
    table = await stage.table(admin=True, supergroup=True)
    await table.gm.whispers("/start")
    return table


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", name="Аня")
    await anya.whispers("/start")
    return anya


@pytest.mark.parametrize(
    "line", ["/whisper Мира трактирщик лжёт", "/trait Мира Метка скрыто: трактирщик лжёт"]
)
async def test_an_anonymous_gms_secret_is_deleted_too(table, anya, line):
    question = await table.gm.says(line, anonymous=True)
    await table.gm.presses("Это я", on=question)

    assert not any("трактирщик" in each.text for each in table.group.messages)
    assert line in table.gm.last.text


async def test_the_gm_hears_of_a_secret_counter_changed_from_the_group(table, anya):
    await anya.whispers("/counter Стресс 1/10 скрыто")
    await table.stage.pass_time(3600)

    await anya.says("/counter Стресс +2")
    assert "Стресс 1 → 3/10" in anya.last.text

    assert "Стресс 1 → 3/10" in table.gm.last.text
    assert not any("1 → 3" in each.text for each in table.group.bot_messages)


async def test_the_console_is_addressed_in_its_own_language(table):
    await table.gm.says("/npc Страж C")
    await table.gm.whispers("/language en")

    await table.gm.says("/trait Страж")

    assert table.gm.last.text == "Страж: we continue here, where the players cannot see."
    assert table.last.text.startswith("Лист NPC")
