"""Long timers, what happens when they run out, and orders left in advance."""

import pytest

from tests.fights.scene import mention, mentioned
from tests.transfer.evening import bring_campaign, export_of

HOUR = 3600
DAY = 24 * HOUR


@pytest.fixture
async def fight(scene):
    """At a day a turn. Аня has a private chat, and Боря has none."""
    await scene.anya.whispers("/start")
    await scene.gm.whispers("/timer 24 часа")
    await scene.begin()
    return scene


async def wait(fight, seconds):
    """In short steps: over a long one the clock jumps, as if the bot had been down."""
    for _step in range(seconds // 2400):
        await fight.stage.pass_time(2400)
    await fight.stage.pass_time(seconds % 2400)


async def orders_of(fight, actor):
    return await actor.taps("Ход заранее", on=fight.card)


def texts(actor, words):
    return [each.text for each in actor.private.bot_messages if words in each.text]


async def test_a_week_by_post_with_a_restart_and_an_absent_player(fight):
    stage, anya, gm = fight.stage, fight.anya, fight.gm
    await gm.whispers("/ability Босс Взрыв 1к8 по области")

    # Monday. Аня strikes, leaves her next turn and a Reaction, and goes away for three days.
    await wait(fight, 2 * HOUR)
    await anya.taps("Конец хода", on=await fight.attack(anya, "Бандит", 15, 5, 5))
    left = await orders_of(fight, anya)
    await anya.taps("Выбрать Ход", "без оружия", "Бандит", "Уклоняться", on=left)

    # Tuesday. Боря never comes: he is called in the group, and then loses the turn.
    await wait(fight, 18 * HOUR + 1)
    assert (fight.last.text, mentioned(fight.last)) == (
        "⏱ Торн: до конца Хода 6 ч.",
        [mention(fight.borya)],
    )
    await stage.restart_bot()
    await wait(fight, 6 * HOUR)
    assert fight.acting == "Бандит"

    # Wednesday and Thursday. Her dodge and her turn are made without her.
    await wait(fight, 17 * HOUR)
    await gm.says("/next")
    await wait(fight, 23 * HOUR)
    await gm.whispers("/whisper Торн Ты слышишь шёпот")
    fight.dice.will_roll(8, 20)
    await gm.whispers("/use Босс Взрыв Мира")
    fight.dice.will_roll(15, 4, 4)
    await gm.says("/next")
    assert fight.acting == "Торн"

    # Friday. The bot is down over Боря's deadline, and he still gets his warning first.
    await stage.stop_bot()
    stage.clock.move_to(stage.clock.now() + 2 * DAY)
    await stage.start_bot()
    assert fight.acting == "Торн"
    await wait(fight, 6 * HOUR + 1)

    # The weekend. The GM plays late, and Аня is called, reminded and told what she has missed.
    for _npc in range(2):
        await wait(fight, 17 * HOUR)
        await gm.says("/next")
    assert "▶ Ваш Ход: Мира" in anya.last.text
    await wait(fight, 19 * HOUR)
    assert "Мира: до конца Хода 6 ч" in anya.last.text
    missed = (await anya.taps("Что я пропустил", on=anya.last)).text
    await anya.taps("Конец хода", on=await anya.taps("К Ходу", on=anya.private.bot_messages[-2]))

    assert stage.clock.now() - 1_800_000_000 > 7 * DAY
    assert (fight.acting, "Раунд 3" in fight.card.text) == ("Торн", True)
    assert fight.chat.count("⏰ Торн") == 2 and fight.chat.count("⏱ Торн") == 2
    assert fight.chat.count("📌 Мира: Ход") == fight.chat.count("📌 Мира: Реакция") == 1
    assert len(texts(anya, "до конца Хода")) == 1
    assert "📌 Мира: Ход" in missed and "шёпот" not in missed
    assert "ОЗ 8/26" in (await gm.whispers("/sheet Бандит")).text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("90 с", "90 с"),
        ("90сек", "90 с"),
        ("5 минут", "5 мин"),
        ("24 часа", "24 ч"),
        ("1,5 часа", "1 ч 30 мин"),
        ("полтора часа", "1 ч 30 мин"),
        ("1ч30м", "1 ч 30 мин"),
        ("полчаса", "30 мин"),
        ("пол часа", "30 мин"),
        ("сутки на ход", "24 ч"),
        ("двое суток", "2 дня"),
        ("2 дня и 12 часов", "2 дня 12 ч"),
        ("Неделя", "7 дней"),
        ("нет", "выкл"),
    ],
)
async def test_a_time_is_read_as_people_say_it(table, typed, shown):
    answer = await table.gm.says(f"/timer {typed}")

    assert answer.text.splitlines()[0].startswith(f"⏱ Таймер Хода: {shown}")


async def test_a_bare_number_is_asked_about_and_nonsense_is_refused(table):
    gm = table.gm
    asked = await gm.says("/timer 24")
    assert asked.buttons[:4] == ["24 с", "24 мин", "24 ч", "24 дня"]
    for typed, cause in (
        ("2 года", "года"),
        ("31 день", "30 дней"),
        ("3 с", "10 с"),
        ("-5 мин", "-"),
    ):
        assert cause in (await gm.says(f"/timer {typed}")).text
    assert "выкл" in (await gm.says("/timer")).text
    assert "Мастер" in (await (await table.player("Мира")).says("/timer 5 мин")).text


async def test_the_card_counts_down_to_the_deadline(fight):
    (moment,) = [each for each in fight.card.entities if each["type"] == "date_time"]

    assert 0 <= fight.stage.clock.now() + DAY - moment["unix_time"] < 5


async def on_timeout(fight, label):
    await fight.gm.taps(label, on=await fight.gm.whispers("/timer"))
    await wait(fight, DAY + 1)


async def test_a_late_turn_may_go_on_preparing(fight):
    await on_timeout(fight, "Подготовка")

    assert await fight.pass_turns(3) == ["Торн", "Бандит", "Босс"]
    assert "Преимущество" in fight.card.text


async def test_a_late_turn_may_be_delayed_once(fight):
    await on_timeout(fight, "откладывается")
    assert await fight.pass_turns(3) == ["Торн", "Бандит", "Босс"]
    assert (fight.acting, "Раунд 1" in fight.card.text) == ("Мира", True)

    await wait(fight, DAY + 1)

    assert (fight.acting, "Раунд 2" in fight.card.text) == ("Мира", True)


async def test_a_late_turn_may_wait_for_the_gm_who_is_told_once(fight):
    await on_timeout(fight, "решает Мастер")
    await fight.stage.restart_bot()
    await wait(fight, 3 * DAY)

    assert fight.acting == "Мира"
    assert len(texts(fight.gm, "Сделайте этот Ход сами")) == 1


async def leave_a_blow(fight, *more):
    left = await orders_of(fight, fight.borya)
    return await fight.borya.taps("Выбрать Ход", "без оружия", "Бандит", *more, on=left)


async def test_an_order_is_secret_until_it_is_carried_out(fight):
    told = len(fight.group.bot_messages)
    left = await leave_a_blow(fight)
    assert "Раунд 1: без оружия → Бандит" in left.text
    assert len(fight.group.bot_messages) == told
    assert "Бандит" not in (await orders_of(fight, fight.anya)).text

    await fight.borya.taps("Убрать Ход", on=left)
    await fight.pass_turns(1)

    assert fight.acting == "Торн"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("/damage Бандит 26", "Цель уже повержена: Бандит"),
        ("/map\n@@#!!\n..#..\n..#..", "До цели не достать: Бандит"),
        ("/effect Торн Оглушение", "Действие"),
    ],
    ids=["fallen", "walled off", "stunned"],
)
async def test_an_order_that_is_no_longer_possible_is_asked_about(fight, change, cause):
    await leave_a_blow(fight)
    await fight.gm.says(change)

    await fight.pass_turns(1)

    assert fight.acting == "Торн"
    assert cause in fight.borya.last.text and "📌" not in fight.chat
    assert "Конец хода" in (await fight.borya.taps("К Ходу", on=fight.borya.last)).buttons


@pytest.mark.parametrize(("row", "cell"), [("@@....!!", "f1"), ("@@.......!!", "b1")])
async def test_it_goes_up_first_or_does_not_move_at_all(fight, row, cell):
    await fight.gm.says("/map\n" + "\n".join([row, "#" * len(row), "#" * len(row)]))
    await leave_a_blow(fight, "подойти")
    fight.dice.will_roll(*([2] if cell == "f1" else []))

    await fight.pass_turns(1)

    assert fight.line("Торн").endswith(cell)
    assert fight.acting == ("Бандит" if cell == "f1" else "Торн")


async def test_an_order_that_is_taken_back_is_not_made_again(fight):
    await leave_a_blow(fight)
    fight.dice.will_roll(15, 4, 4)
    await fight.pass_turns(1)

    await fight.gm.says("/undo")

    assert fight.acting == "Торн"
    assert "ОЗ 26/26" in (await fight.gm.whispers("/sheet Бандит")).text


async def test_a_guard_takes_a_blow_in_their_absence(fight):
    await fight.borya.whispers("/trait Телохранитель, принимает удар за союзника")
    await fight.borya.taps("Принимать удар", on=await orders_of(fight, fight.borya))
    await fight.pass_turns(2)

    await fight.attack(fight.gm, "Мира", 19, 3, 3)

    await fight.gm.says("/fight")
    assert "47/47" in fight.line("Мира") and "41/47" in fight.line("Торн")


async def test_orders_travel_in_the_campaigns_file_and_end_with_the_fight(stage, fight):
    await fight.borya.taps("Выбрать Ход", "Подготовка", on=await orders_of(fight, fight.borya))
    new = await bring_campaign(stage, await export_of(fight.gm), fight.gm)

    await new.gm.says("/next")
    assert "📌 Торн: Ход" in "".join(each.text for each in new.group.bot_messages)

    await fight.gm.says("/fight конец")
    await fight.begin()
    assert await fight.pass_turns(2) == ["Мира", "Торн"]


async def test_nobody_is_hurried_in_a_fight_that_is_won(fight):
    await fight.gm.says("/damage Бандит, Босс 99")
    await fight.anya.says("/next")

    await wait(fight, 2 * DAY)

    assert "⏰" not in fight.chat and "⏱ Торн" not in fight.chat
    assert "🏁 Закончить бой" in fight.gm.last.buttons
