"""Firing the turn timers. Their deadlines are in the database, so they survive a restart."""

import asyncio
import logging
from functools import partial

from telegram import Bot

from bot.clock import Clock
from bot.outbound.delivery import Delivery
from bot.retry import retry_on_outage
from db.models import Campaign
from handlers.features.combat.timer import ring
from handlers.framework.adapter import Job
from rules.dice import Dice

log = logging.getLogger(__name__)


class TurnTimers:
    def __init__(self, bot: Bot, dice: Dice, clock: Clock, delivery: Delivery) -> None:
        self._bot, self._dice, self._clock, self._delivery = bot, dice, clock, delivery
        self._changed = asyncio.Event()
        self._waiting = False

    @property
    def busy(self) -> bool:
        return self._changed.is_set() or not self._waiting

    def on_commit(self, job: Job) -> None:
        # A commit whose answer was lost may have set a deadline too.
        if job.has_timer or job.repeated:
            self.look_again()

    def look_again(self) -> None:
        self._changed.set()

    async def run(self) -> None:
        while True:
            self._changed.clear()
            campaign = await retry_on_outage(_earliest)
            pause = campaign.alarm - self._clock.now() if campaign and campaign.alarm else None
            if campaign and pause is not None and pause <= 0:
                await self._fire(campaign.id)
                continue
            self._waiting = True
            await self._clock.wait(self._changed, pause)
            self._waiting = False

    async def _fire(self, campaign_id: int) -> None:
        attempt = partial(ring, campaign_id, self._clock.now(), self._dice, self._bot.username)
        try:
            self._delivery.accept((await retry_on_outage(attempt)).items)
        except Exception:
            log.exception("The turn timer of campaign %d failed and is stopped", campaign_id)
            await retry_on_outage(lambda: Campaign.filter(id=campaign_id).update(alarm=None))


async def _earliest() -> Campaign | None:
    return await Campaign.filter(alarm__isnull=False).order_by("alarm").first()
