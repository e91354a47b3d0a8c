"""Logs when things go wrong. Every test of a process also checks its log as it ends."""

import logging

from bot.logs import RedactingFormatter
from tests.faults.process import TOKEN, LiveStage, query


def test_secrets_and_the_values_in_a_librarys_record_are_left_out():
    def written(name, message, *values):
        record = logging.LogRecord(name, logging.ERROR, "", 0, message, values, None)
        return RedactingFormatter(["123:token", ""]).format(record).partition("ERROR ")[2]

    assert written("bot.intake", "No answer from %s", "/bot123:token/") == "No answer from /bot***/"
    assert written("telegram.ext", "Cannot parse %s", "Мира") == "Cannot parse …"
    assert written("asyncio", "A task failed\nValueError('Мира')") == "A task failed"


async def test_a_failure_is_logged_by_place_and_kind_but_never_quotes_a_player(tmp_path):
    async with LiveStage(f"sqlite://{tmp_path}/game.sqlite3", tmp_path) as stage:
        bot = await stage.start_bot()
        table = await stage.table()
        anya = await table.player("Мира")
        quoting = 'Bad Request: can\'t parse entities: Unsupported start tag "Мира"'
        stage.telegram.fail_next("sendMessage", 400, description=quoting)
        await anya.says("/sheet")
        await query(
            stage.database_url,
            "UPDATE characters SET sheet = replace(sheet, '\"C\"', '\"Мира\"')",
        )
        await anya.says("/roll ловкость тайный замысел")

    assert "parse entities" in bot.log
    assert "set aside" in bot.log
    assert "ValidationError" in bot.log
    assert [word for word in ("Мира", "тайный", TOKEN) if word in bot.log] == []
