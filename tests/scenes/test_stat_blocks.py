"""NPCs from a GM's notes."""

import re
import tomllib
from pathlib import Path

import pytest

from handlers.parsing.sheets.stat_blocks import read_stat_blocks
from rules.ranks import Stat

CASES = tomllib.loads((Path(__file__).parent / "stat_blocks.toml").read_text(encoding="utf-8"))
PACK = """Волк x2 (ранг D, 20 ОЗ, СЗ 11)
Укус 1к6+1

Вожак — важный
Тело B, Ловкость A, Разум E, Интуиция B, Воля C, Влияние C
Скорость 8 м
Способности:
- Вой: стая свирепеет и получает +2 к урону на 2 раунда"""


def facts(block):
    sheet, given = block.sheet(with_proposals=True), block.figures.numbers
    dice = (re.match(r"([0-9]*)(d[0-9]+)", e.roll) for e in sheet.items if e.weapon and e.roll)
    found = {
        "name": sheet.name,
        "count": block.count > 1 and block.count,
        "body": (block.figures.rank or Stat.BODY in block.reading.ranks) and sheet.ranks[Stat.BODY],
        "hp": "hp" in given and sheet.max_hp,
        "defence": "defence" in given and sheet.defence,
        "weapons": sorted((each[1] or "1") + each[2] for each in dice),
    }
    return {key: value for key, value in found.items() if value}


@pytest.mark.parametrize("case", CASES["case"], ids=lambda case: case["npcs"][0]["name"])
def test_notes_as_people_write_them(case):
    blocks, _others = read_stat_blocks(case["text"])

    assert [facts(each) for each in blocks] == case["npcs"]


async def test_several_come_to_the_table_with_the_gms_own_figures(table):
    gm = table.gm
    read = await gm.whispers(f"/npc {PACK}")
    assert "Волк ×2 · ранг D · ОЗ 20 · СЗ 11\n• Укус — оружие; урон d6 + 1" in read.text
    assert "⭐ Вожак · B A E B C C · ОЗ 72 · СЗ 16 · 8 м" in read.text
    assert "Волк" not in (await gm.whispers("/party")).text

    await gm.taps("Принять", "Вывести на сцену", on=read)

    sheet = (await gm.whispers("/sheet Волк-2")).text
    assert "ОЗ 20/20" in sheet and "СЗ 11" in sheet
    assert "+2 к урону" in (await gm.whispers("/ability Вожак")).text


async def test_mechanics_in_a_description_wait_for_a_yes(table):
    gm = table.gm
    await gm.taps("Оставить текстом", "Вывести на сцену", on=await gm.whispers(f"/npc {PACK}"))

    await gm.whispers("/export Вожак")

    assert b'"effect": null' in gm.last.document


async def test_a_collection_is_filled_with_no_campaign_and_serves_any(stage):
    gm = stage.person("Галя")
    kept = await gm.taps("Принять", on=await gm.whispers(f"/npc {PACK}"))
    assert "Сохранено: Волк, Вожак" in kept.text

    table = await stage.table(gm=gm)
    await table.gm.says("/npc Волк x3")

    assert "ОЗ 20/20" in (await gm.whispers("/sheet Волк-3")).text


async def test_a_missing_rank_is_asked_for_and_a_stray_figure_is_pointed_out(table):
    asked = await table.gm.whispers("/npc Гуль\nОЗ 30\nесли сыт, то СЗ 14")
    assert asked.text == "Гуль: какой ранг?"

    read = await table.gm.taps("B", on=asked)

    assert "просто описанием:\n• если сыт, то СЗ 14" in read.text
    assert "Гуль · ранг B · ОЗ 30 · СЗ 14" in read.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ОЗ 20\nСЗ 12", "Не вижу здесь NPC"),
        ("Крыса x0 E, ОЗ 2", "ноль"),
        ("Крыса x999 E, ОЗ 2", "200"),
        ("\n".join(f"Крыса-{n} E, ОЗ 2" for n in range(41)), "40 NPC"),
    ],
    ids=["nameless", "none", "copies", "blocks"],
)
async def test_what_cannot_be_read_is_refused_with_its_cause(table, text, cause):
    assert cause in (await table.gm.whispers(f"/npc {text}")).text


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Стражник C, союзник, ОЗ 30", "Стражник · ранг C · ОЗ 30 · СЗ 10 · Союзник"),
        ("Убийца B, в засаде, ОЗ 40", "Убийца · ранг B · ОЗ 40 · СЗ 14 · за сценой"),
        ("Вор D ОЗ 12 скрыто", "Вор · ранг D · ОЗ 12 · СЗ 6 · за сценой"),
        ("Вор D, за сценой, Степень Защиты 9", "Вор · ранг D · ОЗ 26 · СЗ 9 · за сценой"),
        ("Капитан B, человек, 40 ОЗ, СЗ 12", "Капитан · ранг B · ОЗ 40 · СЗ 12"),
        ("Волк x2 D", "Волк ×2 · ранг D · ОЗ 26 · СЗ 6"),
        ("Орк C\nТопор +5, 1к12+3", "• «Топор +5» — оружие; урон d12 + 3"),
        ("Орк C\nСкорость: 30 футов", "• Скорость: 30 футов"),
    ],
)
async def test_an_answer_to_the_buttons_question_is_read_whole(table, typed, read):
    await table.gm.whispers("/npc")

    assert read in (await table.gm.whispers(typed)).text


async def test_one_in_ambush_stays_off_the_scene(table):
    asked = await table.gm.whispers("/npc Убийца B, в засаде, ОЗ 40")

    await table.gm.taps("Принять", "Вывести на сцену", on=asked)

    assert "Убийца" not in (await table.gm.says("/party")).text
