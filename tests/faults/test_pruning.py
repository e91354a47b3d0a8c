"""What is thrown away as time passes, and what never is."""

from tests.faults.process import query

DAY = 24 * 60 * 60


async def count(stage, rows):
    return (await query(stage.database_url, f"SELECT count(*) FROM {rows}"))[0][0]


async def test_a_handled_update_loses_its_text_at_once_and_its_row_in_two_days(table):
    stage = table.stage
    assert await count(stage, "inbox WHERE payload <> ''") == 0
    handled = await count(stage, "inbox")

    await stage.pass_time(1.9 * DAY)
    assert await count(stage, "inbox") == handled > 0
    await stage.pass_time(0.2 * DAY)
    assert await count(stage, "inbox") == 0


async def test_an_update_set_aside_is_kept_for_six_days(table, caplog):
    await table.gm.says("/roll d6")
    assert "set aside" in caplog.text
    caplog.clear()

    await table.stage.pass_time(5.9 * DAY)
    assert await count(table.stage, "inbox") == 1
    await table.stage.pass_time(0.2 * DAY)
    assert await count(table.stage, "inbox") == 0


async def test_a_private_message_waits_thirty_days_for_its_reader(table):
    table.dice.will_roll(4)
    await table.gm.says("/secret d6")

    await table.stage.pass_time(29 * DAY)
    assert await count(table.stage, "outbox") == 1
    await table.stage.pass_time(2 * DAY)
    assert await count(table.stage, "outbox") == 0


async def test_a_question_unanswered_for_ninety_days_is_closed(table):
    await table.player("Мира")
    question = await table.gm.says("/inspire")
    await table.stage.pass_time(89 * DAY)
    assert await count(table.stage, "cards WHERE kind = 'form'") == 1

    await table.stage.pass_time(2 * DAY)

    assert await count(table.stage, "cards WHERE kind = 'form'") == 0
    assert (await table.gm.presses("Мира", on=question)).alert


async def test_only_the_last_fifty_changes_keep_a_snapshot(table):
    await table.player("Мира")
    for command in ["/damage Мира 1", "/heal Мира 1"] * 30:
        table.gm.person.send(table.group, command)
    await table.stage.settle()

    assert await count(table.stage, 'journal WHERE "before" IS NOT NULL') == 50
    assert await count(table.stage, "journal") > 60


async def test_a_year_later_the_game_its_journal_and_its_buttons_are_all_there(table):
    anya = await table.player("Мира")
    card = await anya.says("/check ловкость 15")
    await table.gm.says("/damage Мира 7")
    entries = await count(table.stage, "journal")

    await table.stage.pass_time(365 * DAY)

    assert await count(table.stage, "journal") == entries
    await table.gm.says("/undo")
    assert "ОЗ 47/47" in (await anya.says("/sheet")).text
    table.dice.will_roll(16)
    await anya.taps("Бросить", on=card)
    assert "Успех" in card.text
    assert "Мира" in (await anya.taps("Отряд", on=table.card)).text
