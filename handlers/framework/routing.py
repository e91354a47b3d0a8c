"""PTB's handlers, built from the declarations."""

import re
import warnings
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias

from telegram import Message, Update
from telegram.ext import (
    BaseHandler,
    CallbackContext,
    CallbackQueryHandler,
    ChatMemberHandler,
    ConversationHandler,
    MessageHandler,
    filters,
)
from telegram.warnings import PTBUserWarning

from game.refusals import Refused, Why
from handlers.framework import double_taps, forms, scope, typed_answers
from handlers.framework.adapter import Task, current_job, perform
from handlers.framework.buttons import RunFor, unpack
from handlers.framework.declarations import (
    BUTTONS,
    COMMANDS,
    LISTENERS,
    ButtonAction,
    Command,
    Listener,
)
from handlers.framework.form_card import OnForm
from handlers.framework.refusals import Stale, not_understood
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.typed_commands import CommandReader
from handlers.framework.updates import invocation_of
from rules.errors import Denied, Reason

Context: TypeAlias = CallbackContext[Any, Any, Any, Any]
Handler: TypeAlias = BaseHandler[Update, Any, object]

ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member")
_ANSWERING = "answering"
_NEW = filters.UpdateType.MESSAGE & (filters.ChatType.PRIVATE | filters.ChatType.GROUPS)
# PTB would also run an edited or forwarded command, and editing /roll would roll again.
_TYPED = _NEW & ~filters.FORWARDED


class _HasCommand(filters.MessageFilter):
    """PTB's `CommandHandler` sees no captions, and only what Telegram has marked as a command."""

    def __init__(
        self, reader: CommandReader, wanted: Callable[[Command | None], bool] = lambda _any: True
    ) -> None:
        super().__init__()
        self._reader, self._wanted = reader, wanted

    def filter(self, message: Message) -> bool:
        typed = self._reader.read(message)
        return typed is not None and self._wanted(typed.command)


class _Restore(BaseHandler[Update, Any, object]):
    """Sets the conversation's state from the draft's row: PTB's own moves even if a commit fails.

    The conversation is in two groups. In the first this takes every update, and in the second none.
    """

    def check_update(self, update: object) -> bool:
        return not current_job.get().is_restored


def build() -> dict[int, list[Handler]]:
    """PTB's groups, each with its handlers in the order in which they are tried."""
    reader = CommandReader(each for each in COMMANDS.values() if each.topic)
    no_command = _NEW & ~_HasCommand(reader)
    answers = no_command & ((filters.TEXT & ~filters.COMMAND) | filters.PHOTO)
    inside = [_command_handler(reader, in_conversation=True)]
    outside = [_command_handler(reader, in_conversation=False)]
    states: dict[object, list[Handler]] = {
        _ANSWERING: [MessageHandler(answers, _callback(_answer_task))]
    }
    for tag, action in BUTTONS.items():
        handler: Handler = CallbackQueryHandler(
            _callback(partial(_button_task, action)), pattern=re.compile(f"{tag}(:|$)")
        )
        (inside if action.in_conversation else outside).append(handler)
    for listener in sorted(LISTENERS, key=_precedence):
        callback = _callback(partial(_listener_task, listener))
        if listener.matches is None:
            handler = ChatMemberHandler(callback)
        else:
            handler = MessageHandler(no_command & listener.matches, callback)
        for step in listener.steps:
            states.setdefault(step, []).append(handler)
        if not listener.steps:
            outside.append(handler)

    async def restore(_update: Update, _context: Context) -> object:
        job = current_job.get()
        job.is_restored, draft = True, job.draft
        state = (_ANSWERING if draft.form_card_id else draft.step) if draft else ""
        return state if state in states else ConversationHandler.END

    with warnings.catch_warnings():
        # It warns that buttons are tracked by chat and not by message, which is what we want.
        warnings.simplefilter("ignore", PTBUserWarning)
        conversation = ConversationHandler(
            [_Restore(restore), *inside], states, [], allow_reentry=True, per_user=False
        )
    last: list[Handler] = [
        CallbackQueryHandler(_callback(lambda _update: Task(_refuse_unknown_button))),
        MessageHandler(_TYPED & filters.ChatType.GROUPS & filters.REPLY & answers, _reply_in_group),
        MessageHandler(
            _TYPED & (_HasCommand(reader) | (filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL)),
            _callback(lambda _update: Task(_refuse_stray_message)),
        ),
    ]
    return {0: [conversation], 1: [conversation, *outside, *last]}


def _precedence(listener: Listener) -> tuple[bool, list[str]]:
    """By the feature's name, so that it does not depend on which was imported first."""
    return not listener.first, listener.function.__module__.split(".")[:3]


def _callback(plan: Callable[[Update], Task]) -> Callable[[Update, Context], Any]:
    async def callback(update: Update, context: Context) -> int:
        await perform(context.bot, plan(update))
        # Nothing is kept in memory from one update to the next.
        return ConversationHandler.END

    return callback


def _command_handler(reader: CommandReader, *, in_conversation: bool) -> Handler:
    def is_wanted(command: Command | None) -> bool:
        return command is not None and command.in_conversation is in_conversation

    run = _callback(partial(_command_task, reader))
    return MessageHandler(_TYPED & _HasCommand(reader, is_wanted), run)


def _command_task(reader: CommandReader, update: Update) -> Task:
    typed = reader.read(update.message) if update.message else None
    assert update.message and typed and typed.command
    command = typed.command
    invocation = invocation_of(update.message, command.name, typed.arguments)

    def work(request: Request) -> Awaitable[Replies]:
        return (forms.run if request.user.id else forms.ask_who)(request, invocation)

    return Task(work, as_master=command.master_only)


def _button_task(action: ButtonAction, update: Update) -> Task:
    assert update.callback_query
    press = unpack(update.callback_query.data or "", action.kind)
    if press is None:
        return Task(_refuse_unknown_button)

    async def work(request: Request) -> Replies:
        if not request.user.id or (action.private_only and not request.is_private):
            raise Stale
        await scope.check_press(request, press, when_archived=action.when_archived)
        if request.game.has_left and not isinstance(press, RunFor | OnForm):
            raise Refused(Why.LEFT_THE_GROUP)
        if action.master_only and not request.player.is_master:
            raise Denied(Reason.MASTER_ONLY)
        if action.spends:
            await double_taps.refuse_double_tap(request)
        if not isinstance(press, OnForm):
            await typed_answers.close_question_on_leaving(request, current_job.get().draft)
        return await action.function(request, press)

    return Task(work, action.fetch, press=press)


def _listener_task(listener: Listener, update: Update) -> Task:
    from_telegram = not update.message or bool(filters.StatusUpdate.ALL.check_update(update))
    return Task(
        lambda request: listener.function(request, update), listener.fetch, unlimited=from_telegram
    )


def _answer_task(update: Update) -> Task:
    message, draft = update.message, current_job.get().draft
    assert message and draft
    return Task(
        lambda request: typed_answers.answer_in_private(request, message, draft),
        card_id=draft.form_card_id,
    )


async def _reply_in_group(update: Update, context: Context) -> None:
    message = update.message
    assert message and message.reply_to_message
    author = message.reply_to_message.from_user
    if author and author.id == context.bot.id:
        await perform(
            context.bot, Task(lambda request: typed_answers.answer_in_group(request, message))
        )


async def _refuse_unknown_button(_request: Request) -> Replies:
    raise Stale


async def _refuse_stray_message(_request: Request) -> Replies:
    raise not_understood()
