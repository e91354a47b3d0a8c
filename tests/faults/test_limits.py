"""With the rate limits on, against the sandbox's flood control."""

import pytest


@pytest.fixture
def stage_options():
    return {"rate_limits": True}


def floods(stage):
    return [call for call in stage.telegram.calls if call.status == 429]


async def test_a_busy_group_gets_every_result_in_order_without_a_429(table):
    faces = list(range(1, 51))
    table.dice.will_roll(*faces)

    for _ in faces:
        table.gm.person.send(table.group, "/roll d100")
    await table.stage.settle()
    await table.stage.pass_time(180)

    assert [int(each.text.rpartition("= ")[2]) for each in table.group.bot_messages[2:]] == faces
    assert floods(table.stage) == []


async def test_a_hundred_chats_at_once_stay_under_the_overall_limit(stage):
    people = [stage.person(f"Игрок {number}") for number in range(100)]
    stage.dice.will_roll(*[4] * 100)

    for each in people:
        each.person.send(each.private, "/roll d6")
    await stage.settle()
    assert sum(len(each.private.bot_messages) for each in people) == 30
    await stage.pass_time(4)

    assert [each.last.text[-3:] for each in people] == ["= 4"] * 100
    assert floods(stage) == []


async def test_after_twenty_five_quick_toggles_the_result_waits_for_nothing(table):
    anya = await table.player("Мира")
    await table.stage.pass_time(70)
    card = await anya.says("/check ловкость 15")
    for label in ["Помеха", "Преимущество"] * 12 + ["Помеха"]:
        await anya.presses(label, on=card)
        await table.stage.pass_time(0.7)
    table.dice.will_roll(18, 6)

    await anya.presses("Бросить", on=card)

    assert "= 6" in card.text
    result = card.text
    await table.stage.pass_time(120)
    assert card.text == result
    assert floods(table.stage) == []


async def test_one_person_gets_120_a_minute_and_is_told_once(stage):
    anya, boris = stage.person("Аня"), stage.person("Борис")
    stage.dice.will_roll(*[4] * 120, 5, 6)

    for _ in range(130):
        anya.person.send(anya.private, "/roll d6")
    await stage.settle()
    assert "= 5" in (await boris.whispers("/roll d6")).text
    await stage.pass_time(140)

    *results, refusal = anya.private.bot_messages
    assert [each.text[-3:] for each in results] == ["= 4"] * 120
    assert "120" in refusal.text
    assert "= 6" in (await anya.whispers("/roll d6")).text


async def test_taps_over_the_limit_get_an_alert_and_chatter_does_not_count(stage):
    table = await stage.table(admin=True)
    anya = await table.player("Мира")
    await stage.pass_time(70)
    for _ in range(130):
        anya.person.send(table.group, "просто болтаю")
    card = await anya.says("/check ловкость 15")

    taps = [anya.person.press(card, "Обычно") for _ in range(121)]
    await stage.settle()

    assert [tap.alert for tap in taps] == [False] * 119 + [True] * 2
    assert "120" in taps[-1].text
