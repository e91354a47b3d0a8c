"""Typed answers to a form: the next message in private, or a reply to the form in a group."""

from typing import Any

from telegram import Message

from db.cards import Card
from db.models import Draft
from db.rows import change
from handlers.framework import forms
from handlers.framework.call import PHOTO, TYPED
from handlers.framework.form_card import FormCard
from handlers.framework.replies import Replies, TakeDown
from handlers.framework.request import EditTarget, Request
from handlers.framework.view import Screen
from locales import _
from rules.limits import Limit
from rules.words import visible


async def answer_in_private(request: Request, message: Message, draft: Draft) -> Replies:
    form = await request.cards.find(draft.form_card_id, FormCard)
    if form is None or form.row.campaign_id != request.game.campaign_id:
        await change(await request.draft(), form_card_id=None)
        return Screen(_("That question is no longer open."))
    moved = None if await keep_in_sight(request, message, form) else TakeDown(form)
    return moved, await forms.take_answer(request, form, _answer(message))


async def answer_in_group(request: Request, message: Message) -> Replies:
    assert message.reply_to_message
    form = await request.cards.shown_in(
        message.chat_id, message.reply_to_message.message_id, FormCard
    )
    shown = await form.message_in(message.chat_id) if form else None
    if not (shown and form and form.state.takes_text and form.row.owner_id == request.user.id):
        return None
    if form.row.campaign_id != request.game.campaign_id:
        return None
    request.edit_target = EditTarget(shown.message_id, shown.id)
    return await forms.take_answer(request, form, _answer(message))


async def keep_in_sight(request: Request, message: Message, card: Card[Any]) -> bool:
    """Lets the answer replace the question, unless that has been pushed off the screen."""
    await change(await request.draft(), buried=False)
    shown = await card.message_in(message.chat_id)
    short = message.text is not None and len(message.text) <= Limit.NAME.maximum
    if shown and short and not request.origin.scrolled_away:
        request.edit_target = EditTarget(shown.message_id, shown.id)
    return request.edit_target is not None


async def close_question_on_leaving(request: Request, draft: Draft | None) -> None:
    """A tap that replaces a question's message means that it will not be answered."""
    form = await request.cards.find(draft.form_card_id if draft else None, FormCard)
    shown = await form.message_in(request.origin.chat_id) if form else None
    if shown and shown.message_id == request.origin.pressed_id:
        await change(await request.draft(), form_card_id=None)


def _answer(message: Message) -> str:
    if message.photo:
        return f"{PHOTO}{message.photo[-1].file_id}\n{visible(message.caption or '')}"
    return TYPED + visible(message.text or "")
