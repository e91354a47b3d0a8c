"""/odds: exact chances."""

from functools import partial

from msgspec.structs import replace

from game.refusals import Refused, Why
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, labelled, lines, number, signed, spaced
from handlers.framework.view import Screen
from handlers.parsing import people
from handlers.parsing.checks import CheckWords
from handlers.parsing.late_names import Names
from handlers.parsing.reader import Line, no_text, read
from handlers.presentation.dice import added_dice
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
    names, words = Names(request, known), CheckWords()
    read(call, names.take, partial(_take_two_numbers, words), words.take, no_text)
    named = next(iter(names.characters), None)
    if names.characters[1:]:
        raise people.about_another(names.characters[1].name)
    character = named or (request.table.current_character(request.player) if words.stat else None)
    if words.stat and character is None:
        raise Refused(Why.NO_CHARACTER)
    if call.bare:
        words.bonus = call.ask_number("bonus", _("What modifier?"), range(-6, 13, 2), negative=True)
    if words.difficulty is None:
        words.difficulty = call.ask_number("difficulty", _("What Difficulty?"), DIFFICULTIES)
    check = rolling.compose(request.table, character, words.as_own())
    throws = {edge: replace(check.throw, edge=edge, third_die=False) for edge in _MODES}
    chances = {edge: replace(check, throw=throw).chance for edge, throw in throws.items()}
    known_chances = {edge: chance for edge, chance in chances.items() if chance is not None}
    if not known_chances:
        raise BadInput(_("I work out the chances only with a few plain dice added."))
    return Screen(
        lines(
            _(
                "📈 Modifier {modifier}, Difficulty {difficulty}",
                modifier=spaced(signed(check.modifier), added_dice(check)),
                difficulty=number(words.difficulty),
            ),
            *(
                labelled(_(_MODES[edge]), bold(percent(chance)))
                for edge, chance in known_chances.items()
            ),
            advantage_warning()
            if known_chances[Edge.ADVANTAGE] < known_chances[Edge.NONE]
            else None,
        )
    )


def _take_two_numbers(words: CheckWords, line: Line) -> bool:
    """In «2 15» the first is the modifier."""
    is_second = words.difficulty is not None and words.bonus is None and words.stat is None
    second = line.call.number() if is_second else None
    if second is not None:
        words.bonus, words.difficulty = words.difficulty, second
    return second is not None
