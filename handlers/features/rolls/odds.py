"""/odds: exact chances."""

from msgspec.structs import replace

from game.refusals import Refused, Why
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, labelled, lines, number, signed
from handlers.framework.view import Screen
from handlers.parsing import people
from handlers.parsing.checks import read_check
from handlers.presentation.rolls.toggle_rows import advantage_warning
from handlers.presentation.terms import DIFFICULTIES, percent
from locales import N_, _
from rules import rolling
from rules.checks import Edge

_MODES = {
    Edge.NONE: N_("Plain"),
    Edge.ADVANTAGE: N_("With Advantage"),
    Edge.DISADVANTAGE: N_("With Disadvantage"),
}


@command(
    "odds",
    topic=Topic.DICE,
    summary=N_("the exact chances of a check"),
    examples=N_("/odds +2 15\n/odds agility dc A"),
)
async def odds(request: Request, call: Call) -> Replies:
    view = request.view
    known = [each for each in view.characters() if view.sees_numbers(each.who)]
    named = (
        people.typed_character(request, call, known) if call.ahead[:1] not in "0123456789" else None
    )
    words = read_check(call)
    if words.bonus is None and words.stat is None and (second := call.number()) is not None:
        words.bonus, words.difficulty = words.difficulty, second
    call.finish()
    character = named or (request.table.current_character(request.player) if words.stat else None)
    if words.stat and character is None:
        raise Refused(Why.NO_CHARACTER)
    if call.bare:
        words.bonus = call.ask_number("bonus", _("What modifier?"), range(-6, 13, 2), negative=True)
    if words.difficulty is None:
        words.difficulty = call.ask_number("difficulty", _("What Difficulty?"), DIFFICULTIES)
    check = rolling.compose(request.table, character, words.as_own())
    figures = (check.modifier, words.difficulty)
    throws = {edge: replace(check.throw, edge=edge, third_die=False) for edge in _MODES}
    return Screen(
        lines(
            _(
                "📈 Modifier {modifier}, Difficulty {difficulty}",
                modifier=signed(check.modifier),
                difficulty=number(words.difficulty),
            ),
            *(
                labelled(_(_MODES[edge]), bold(percent(each.chance(*figures))))
                for edge, each in throws.items()
            ),
            advantage_warning() if throws[Edge.ADVANTAGE].advantage_hurts(*figures) else None,
        )
    )
