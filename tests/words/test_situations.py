"""A check's words switch on the traits that they name. Мира has Дисциплина and Взлом A."""

import pytest

from handlers.parsing.situations import called_for
from rules.character import Character, Place
from rules.entries import Trait
from rules.mechanics import Kind, Mechanic, Scope
from rules.ranks import Stat
from rules.sheet import Sheet
from tests.words.fixed_table import GM

MIRA = "Мира"
WITH_IT = "12 − 2 (Воля) + 2 (Дисциплина) = 12"
WITHOUT_IT = "12 − 2 (Воля) = 10"


@pytest.mark.parametrize(
    ("situation", "topic", "applies"),
    [
        ("страх", "против страха", True),
        ("страх", "страх перед драконом", True),
        ("страх", "страж у ворот", False),
        ("страх", "без страха", False),
        ("обаяние, сочувствие", "проявить сочувствие", True),
        ("яды и болезни", "от яда", True),
        ("ослушание приказа", "ослушаться приказа", True),
        ("ослушание приказа", "приказ", True),
        ("поиск ловушек", "поиск еды", False),
        ("в темноте", "в лесу", False),
        ("traps", "a trap", True),
    ],
)
def test_what_names_a_situation(situation, topic, applies):
    mechanic = Mechanic(kind=Kind.BONUS, value=2, scope=Scope.SITUATIONAL, situation=situation)
    character = Character(1, Sheet(name="Мира"), Place())
    character.add(Trait(name="Выучка", mechanics=[mechanic]))

    assert bool(called_for(character.sheet, topic, Stat.WILL)) is applies


async def test_a_typed_check(fixed):
    for label, line in {
        "страх": WITH_IT,
        "от страха": WITH_IT,
        "дисциплина": WITH_IT,
        "«страх»": WITHOUT_IT,
        "страх, без Дисциплины": WITHOUT_IT,
    }.items():
        assert line in (await fixed.says(MIRA, f"/roll воля 12 {label}")).text, label


async def test_it_is_switched_off_before_the_roll_or_after(fixed):
    card = await fixed.says(MIRA, "/check воля 12 страх", "✓ Дисциплина", "Бросить")
    assert WITHOUT_IT in card.text

    card = await fixed.says(MIRA, "/roll воля 12 страх")
    assert (await fixed.people["Лиана"].presses("Не учитывать", on=card)).alert
    await fixed.people[MIRA].taps("Не учитывать", on=card)
    assert card.text.endswith(f"{WITHOUT_IT}\n❌ Провал")
    assert not any("Не учитывать" in label for label in card.buttons)


async def test_only_the_gm_lifts_a_penalty_after_the_roll(fixed):
    await fixed.says(MIRA, "/trait Плавание D")
    card = await fixed.people[MIRA].says("/roll тело 12 плавание")

    assert (await fixed.people[MIRA].presses("Не учитывать", on=card)).alert
    await fixed.people[GM].taps("Не учитывать", on=card)
    assert "12 + 0 (Тело) = 12" in card.text


async def test_a_call_switches_it_on_for_whoever_has_it(fixed):
    card = await fixed.says(GM, "/ask все воля 12 против страха")
    await fixed.people[MIRA].says("/r воля страх")
    await fixed.people["Лиана"].taps(
        "Бросить", on=(card := fixed.people[GM].group.bot_messages[-1])
    )

    assert (WITH_IT in card.text, "7 + 2 (Воля) = 9" in card.text) == (True, True)


async def test_it_is_switched_off_on_a_shared_card(fixed):
    card = await fixed.says(GM, "/ask все воля 12 страх")
    await fixed.people[MIRA].taps("Черты…", "✓ Дисциплина", "Бросить", on=card)

    assert WITHOUT_IT in card.text


async def test_a_proficiency_starts_a_check(fixed):
    question = await fixed.asks(MIRA, "/roll взлом 18")
    assert len(question.buttons) == len(Stat) + 1

    result = await fixed.people[MIRA].taps("Ловкость", on=question)
    assert result.text.endswith("12 + 2 (Ловкость) + 4 (Взлом) = 18\n✅ Успех")
