"""What the Mini App is given by the process that serves it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from telegram import Bot

from db.outbox import Queued
from rules.dice import Dice
from webapp.memo import Words


@dataclass(frozen=True, kw_only=True)
class Host:
    bot: Bot
    dice: Dice
    now: Callable[[], float]
    # Takes what an action has written to the outbox. A standby leaves it to the leader.
    on_commit: Callable[[list[Queued]], None]
    # Whether updates from Telegram are queueing up.
    is_busy: Callable[[], bool]
    # Returns once no update is being handled.
    until_idle: Callable[[], Awaitable[None]]
    words: Words = field(default_factory=Words)
