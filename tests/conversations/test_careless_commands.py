"""Commands that are glued to their arguments, or spelt in Cyrillic."""

import pytest

NOT_UNDERSTOOD = "Не понимаю. /new"


@pytest.fixture
async def table(stage):
    """Only an admin bot hears what Telegram does not take for a command."""
    return await stage.table(admin=True)


@pytest.fixture
async def anya(table):
    return await table.player("Мира", agility="B")


async def test_a_roll_is_understood_in_the_group_and_in_private(table, anya):
    for line, faces, shown in [
        ("/r2к6", (3, 4), "[3, 4] = 7"),
        ("/r2d6+3", (3, 4), "[3, 4] + 3 = 10"),
        ("/rd20", (9,), "[9] = 9"),
        ("/rd20/2", (9,), "= 4"),
        ("/RD20@RankRoll_bot +1", (9,), "[9] + 1 = 10"),
        ("/рк20", (9,), "[9] = 9"),
        ("/rollлов 15", (9,), "9 + 2 (Ловкость) = 11"),
        ("/ролл лов 15", (9,), "9 + 2 (Ловкость) = 11"),
        ("/Рол лов 15", (9,), "9 + 2 (Ловкость) = 11"),
    ]:
        for send in (anya.says, anya.whispers):
            table.dice.will_roll(*faces)
            assert shown in (await send(line)).text, line


async def test_a_glued_number_means_what_it_would_after_a_space(table, anya):
    assert (await anya.says("/roll15")).text == (await anya.says("/roll 15")).text


async def test_a_last_letter_that_looks_like_a_die_stays_with_the_name(anya):
    assert "Сложность 15" in (await anya.says("/чек15")).text


async def test_what_may_be_another_bots_is_left_to_it(table, anya):
    for line in [
        "/rd20@other_bot",
        "/r2к6@other_bot",
        "/ролл@other_bot лов",
        "/damage5",
        "/undo2",
        "/хелп",
        "/шутка",
        "/ррр",
        "/rank",
        "/roll_stats",
        "/r/dnd",
        "/rúa",
    ]:
        assert await table.gm.says(line) is None, line


async def test_any_command_is_understood_where_it_is_surely_ours(table, anya):
    assert "Мира получает 5" in (await anya.says("/damage5@rankroll_bot")).text
    assert "/roll" in (await anya.whispers("/хелп")).text


async def test_an_unknown_command_for_this_bot_gets_the_hint(anya):
    assert (await anya.says("/rool@rankroll_bot 15")).text.startswith(NOT_UNDERSTOOD)
    assert (await anya.whispers("/бросок 15")).text.startswith(NOT_UNDERSTOOD)


async def test_a_careless_command_is_not_taken_for_a_name(stage):
    guest = stage.person("Гость")
    await guest.whispers("/new")

    stage.dice.will_roll(3, 4)
    assert "[3, 4] = 7" in (await guest.whispers("/r2к6")).text
    assert (await guest.whispers("/бросок")).text.startswith(NOT_UNDERSTOOD)
    assert (await guest.whispers("Ольга")).text.startswith("Ольга")


async def test_a_careless_command_is_no_answer_to_an_open_question(table, anya):
    await anya.whispers("/whisper")

    table.dice.will_roll(9)
    assert "= 11" in (await anya.whispers("/ролл лов")).text
    assert not any("ролл" in each.text for each in table.gm.private.bot_messages)
