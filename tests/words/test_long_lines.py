"""A line as long as Telegram allows is read, or refused by name, in bounded work."""

import pytest

from handlers.framework.arguments import Arguments
from rules.character import Character
from tests.words.fixed_table import GM

TOO_MANY = "Слишком много имён, чисел и знаков в одной команде: предел — 200."
STORY = (
    "прыгаю через яму (широкую, с кольями на дне) — и хватаюсь за какой-то корень у самого края, "
    "пока стража кричит «стой!» где-то позади, а все остальные бегут дальше по тёмному коридору. "
)


@pytest.mark.parametrize(
    ("command", "piece"),
    [
        ("/ask", "+1"),
        ("/ask", "("),
        ("/check Мира", "["),
        ("/damage", "Мира "),
        ("/damage", "всем оркам, "),
        ("/damage", "Мире 5, "),
        ("/inspire", "("),
        ("/item", "Мира "),
        ("/item Мира", "+1"),
    ],
)
async def test_a_line_of_nothing_but_terms_is_refused(fixed, command, piece):
    answer = await fixed.asks(GM, f"{command} {piece * (3900 // len(piece))}")
    assert TOO_MANY in answer.text


async def test_two_hundred_terms_are_read_and_one_more_is_not(fixed):
    assert "= 213" in (await fixed.says("Мира", "/r лов" + " +1" * 199)).text
    assert TOO_MANY in (await fixed.asks("Мира", "/r лов" + " +1" * 200)).text


async def test_the_longest_story_is_still_a_label(fixed):
    answer = await fixed.says("Мира", "/r d20 " + STORY * (3990 // len(STORY)))
    assert (fixed.stage.dice.thrown, answer.text[0]) == ([20], "🎲")


async def test_any_marks_may_stand_in_quotes(fixed):
    await fixed.says("Мира", f"/r d20 «{'(+1' * 1300}»")
    assert fixed.stage.dice.thrown == [20]


def test_looking_ahead_does_not_read_the_whole_of_a_run():
    assert Arguments("(" * 4000).next_word() == "(" * 80


async def test_naming_a_kind_does_not_compare_each_copy_with_every_other(fixed, monkeypatch):
    gm, compared, equals = fixed.people[GM], [], Character.__eq__
    await gm.says("/npc Крыса x150 C")
    monkeypatch.setattr(Character, "__eq__", lambda *pair: compared.append(1) or equals(*pair))
    assert "Крыса-7 получает 5" in (await gm.says("/damage крысе 7 5")).text
    assert "Крыса-1 получает 1" in (await gm.says("/damage всем крысам, всем крысам 1")).text
    assert len(compared) < 1000
