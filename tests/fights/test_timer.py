"""The turn timer, at a minute a turn: the warning comes after 40 seconds."""

import pytest

from tests.fights.scene import mention, mentioned


@pytest.fixture
async def fight(scene):
    await scene.set_timer("1 мин")
    await scene.begin()
    return scene


async def test_it_warns_and_then_skips(fight):
    await fight.stage.pass_time(39)
    assert fight.last is fight.card

    await fight.stage.pass_time(2)
    assert "20 с" in fight.last.text
    assert mentioned(fight.last) == [mention(fight.anya)]
    await fight.stage.pass_time(18)
    assert fight.acting == "Мира"

    await fight.stage.pass_time(2)
    assert await fight.pass_turns(2) == ["Торн", "Бандит"]
    assert "⏰ Мира" in fight.chat


async def test_each_turn_gets_the_whole_time_and_the_gm_is_bound_too(fight):
    await fight.stage.pass_time(55)
    await fight.pass_turns(2)

    await fight.stage.pass_time(59)
    assert fight.acting == "Бандит"
    assert mentioned(fight.last) == [mention(fight.gm)]
    await fight.stage.pass_time(2)

    assert fight.acting == "Босс"


async def test_a_pause_holds_it_for_days(fight):
    await fight.manage("⏸")
    await fight.stage.pass_time(24 * 3600)
    assert fight.acting == "Мира"
    assert "⏸" in fight.card.text

    await fight.manage("▶️")
    await fight.stage.pass_time(59)
    assert fight.acting == "Мира"
    await fight.stage.pass_time(2)
    assert fight.acting == "Торн"


async def test_it_survives_a_restart(fight):
    await fight.stage.pass_time(45)
    await fight.stage.restart_bot()

    await fight.stage.pass_time(16)

    assert fight.acting == "Торн"


async def test_nobody_loses_a_turn_unwarned_because_the_bot_was_down(fight):
    await fight.stage.stop_bot()
    fight.stage.clock.move_to(fight.stage.clock.now() + 600)
    await fight.stage.start_bot()
    assert fight.acting == "Мира"
    assert "20 с" in fight.last.text

    await fight.stage.pass_time(21)

    assert fight.acting == "Торн"


async def test_it_pauses_itself_when_the_table_has_gone_to_bed(fight):
    await fight.stage.pass_time(2000)

    assert fight.acting == "Босс"
    assert "⏸" in fight.card.text


async def test_an_undone_skip_gives_the_whole_time_again(fight):
    await fight.stage.pass_time(61)
    await fight.gm.says("/undo")

    await fight.stage.pass_time(59)
    assert fight.acting == "Мира"
    await fight.stage.pass_time(2)
    assert fight.acting == "Торн"


async def test_a_team_loses_its_turn_together(fight):
    await fight.anya.taps("Другое действие", "Командное действие", on=fight.card)

    await fight.stage.pass_time(61)

    assert fight.acting == "Бандит"


async def test_it_falls_silent_when_the_fight_ends(fight):
    summary = await fight.gm.says("/fight конец")

    await fight.stage.pass_time(300)

    assert fight.last is summary


async def test_in_a_forum_it_speaks_in_the_games_topic(stage):
    table = await stage.table(newgame=False, forum=True)
    gm, topic = table.gm, table.group.topic("Игра", by=table.gm.person)
    for line in ("/newgame Топи", "/npc Волк C", "/npc Вор C"):
        await gm.says(line, thread=topic)
    await gm.taps("Таймер Хода", "1 мин", on=await gm.whispers("/settings"))
    table.dice.will_roll(15, 5)
    await gm.taps("Начать бой", on=await gm.says("/fight", thread=topic))

    await stage.pass_time(61)

    warning, lost, card = table.group.bot_messages[-3:]
    assert "⏱ Волк" in warning.text
    assert "⏰ Волк" in lost.text
    assert {warning.thread, lost.thread, card.thread} == {topic}


async def test_whoever_has_acted_is_not_said_to_have_hesitated(fight):
    fight.dice.will_roll(2)
    await fight.anya.says("/attack Бандит")

    await fight.stage.pass_time(61)

    assert "⏰ Мира: время Хода вышло" in fight.chat
    assert fight.acting == "Торн"


async def test_the_card_does_not_say_paused_of_a_timer_that_runs_again(fight):
    await fight.gm.says("/timer пауза")
    assert "на паузе" in fight.card.text

    await fight.gm.says("/timer дальше")

    assert "на паузе" not in fight.card.text and "⏱" in fight.card.text


async def test_the_settings_refuse_a_turn_that_is_too_short_as_the_command_does(table):
    gm = table.gm
    refusal = (await gm.whispers("/timer 3 с")).text.split("\n")[0]
    await gm.taps("Таймер Хода", on=await gm.whispers("/settings"))

    assert (await gm.whispers("3")).text == refusal
    assert "Таймер Хода: 45 с" in (await gm.whispers("45")).text
