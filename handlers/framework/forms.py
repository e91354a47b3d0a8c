"""Running commands, and the forms that ask for what they lack."""

from typing import Any

from msgspec.structs import replace

from db.cards import Card, Spent
from db.rows import change
from game import access
from game.refusals import Refused, Why
from handlers.framework import controls, double_taps
from handlers.framework.buttons import Run, RunFor, RunOn, button, link, ticked
from handlers.framework.call import TYPED, Call, Invocation, Question, Shape
from handlers.framework.declarations import COMMANDS, Command, Where, on_button
from handlers.framework.form_card import (
    Answer,
    FormCard,
    Identify,
    Key,
    OnForm,
    StepBack,
    Submit,
    Tick,
    TurnPage,
    show,
)
from handlers.framework.refusals import BadInput, Refusal, Stale, not_your_buttons
from handlers.framework.replies import Post, Replies, Toast
from handlers.framework.request import Controls, Request
from handlers.framework.secret_lines import SecretLine, WriteSecret, take_to_private
from handlers.framework.text import code, lines
from handlers.framework.view import Personal, Screen
from locales import _

_KEYPAD_DIGITS = 7


async def run(
    request: Request, invocation: Invocation, form: Card[FormCard] | None = None
) -> Replies:
    command = COMMANDS.get(invocation.command)
    if command is None:
        raise Stale
    if command.is_secret and invocation.text.strip() and not request.is_private:
        return await take_to_private(request, invocation)
    if command.where is Where.PRIVATE and request.origin.typed_id and not request.is_private:
        return _pointer_to_private(request, command)
    _permit(request, command)
    call = Call(invocation)
    try:
        replies = await command.function(request, call)
    except Question as question:
        assert not request.game.events, "a command changed the game before it asked"
        return await _ask(request, call, question, form)
    except BadInput as error:
        if command.examples and request.origin.typed_id and form is None:
            examples = _(command.examples).split("\n")
            # The bare command would teach nothing.
            example = code(next((each for each in examples if " " in each), examples[0]))
            error.text = lines(error.text, _("For example: {example}", example=example))
        raise
    if call.spends or double_taps.is_costly(request.game.events):
        await double_taps.refuse_double_tap(request)
    if form:
        await _close(request, form)
    return replies


async def run_without_a_form(request: Request, invocation: Invocation) -> Replies:
    """For a front end that catches the `Question` and asks it in its own way."""
    command = COMMANDS[invocation.command]
    _permit(request, command)
    return await command.function(request, Call(invocation))


async def ask_who(request: Request, invocation: Invocation) -> Replies:
    """A message sent in the name of a group or a channel hides its sender; a tap does not."""
    form = await request.game.new_card(FormCard(invocation))
    text = _(
        "You are writing anonymously, and I need to know who you are. Tap the button and I will "
        "carry out /{command}.",
        command=invocation.command,
    )
    return Post(form, screen=Screen(text, [[button(_("🙋 It's me"), Identify(form.id))]]))


async def take_answer(request: Request, form: Card[FormCard], answer: str) -> Replies:
    form.state.invocation.answers[form.state.key] = answer
    return await _run_again(request, form)


def _pointer_to_private(request: Request, command: Command) -> Screen:
    view = request.view
    is_for_scenes = command.serves_scenes and view.campaign and request.player.is_master
    key = link(
        _("Open the chat"), view.link(f"scenes-{view.campaign}" if is_for_scenes else "mail")
    )
    text = _("This is done in a private chat with me: @{bot}", bot=request.origin.bot_username)
    return Screen(text, [[key]], Personal.IN_THE_GROUP)


def _permit(request: Request, command: Command) -> None:
    if command.where is Where.GROUP and request.is_private:
        raise Refusal(
            _(
                "/{command} works in a group. Add me to yours and send it there.",
                command=command.name,
            )
        )
    if command.where is Where.PRIVATE and not request.is_private:
        raise Refusal(
            _("This is done in a private chat with me: @{bot}", bot=request.origin.bot_username)
        )
    if request.game.has_left and not command.after_leaving:
        raise Refused(Why.LEFT_THE_GROUP)
    # Before any question is asked. The operation checks again for itself.
    if command.needs_campaign:
        request.game.the_campaign()
    if command.master_only and not command.serves_scenes:
        access.require_master(request.game)


@on_button(Run, in_conversation=True)
@on_button(RunFor, in_conversation=True)
@on_button(RunOn)
async def run_by_button(request: Request, press: Run | RunFor | RunOn) -> Replies:
    request.edit_target = None if press.fresh else request.edit_target
    invocation = Invocation(
        command=press.command,
        ref=press.ref,
        character=press.character if isinstance(press, RunFor) else None,
        card=press.card if isinstance(press, RunOn) else None,
    )
    return await run(request, invocation)


@on_button(WriteSecret, private_only=True)
async def go_on_in_private(request: Request, press: WriteSecret) -> Replies:
    card = await request.cards.get(press.card, SecretLine)
    invocation = card.state.invocation
    card.become(Spent())
    return await run(request, invocation)


@on_button(Identify)
async def identify(request: Request, press: Identify) -> Replies:
    form = await request.cards.get(press.card, FormCard)
    if form.row.owner_id is not None:
        raise Stale
    await change(form.row, owner_id=request.user.id)
    return await _run_again(request, form)


@on_button(Answer)
async def answer(request: Request, press: Answer) -> Replies:
    return await take_answer(request, await _pressed_form(request, press), press.value)


@on_button(Tick)
async def tick(request: Request, press: Tick) -> Replies:
    form = await _pressed_form(request, press)
    call, question = await _open_question(request, form)
    ticks = form.state.ticks or []
    if not press.value:
        form.state.ticks = [] if set(ticks) >= set(question.options) else list(question.options)
        return show(request, call, question, form, cosmetic=True)
    on = press.value not in ticks
    form.state.ticks = [*ticks, press.value] if on else [t for t in ticks if t != press.value]
    toast = Toast(ticked(question.options.get(press.value, ""), on))
    return toast, show(request, call, question, form, cosmetic=True)


@on_button(Submit)
async def submit(request: Request, press: Submit) -> Replies:
    form = await _pressed_form(request, press)
    _call, question = await _open_question(request, form)
    state = form.state
    value = ",".join(state.ticks or []) if state.digits is None else TYPED + state.digits
    if value in ("", TYPED) and not question.may_be_empty:
        raise Refused(Why.NOTHING_CHOSEN)
    return await take_answer(request, form, value)


@on_button(TurnPage)
async def turn_page(request: Request, press: TurnPage) -> Replies:
    form = await _pressed_form(request, press)
    form.state.page = press.page
    return show(request, *await _open_question(request, form), form)


@on_button(Key)
async def press_key(request: Request, press: Key) -> Replies:
    form = await _pressed_form(request, press)
    was_open, digits = form.state.digits is not None, form.state.digits or ""
    if press.key == "erase":
        digits = digits[:-1]
    elif press.key == "sign":
        digits = digits[1:] if digits.startswith("−") else f"−{digits}"
    elif press.key.isdecimal() and len(digits) <= _KEYPAD_DIGITS:
        digits += press.key[0]
    form.state.digits = digits
    shown = show(request, *await _open_question(request, form), form, cosmetic=was_open)
    return Toast(digits), shown


@on_button(StepBack)
async def step_back(request: Request, press: StepBack) -> Replies:
    form = await _pressed_form(request, press)
    if form.state.digits is None and form.state.invocation.answers:
        form.state.invocation.answers.popitem()
    elif form.state.digits is None:
        await _close(request, form)
        return None
    return await _run_again(request, form)


async def _pressed_form(request: Request, press: OnForm) -> Card[FormCard]:
    form = await request.cards.get(press.card, FormCard)
    if form.row.owner_id != request.user.id:
        raise not_your_buttons()
    if press.step != form.state.step:
        raise Stale
    return form


async def _run_again(request: Request, form: Card[FormCard]) -> Replies:
    form.state = FormCard(form.state.invocation, form.state.step + 1)
    return await run(request, form.state.invocation, form)


async def _open_question(request: Request, form: Card[FormCard]) -> tuple[Call, Question]:
    """Asks the open question again. If there is none any more, nothing is done after all."""
    command, call = COMMANDS[form.state.invocation.command], Call(form.state.invocation)
    _permit(request, command)
    try:
        await command.function(request, call)
    except Question as question:
        if question.key == form.state.key:
            return call, question
    raise Stale


async def _close(request: Request, form: Card[Any]) -> None:
    form.become(Spent())
    controls.close(request)
    if request.is_private and (draft := await request.draft()).form_card_id == form.id:
        await change(draft, form_card_id=None)


async def _ask(
    request: Request, call: Call, question: Question, form: Card[FormCard] | None
) -> Replies:
    # An answer that is no longer among the options must not be what "Back" takes away.
    call.invocation.answers.pop(question.key, None)
    form = form or await request.game.new_card(FormCard(call.invocation))
    takes_text = question.shape in (Shape.NUMBER, Shape.TEXT)
    ticks = list(question.ticked) if question.shape is Shape.MANY else None
    form.state = replace(form.state, key=question.key, takes_text=takes_text, ticks=ticks)
    shown = show(request, call, question, form)
    place = controls.place_for(request, shown.screen.personal if shown.screen else None)
    if request.is_private or place is Controls.PRIVATE:
        draft = await request.draft()
        if takes_text or draft.form_card_id == form.id:
            await change(draft, form_card_id=form.id if takes_text else None, buried=False)
    return shown
