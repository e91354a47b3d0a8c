"""A form's state and buttons, and drawing its question."""

from markupsafe import Markup

from db.cards import Card, CardState
from handlers.framework.buttons import OnCard, Page, Row, back, button, grid, ticked
from handlers.framework.call import Call, Invocation, Question, Shape
from handlers.framework.declarations import COMMANDS
from handlers.framework.replies import Post
from handlers.framework.request import Request
from handlers.framework.text import bold, italic, lines
from handlers.framework.view import Personal, Screen
from locales import _

_OPTIONS_A_PAGE = 24


class FormCard(CardState, tag="form"):
    invocation: Invocation
    # Rises with every question, so that a double tap cannot answer the next one.
    step: int = 0
    key: str = ""
    takes_text: bool = False
    page: int = 0
    ticks: list[str] | None = None
    # What has been tapped on the keypad, while it is open.
    digits: str | None = None


class OnForm(OnCard, frozen=True):
    step: int


class Answer(OnForm, frozen=True, tag="fa"):
    value: str


class Tick(OnForm, frozen=True, tag="ft"):
    # Empty for all of them, or for none once all are ticked.
    value: str


class Submit(OnForm, frozen=True, tag="fs"):
    pass


class TurnPage(OnForm, frozen=True, tag="fp"):
    page: int


class Key(OnForm, frozen=True, tag="fk"):
    key: str


class StepBack(OnForm, frozen=True, tag="fb"):
    pass


class Identify(OnCard, frozen=True, tag="fi"):
    pass


def show(
    request: Request, call: Call, question: Question, form: Card[FormCard], cosmetic: bool = False
) -> Post:
    state = form.state
    if state.digits is not None:
        text = lines(question.prompt, "", bold(state.digits or "…"))
        rows = _keypad(form, negative=question.negative)
    else:
        text = lines(question.prompt, _hint(request, question))
        rows = _options(form, question)
    if state.digits is not None or state.invocation.answers:
        rows.append([back(StepBack(form.id, state.step))])
    else:
        cancel = button(_("✖ Cancel"), StepBack(form.id, state.step))
        rows.append([back(call.back) if call.back else cancel])
    screen = Screen(text, rows, _how_personal(request, call, question))
    return Post(form, screen=screen, cosmetic=cosmetic)


def _how_personal(request: Request, call: Call, question: Question) -> Personal | None:
    if question.shape is Shape.TEXT:
        # Its answer is a reply, which needs a message that stays.
        return None
    is_a_menu = call.bare and COMMANDS[call.invocation.command].same_in_private
    return Personal.ANYWHERE if is_a_menu and request.origin.pressed_id else Personal.IN_THE_GROUP


def _hint(request: Request, question: Question) -> Markup | None:
    if question.shape is not Shape.TEXT or request.is_private:
        return None
    return italic(_("To type your own, reply to this message."))


def _options(form: Card[FormCard], question: Question) -> list[Row]:
    card, step, ticks = form.id, form.state.step, form.state.ticks
    page = Page.of(list(question.options.items()), form.state.page, _OPTIONS_A_PAGE)
    buttons = [
        button(label, Answer(card, step, key))
        if ticks is None
        else button(ticked(label, key in ticks), Tick(card, step, key))
        for key, label in page.items
    ]
    if question.shape is Shape.NUMBER:
        # Words would be cut off in a row of five.
        rows = grid((each for each in buttons if len(each.text) <= 7), question.columns)
        other = button(_("Another number…"), Key(card, step, "open"))
        return rows + grid([*(each for each in buttons if len(each.text) > 7), other], 2)
    rows = grid(buttons, question.columns)
    rows.append(page.turner(lambda number: TurnPage(card, step, number)))
    if ticks is not None:
        label = _("None") if set(ticks) >= set(question.options) else _("All")
        everyone = button(label, Tick(card, step, "")) if len(question.options) > 3 else None
        rows.append([everyone, button(_("Done"), Submit(card, step), "primary")])
    return rows


def _keypad(form: Card[FormCard], *, negative: bool) -> list[Row]:
    card, step = form.id, form.state.step
    rows = grid((button(digit, Key(card, step, digit)) for digit in "1234567890"), 5)
    sign = button("±", Key(card, step, "sign")) if negative else None
    done = button(_("Done"), Submit(card, step), "primary")
    return [*rows, [sign, button("⌫", Key(card, step, "erase")), done]]
