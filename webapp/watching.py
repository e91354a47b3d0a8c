"""Waking the pages that wait for their campaign to change.

The revisions are asked of the database, so it works in any process and behind a pooler.
"""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass

from db.models import Campaign
from db.transaction import is_outage
from webapp import limits
from webapp.host import Host
from webapp.reading import Reading
from webapp.views.table import table_json

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.1
# Proxies cut a request that is silent for much longer.
_WAIT_SECONDS = 25
# For this long, pages are drawn only between updates. Then they wait no more.
_GIVE_WAY_SECONDS = 0.25
# While the chat is behind, drawing takes no more than a tenth of the time.
_REST_WHEN_BUSY = 9
# Readings mostly wait for the database, whose connections the chat needs too.
_AT_ONCE = 2


@dataclass(eq=False)
class _Page:
    person: int
    revision: int
    answer: asyncio.Future[bytes]


class Watcher:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._pages: dict[int, set[_Page]] = {}
        self._someone_waits = asyncio.Event()
        self._looked_at = 0.0
        # By a campaign, a person and the revision that they were sent: their language.
        self._sent: dict[tuple[int, int, int], str] = {}

    def take_seat(self, campaign_id: int, person: int, revision: int) -> str | None:
        """Their language if they have just been sent this revision, and so were a member at it.

        It spares a query. Whoever has been removed since finds another revision, and is refused.
        """
        return self._sent.pop((campaign_id, person, revision), None)

    async def next_view(self, campaign_id: int, person: int, revision: int) -> bytes | None:
        """As soon as the revision is another. None if it has stayed the same for long."""
        page = _Page(person, revision, asyncio.get_running_loop().create_future())
        self._pages.setdefault(campaign_id, set()).add(page)
        self._someone_waits.set()
        try:
            with suppress(TimeoutError):
                return await asyncio.wait_for(page.answer, _WAIT_SECONDS)
            return None
        finally:
            self._pages[campaign_id].discard(page)
            if not self._pages[campaign_id]:
                del self._pages[campaign_id]

    async def run(self) -> None:
        while True:
            await self._someone_waits.wait()
            await asyncio.sleep(self._looked_at + _LOOK_SECONDS - time.monotonic())
            self._looked_at = time.monotonic()
            if not self._pages:
                self._someone_waits.clear()
                continue
            try:
                await self._look()
            except Exception as error:
                if not is_outage(error):
                    log.exception("The open pages could not be brought up to date")

    async def _look(self) -> None:
        watched = [*self._pages]
        running = Campaign.filter(id__in=watched, chat_id__isnull=False)
        revisions = dict(await running.values_list("id", "revision"))
        changed = [each for each in watched if self._behind(each, revisions.get(each))]
        while changed:
            await self._give_way()
            is_busy, started = self._host.is_busy(), time.process_time()
            count = 1 if is_busy else _AT_ONCE
            batch, changed = changed[:count], changed[count:]
            await asyncio.gather(
                *(self._answer(e, self._behind(e, revisions.get(e))) for e in batch)
            )
            if is_busy:
                await asyncio.sleep(_REST_WHEN_BUSY * (time.process_time() - started))

    async def _give_way(self) -> None:
        """An update awaits the database many times, and would wait for a drawing at each."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._looked_at + _GIVE_WAY_SECONDS - time.monotonic()):
                await self._host.until_idle()

    def _behind(self, campaign_id: int, revision: int | None) -> list[_Page]:
        return [each for each in self._pages.get(campaign_id, ()) if each.revision != revision]

    async def _answer(self, campaign_id: int, pages: list[_Page]) -> None:
        """One table's failure is its own pages' to hear of."""
        reading = None
        for page in pages:
            view: bytes | Exception
            try:
                reading = reading or await Reading.of_campaign(self._host, campaign_id)
                await self._give_way()
                view = table_json(reading, page.person)
                self._note_sent(reading, page.person)
            except Exception as error:
                view = error
            if not page.answer.done():
                if isinstance(view, bytes):
                    page.answer.set_result(view)
                else:
                    page.answer.set_exception(view)
            await asyncio.sleep(0)

    def _note_sent(self, reading: Reading, person: int) -> None:
        if len(self._sent) >= limits.OPEN_IN_ALL:
            # Most are of pages that have been closed.
            self._sent.clear()
        game = reading.game_of(person)
        self._sent[game.the_campaign().id, person, reading.revision] = game.user.language
