"""The one wrapper round every handler: fetch, one transaction, replies into the outbox."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field

from telegram import Bot, Update
from telegram.error import TelegramError

from db import inbox, outbox
from db.models import Draft
from db.transaction import transaction
from db.wanted_sheets import WantedSheets
from game.refusals import Refused
from handlers.framework import controls, reply_writer, scope
from handlers.framework.buttons import CallbackData
from handlers.framework.declarations import FOLLOW_UPS, REFUSALS, Fetch
from handlers.framework.error_texts import explain
from handlers.framework.long_work import run_with_long_work
from handlers.framework.outbox_writer import Output
from handlers.framework.refusals import DoubleTap, Refusal, TelegramUnreachable
from handlers.framework.replies import Replies, Toast, flatten
from handlers.framework.request import Controls, Request, UpdateContext
from handlers.framework.updates import context_of, sender_of
from handlers.framework.view import Personal, Screen
from locales import speaking
from rules.dice import Dice
from rules.errors import Denied, RuleError

log = logging.getLogger(__name__)

Work = Callable[[Request], Awaitable[Replies]]


@dataclass
class Job:
    """One attempt at one update. PTB passes nothing back, so the output is left here."""

    update: Update
    dice: Dice
    now: float
    # Whether the sender is within their rate. Called only for an update meant for the bot.
    check_rate: Callable[[], bool]
    places: frozenset[Controls]
    sheets: WantedSheets | None = None
    draft: Draft | None = None
    is_restored: bool = False
    handled: bool = False
    refused: bool = False
    # The update had been committed before, so its replies are in the outbox already.
    repeated: bool = False
    has_timer: bool = False
    error: BaseException | None = None
    output: Output = field(default_factory=Output)


current_job: ContextVar[Job] = ContextVar("current_job")


@dataclass(frozen=True)
class Task:
    """What a PTB handler wants done, and at which table."""

    work: Work
    fetch: Fetch | None = None
    as_master: bool = False
    press: CallbackData | None = None
    card_id: int | None = None
    # Exempt from the rate limit: Telegram reports it by itself, and nobody has sent it.
    unlimited: bool = False


async def perform(bot: Bot, task: Task) -> None:
    job = current_job.get()
    try:
        if not (task.unlimited or job.check_rate()):
            return await settle(job)
        if task.fetch:
            # A missing sheet would mean asking Telegram again.
            job.sheets = None
        fetched = await _fetch(task, job.update, bot)

        async def work(request: Request) -> Replies:
            request.fetched = fetched
            return await task.work(request)

        await run_with_long_work(lambda: _attempt(job, task, work))
    except (Refusal, RuleError, DoubleTap, TelegramUnreachable) as refusal:
        job.refused = True
        await _refuse(job, task, refusal)


async def settle(job: Job, error: Exception | None = None, *, keep_payload: bool = False) -> None:
    """Finishes an update that changes nothing, telling its sender why if there is a reason."""
    update = job.update
    async with transaction():
        job.repeated = not await inbox.claim(update.update_id, keep_payload=keep_payload)
        if error and not job.repeated and update.effective_message:
            origin = context_of(update, job.now, job.dice, job.places)
            request = await scope.open_request(
                origin, sender_of(update), campaign_id=None, sheets=job.sheets
            )
            with speaking(request.here.language):
                text = explain(error)
            await _note_scrolling(job, origin)
            toast = Toast(text, alert=not isinstance(error, DoubleTap))
            reply = toast if origin.pressed_id else Screen(text, personal=Personal.ANYWHERE)
            await controls.close_if_stale(request, error)
            job.output = await reply_writer.write(request, reply)
    job.handled = True


async def conclude(request: Request, replies: Replies) -> Output:
    """Runs the follow-ups, saves the game and writes the outbox."""
    everything = list(flatten(replies))
    request.game.settle_turns()
    for _order, follow_up in FOLLOW_UPS:
        everything += flatten(await follow_up(request))
    await request.game.commit()
    return await reply_writer.write(request, everything)


async def _refuse(job: Job, task: Task, refusal: Exception) -> None:
    reason = refusal.reason if isinstance(refusal, Denied) else None
    cause = refusal.why if isinstance(refusal, Refused) else reason
    if cause and (answer := REFUSALS.get(cause)):
        # The table may have changed since the attempt, and then the plain words will do.
        with suppress(Refusal, RuleError):
            await _attempt(job, task, lambda request: answer(request, refusal))
            return
    await settle(job, refusal)


async def _attempt(job: Job, task: Task, work: Work) -> None:
    origin = context_of(
        job.update,
        job.now,
        job.dice,
        job.places,
        scrolled_away=bool(job.draft and job.draft.buried),
    )
    async with transaction():
        if not await inbox.claim(job.update.update_id):
            job.repeated = job.handled = True
            return
        campaign_id: int | None = scope.FOCUS
        if origin.is_private and task.press:
            campaign_id = await scope.campaign_of(task.press)
        elif origin.is_private and task.card_id:
            campaign_id = await scope.campaign_of_card(task.card_id)
        sender = sender_of(job.update)
        request = await scope.open_request(
            origin, sender, as_master=task.as_master, campaign_id=campaign_id, sheets=job.sheets
        )
        await _note_scrolling(job, origin)
        released = await outbox.release(origin.chat_id) if origin.is_private else []
        with speaking(request.here.language):
            output = await conclude(request, await work(request))
        output.items[:0] = released
    job.output, job.handled = output, True
    job.has_timer = bool(request.game.campaign and request.game.campaign.alarm)


async def _note_scrolling(job: Job, origin: UpdateContext) -> None:
    """A typed message pushes the open question up the chat."""
    if job.draft and origin.typed_id and not job.draft.buried:
        await Draft.filter(id=job.draft.id).update(buried=True)


async def _fetch(task: Task, update: Update, bot: Bot) -> object:
    try:
        return await task.fetch(update, bot) if task.fetch else None
    except TelegramError as error:
        log.warning("Could not fetch for update %d: %s", update.update_id, error)
        raise TelegramUnreachable from error
