import pytest

from tests.words.fixed_table import GM, KnownDice
from tests.words.lines import CARELESS_LINES, Line, read_lines
from tests.words.playing import Verdict, having, play


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def stage_options():
    return {"dice": KnownDice()}


async def test_no_careless_line_is_misread_and_few_are_asked_about(stage):
    results = await play(stage, read_lines(CARELESS_LINES))

    ordinary = [result for result in results if result.line.is_ordinary]
    misread, asked = having(Verdict.MISREAD, results), having(Verdict.ASKED, ordinary)
    summary = f"{len(misread)} misread; {len(asked)} of {len(ordinary)} ordinary lines asked about"
    report = "\n".join([summary, *map(str, misread + asked)])
    assert len(results) >= 300
    assert not misread, report
    assert len(asked) * 20 <= len(ordinary), report


async def test_a_line_is_right_only_if_it_does_all_that_it_means_and_no_more(stage):
    cases = [
        (GM, "/damage Мира 5", "Мира: takes 5", Verdict.RIGHT),
        (GM, "/damage Мира 5", "Мира: takes 5 magical", Verdict.MISREAD),
        (GM, "/damage Мира, Лиана 5", "Мира: takes 5", Verdict.MISREAD),
        (GM, "/damage Мира 5", "party: takes 5", Verdict.MISREAD),
        (GM, "/damage Мира", "Мира: takes 5", Verdict.ASKED),
        (GM, "/ask Мира воля 12 скрыто", "Мира: called will dc12", Verdict.MISREAD),
        ("Мира", "/r 2d6 скрыто", "2d6=8", Verdict.MISREAD),
        ("Мира", "/r лов 15 преим", "agility dc15", Verdict.MISREAD),
        ("Мира", "просто слова", "d20=12", Verdict.MISREAD),
        # Twice, since the table is put back in between.
        ("Мира", "/item Факел -1", "item Факел x2", Verdict.RIGHT),
        ("Мира", "/item Факел -1", "item Факел x2", Verdict.RIGHT),
    ]
    lines = [Line(speaker, text, [meaning], True) for speaker, text, meaning, _ in cases]

    results = await play(stage, lines)

    assert [result.verdict for result in results] == [verdict for *_, verdict in cases]
