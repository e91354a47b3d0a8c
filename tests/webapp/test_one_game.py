"""What is done in the app is done in the game, once, and the chat shows it."""

import asyncio

import pytest

from tests.fights.scene import acting, turn_cards
from tests.scenes.crypt import SECRETS, heard, prepare_crypt


async def test_a_check_reads_in_the_group_as_if_made_there(table, anya):
    table.dice.will_roll(14, 14)
    typed = await anya.actor.says("/roll лов 15 +2")

    tuning = {"stat": "agility", "difficulty": 15, "bonus": 2}
    done = await anya.does("check", character=1, tuning=tuning)

    assert table.last is not typed
    assert (table.last.text, table.last.buttons) == (typed.text, typed.buttons)
    assert "= 16" in done["said"]


async def test_a_retry_acts_once_even_at_the_same_moment_or_after_a_restart(stage, gm, anya):
    await gm.looks()
    blow = {"do": "harm", "characters": [1], "amount": "5"}

    answers = await asyncio.gather(*(gm.sends(blow, key="one-and-the-same") for _ in range(3)))
    await stage.restart_bot()
    answers.append(await gm.sends(blow, key="one-and-the-same"))

    assert [each.status for each in answers] == [200] * 4
    assert (await anya.looks())["characters"][0]["status"] == "ОЗ 42/47"


async def test_an_action_on_a_stale_view_is_refused_with_the_fresh_one(table, gm, anya, fight):
    await anya.looks()
    await table.gm.says("/damage Мира 5")

    answer = await anya.sends({"do": "end-turn", "character": 1})

    assert (answer.status, answer.data["view"]) == (409, await anya.looks())
    assert acting(turn_cards(table.group)[-1]) == ["Мира"]


async def test_neither_anothers_roll_nor_a_secret_makes_a_view_stale(table, anya, borya, crypt):
    await anya.looks()
    table.dice.will_roll(3, 4)
    await borya.actor.says("/roll воля")
    await table.gm.whispers("/damage Лич 5")

    check = {"do": "check", "character": 1, "tuning": {"stat": "will"}}
    assert (await anya.sends(check)).status == 200


async def test_a_waiting_page_hears_of_a_change_from_either_side(table, gm, anya):
    changes = (
        lambda: table.gm.says("/damage Мира 5"),
        lambda: gm.does("harm", characters=[1], amount="2", heals=True),
    )
    for change, status in zip(changes, ("ОЗ 42/47", "ОЗ 44/47"), strict=True):
        waiting = asyncio.create_task(anya.asks(f"?after={(await anya.looks())['revision']}"))
        await change()
        assert (await waiting).data["characters"][0]["status"] == status


@pytest.mark.parametrize(
    "action",
    [
        {"do": "harm", "characters": [3], "amount": "5"},
        {"do": "afflict", "characters": [2], "name": "Оглушение"},
        {"do": "inspire", "characters": [1]},
        {"do": "rearrange", "characters": [3], "move": "revealed"},
        {"do": "start-fight", "characters": [2]},
        {"do": "paint", "cells": [[0, 2]], "tile": "#"},
        {"do": "move", "character": 3, "to": [2, 1]},
        {"do": "move", "character": 1, "to": [3, 0]},
        {"do": "move", "character": 1, "to": [25, 25]},
        {"do": "move", "character": 1, "to": -1},
        {"do": "end-turn", "character": 3},
        {"do": "declare-reaction", "character": 2},
        {"do": "exhaust", "characters": [2], "by": 1},
        {"do": "command", "name": "adventure"},
        {"do": "check", "character": 2, "tuning": {"stat": "will"}},
        {"do": "use", "character": 3, "entry": 0, "targets": [1]},
        {"do": "save-entry", "character": 2, "section": "trait", "changes": {"name": "Ложь"}},
        {"do": "edit-scene", "scene": 1, "revision": 0, "name": "Моя"},
        {"do": "command", "name": "undo"},
        {"do": "command", "name": "endfight", "answers": {"sure": "yes"}},
        {"do": "command", "name": "start-scene", "ref": "1"},
    ],
    ids=lambda action: (
        action.get("name", action["do"]) if action["do"] == "command" else action["do"]
    ),
)
async def test_a_player_may_do_no_more_than_in_the_chat(table, gm, anya, borya, crypt, action):
    table.dice.will_roll(19, 17, 15, 12, 3)
    await table.gm.taps("Начать бой", on=crypt)
    before = await gm.looks()

    answer = await anya.tries(**action)

    assert (answer.status, [*answer.data]) == (422, ["error"])
    assert await gm.looks() == before


async def test_a_player_is_sent_nothing_of_a_scene_or_of_a_hidden_sheet(table, gm, anya):
    async def everything():
        paths = ("", "/notes", "/scenes", "/scenes/1", *(f"/characters/{n}" for n in range(1, 6)))
        return str([(await anya.asks(path)).data for path in paths])

    screen = await prepare_crypt(table.gm)
    await gm.does("add-note", text="Ключ под плитой")
    sent = await everything()
    assert [each for each in SECRETS if each in sent] == []

    await table.gm.taps("Начать сцену", on=screen)
    sent = await everything()
    assert [each for each in SECRETS if each in sent] == ["Склеп", "сыростью", "Скелет"]

    seen = []
    for _ in range(2):
        await table.gm.whispers("/damage Скелет-1 1")
        seen.append((await anya.looks())["characters"][1])
    assert seen[0] == seen[1]
    assert (seen[0]["defence"], seen[0]["sheet"]) == (None, None)
    assert (await anya.asks(f"/characters/{seen[0]['id']}")).status == 404


async def test_what_the_gm_does_off_the_scene_stays_out_of_the_group(table, gm, anya, crypt):
    lich = await gm.id_of("Лич")
    table.dice.will_roll(7, 3)

    await gm.does("check", character=lich, tuning={"stat": "will"})
    await gm.does("harm", characters=[lich, 1], amount="1к6")
    await gm.does("afflict", characters=[lich], name="Оглушение")

    assert "Лич" not in heard(table.group) + str(await anya.looks())
    assert "44/47" in table.last.text


async def test_an_edit_changes_only_what_was_changed(table, anya):
    await anya.actor.whispers("/resource Мана 10")
    mana = await anya.entry("Мира", "Мана")
    await anya.actor.whispers("/resource Мана -3")

    where = {"character": 1, "section": "resource", "entry": mana["id"]}
    await anya.does("save-entry", **where, changes={"name": "Сила", "id": 99})

    assert "Сила 7/10" in (await anya.actor.whispers("/sheet")).text
    assert (await anya.entry("Мира", "Сила"))["id"] == mana["id"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, "Название"),
        ({"name": "я" * 5000}, "Название"),
        ({"name": "Меч", "count": None}, "Количество"),
        ({"name": "Меч", "count": 1.5}, "Количество"),
        ({"name": "Меч", "weapon": True, "roll": "много"}, "Не вижу здесь кубиков"),
        ({"name": "Меч", "mechanics": [{"kind": "bonus", "value": 10**9}]}, "На сколько"),
    ],
)
async def test_a_wrong_field_is_named(anya, changes, cause):
    answer = await anya.tries("save-entry", character=1, section="item", changes=changes)

    assert answer.status == 422 and cause in answer.data["error"]


async def test_a_hidden_field_of_a_mechanic_does_not_count(anya):
    left_over = {"value": 2, "sides": 6, "scope": "toggle", "stats": ["will"]}
    changes = {"name": "Панцирь", "mechanics": [{"kind": "defence", **left_over}]}

    await anya.does("save-entry", character=1, section="trait", changes=changes)

    assert (await anya.entry("Мира", "Панцирь"))["details"] == "+2 к СЗ"
    assert anya.view["characters"][0]["defence"] == 12


async def test_undo_takes_back_the_change_that_was_shown(table, gm, anya):
    await gm.does("harm", characters=[1], amount="5")
    undo = gm.view["undo"]

    await gm.does("command", name="undo", ref=str(undo["entry"]))

    assert "5 урона" in undo["text"] and "Мастер отменяет" in table.last.text
    assert gm.view["characters"][0]["status"] == "ОЗ 47/47"
    assert (await gm.tries("command", name="undo", ref=str(undo["entry"]))).status == 422


async def test_the_group_hears_of_an_undo_of_what_it_was_told(table, gm, anya):
    await anya.does("save-entry", character=1, section="item", changes={"name": "Верёвка"})
    assert "Верёвка" in table.last.text

    await gm.does("command", name="undo")

    assert "отменяет" in table.last.text and "Верёвка" in table.last.text


async def test_a_hidden_check_shows_masked_as_a_typed_one_does(table, gm, anya, crypt):
    table.dice.will_roll(13, 13, 13)
    typed = await anya.actor.says("/roll воля скрыто")
    hidden = {"tuning": {"stat": "will"}, "hidden": True}

    done = await anya.does("check", character=1, **hidden)
    await gm.does("check", character=await gm.id_of("Лич"), **hidden)

    assert table.last is not typed and table.last.text == typed.text
    assert "13" not in done["said"]


async def test_a_hidden_npc_is_refused_like_one_that_is_not_there(gm, anya, crypt):
    ids = await gm.id_of("Лич"), 999
    for action in (
        lambda each: {"do": "check", "character": each, "tuning": {"stat": "will"}},
        lambda each: {"do": "use", "character": 1, "entry": 0, "targets": [each]},
        lambda each: {"do": "count", "character": each, "entry": 1, "by": 1},
        lambda each: {"do": "harm", "characters": [each], "amount": "1"},
        lambda each: {"do": "inspire", "characters": [each]},
        lambda each: {"do": "end-turn", "character": each},
        lambda each: {"do": "command", "name": "act", "character": each},
    ):
        hidden, missing = [(await anya.tries(**action(each))).data for each in ids]
        assert hidden == missing, action(0)


async def test_notes_and_scenes_need_no_fresh_view(table, gm, anya):
    await gm.looks()
    await table.gm.says("/damage Мира 5")

    assert (await gm.sends({"do": "new-scene", "name": "Мост"})).status == 200
    blank = {"do": "edit-scene", "scene": 1, "revision": 0, "rows": ["\u200b"]}
    blank["revision"] = (await gm.gets("/scenes/1"))["revision"]
    assert "3" in (await gm.sends(blank)).data["error"]


async def test_words_kept_from_an_earlier_view_do_not_outlive_a_sheets_hiding(table, gm, anya):
    await table.gm.says("/npc Страж C")
    seen = []
    for action in (
        {"do": "rearrange", "move": "revealed"},
        {"do": "harm", "amount": "5"},
        {"do": "rearrange", "move": "concealed"},
    ):
        waiting = asyncio.create_task(anya.asks(f"?after={(await anya.looks())['revision']}"))
        await gm.does(**action, characters=[2])
        seen.append((await waiting).data)
        assert seen[-1] == await anya.looks()

    assert "42/47" in str(seen[1]) and "42/47" not in str(seen[2])


async def test_a_secret_roll_is_neither_listed_nor_told_to_another_player(table, gm, anya, crypt):
    await table.gm.whispers("/ability Лич Вой 2к6 по области")
    table.dice.will_roll(19, 15, 12)
    await gm.does("start-fight", characters=[1, 2, 3])
    table.dice.will_roll(3, 4, 11)

    await table.gm.whispers("/use Лич Вой Мира")
    await table.gm.whispers("/roll 1d20 засада")

    views = str(await anya.looks()), str(await gm.looks())
    assert [[each in view for each in ("Лич", "Вой", "засада")] for view in views] == [
        [False] * 3,
        [True] * 3,
    ]
    assert anya.view["open"] == []


async def test_ones_own_blow_is_told_as_it_now_stands(table, gm, anya, fight):
    await anya.actor.whispers("/ability Вой 2к6 по области")
    howl = (await anya.entry("Мира", "Вой"))["id"]
    table.dice.will_roll(4, 4, 20)
    done = await anya.does("use", character=1, entry=howl, targets=[await gm.id_of("Скелет-1")])

    await gm.does(**(await gm.looks())["open"][0]["calls"][0]["action"])

    assert "8 урона" in done["said"]
    assert "8 урона" not in (await anya.looks())["open"][0]["text"]
    assert "Вой" in str(anya.view["journal"]) and "8 урона" not in str(anya.view["journal"])

    await gm.does("command", name="undo")

    assert "8 урона" in str([e for e in (await anya.looks())["journal"] if not e["isUndone"]])


async def test_a_call_that_the_game_has_gone_on_from_stops_pressing(table, anya):
    await table.gm.says("/ask все воля 12")
    table.dice.will_roll(1, 2, 3)
    pressing = []
    # A secret roll does not count, or the player could tell of it.
    for line in ("/roll 1d6", "/secret 1d6", "/roll 1d6"):
        await table.gm.says(line)
        pressing.append((await anya.looks())["open"][0]["isPressing"])

    assert pressing == [True, True, False]


@pytest.mark.parametrize("zone", [-1, 2, 10**15])
async def test_a_zone_that_is_not_there_is_refused(table, anya, fight, zone):
    await table.gm.says("/map зоны Двор, Склеп")

    assert (await anya.tries("move", character=1, to=zone)).status == 422


async def test_figures_kept_from_an_earlier_view_follow_the_sheet_and_the_fight(table, anya, fight):
    seen = [await anya.looks()]
    for line in ("/damage Мира 47", "/fight конец"):
        await table.gm.says(line)
        seen.append(await anya.looks())

    assert [each["characters"][0]["status"] for each in seen] == [
        "ОЗ 47/47",
        "ОЗ 0/47 · при смерти, осталось 3 хода",
        "ОЗ 0/47 · при смерти, есть минута, чтобы помочь",
    ]


async def test_the_last_change_is_offered_from_under_many_rolls(table, gm, anya):
    await table.gm.says("/damage Мира 5")
    for _ in range(14):
        table.dice.will_roll(10)
        await anya.actor.says("/roll лов")

    view = await gm.looks()

    assert len(view["journal"]) == 12 and "5 урона" in view["undo"]["text"]


async def test_a_blow_is_put_before_the_player_whom_it_was_aimed_at(table, anya, borya):
    await table.gm.says("/npc Страж C")
    table.dice.will_roll(15, 3, 4)

    await table.gm.says("/attack Страж Мира")

    assert [(e["isPressing"], "7 урона" in e["text"]) for e in (await anya.looks())["open"]] == [
        (True, True)
    ]
    assert (await borya.looks())["open"] == []


async def test_reinforcements_initiative_is_told_once(table, gm, anya, fight):
    await table.gm.says("/npc Страж C")
    told, guard = len(table.group.bot_messages), await gm.id_of("Страж")
    table.dice.will_roll(7)

    await gm.does("start-fight", characters=[guard])

    assert ["Страж" in each.text for each in table.group.bot_messages[told:]] == [True]


async def test_the_page_is_told_of_loot_that_stays_behind(gm, anya, crypt):
    serial = (await gm.looks())["scene"]["serial"]

    assert "не выдана" in (await gm.does("command", name="end-scene", ref=str(serial)))["said"]


async def test_an_old_panel_in_the_chat_becomes_that_of_the_scene_started_here(table, gm, crypt):
    scene = (await gm.does("new-scene", name="Брод"))["scene"]
    start = {"name": "start-scene", "ref": str(scene)}
    asked = (await gm.tries("command", **start)).data["question"]
    await gm.does("command", **start, answers={asked["key"]: asked["options"][0]["value"]})

    assert "уже не идёт" in (await table.gm.presses("Начать бой", on=crypt)).text

    assert "Идёт сцена «Брод»" in crypt.text


async def test_the_marks_of_targets_are_explained_in_the_chat(table, anya, fight):
    aim = await anya.actor.taps("Атака", on=table.last)

    assert aim.text.endswith("Выберите цель.\n🧱 — за стеной, ⚠️ — слишком далеко")


async def test_a_mark_in_a_name_is_not_explained(table, anya):
    await table.gm.says("/npc 🧱 Голем C")

    aim = await anya.actor.says("/attack")

    assert "🧱 Голем" in str(aim.buttons) and aim.text.endswith("Выберите цель.")


async def test_a_scenes_loot_is_announced_in_one_line(table, crypt):
    await table.gm.taps("Выдать добычу", on=crypt)

    assert table.last.text == "🎒 Добыча идёт в общий запас: Корона, Монеты ×30"
