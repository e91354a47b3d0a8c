"""Running every check, and printing what each finds as it comes."""

import asyncio
from collections.abc import AsyncIterator

from bot.database import FAILURES, why_not_opened
from bot.doctor import database, machine, telegram
from bot.doctor.findings import Finding, Verdict, fault
from bot.logs import redacted, secrets_of
from bot.settings import CannotStart, Settings
from db.inspection import inspect
from handlers.framework.text import plain
from locales import _, ngettext


async def run_doctor(settings: Settings) -> None:
    """Raises `CannotStart`, and so exits with 1, if there is something to fix."""
    faults = 0
    try:
        async for finding in _findings(settings):
            # Errors quote what a server has answered.
            text = redacted(plain(finding.text), secrets_of(settings))
            print(finding.verdict.value, text, flush=True)
            faults += finding.verdict is Verdict.FAULT
    except asyncio.CancelledError:
        raise CannotStart(_("The check was interrupted.")) from None
    if faults:
        raise CannotStart(
            ngettext("{n} thing to fix, marked [!].", "{n} things to fix, marked [!].", faults)
        )
    print(plain(_("There is nothing to fix.")))


async def _findings(settings: Settings) -> AsyncIterator[Finding]:
    is_running = False
    try:
        condition = await inspect(settings.database)
    except FAILURES as error:
        yield fault(why_not_opened(settings.database, error))
    else:
        is_running = condition.is_locked
        for finding in database.check(settings.database, condition):
            yield finding
    for finding in machine.check_disk(settings):
        yield finding
    async for finding in telegram.check(settings, is_running=is_running):
        yield finding
    yield await machine.check_pictures()
