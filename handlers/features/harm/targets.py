"""Whom a typed amount is for."""

import re

from markupsafe import Markup

from handlers.framework.buttons import RunFor
from handlers.framework.call import Call
from handlers.framework.request import Request
from handlers.framework.text import bold, clip, lines
from handlers.parsing import people
from handlers.parsing.amounts import Portion, Portions
from handlers.parsing.details.nominative import is_a_verb
from handlers.parsing.keywords import is_a_preposition
from handlers.parsing.reader import Line, no_edge, read
from locales.forms import can_be, is_an_ordinary_word
from rules.character import Character
from rules.words import fold


def read_portions(
    request: Request, call: Call, prompt: Markup, *, heals: bool
) -> list[tuple[Portion, str]]:
    """Each portion with its label. One typed after the last is for them all."""
    typed = Portions(request, heals=heals)
    line, portions = read(call, typed.take, no_edge), typed.portions
    if portions[1:] and any(each.sum and each.sum.expression.has_dice for each in portions):
        raise people.about_another(call.text[portions[1].start :])
    ends = [*(each.start for each in portions[1:]), None]
    labels = [line.text(each.start, end) for each, end in zip(portions, ends, strict=True)]
    for portion in portions:
        portion.targets = settle_targets(
            request, line, portion.targets, prompt, has_amount=portion.sum is not None
        )
        if portion.sum is None and (heals or not line.text().isalpha()):
            refuse_text(line)
    return [(each, label or labels[-1]) for each, label in zip(portions, labels, strict=True)]


def settle_targets(
    request: Request, line: Line, named: list[Character], prompt: Markup, *, has_amount: bool
) -> list[Character]:
    call = line.call
    if named and line.free and _stands_among_names(line):
        refuse_text(line)
    if not named:
        if line.free and _may_be_a_name(line, has_amount=has_amount):
            call.position = line.free[0].start
            people.refuse_unknown_name(call)
        named = [people.subject(request, call, prompt, before_text=True)]
    if call.invocation.character:
        call.back = RunFor(call.invocation.character, "state")
    return [request.editable(each.id) for each in named]


def _stands_among_names(line: Line) -> bool:
    """A word with a capital, before any figure, is likely a mistyped name."""
    text, first = line.call.text, line.free[0]
    figure = re.search(r"(?<!\S)[-+−]?[dкд]?[0-9]", text)
    word = text[first.start : first.end]
    return (
        word.istitle()
        and len(line.free) == 1
        and figure is not None
        and first.start < figure.start()
    )


def _may_be_a_name(line: Line, *, has_amount: bool) -> bool:
    """With nobody named it falls on one's own character, which a stranger's name must not do."""
    first = line.free[0]
    word = fold(line.call.text[first.start : first.end])
    is_a_creature = can_be(word, "NOUN", "anim", "datv") or line.call.text[first.start].isupper()
    is_a_deed = has_amount and not is_a_creature and is_a_verb(word) and is_an_ordinary_word(word)
    is_plain_text = first.is_quoted or is_a_preposition(word) or is_a_deed
    return not is_plain_text and (not has_amount or first.start == 0 or is_a_creature)


def refuse_text(line: Line) -> None:
    if line.free:
        line.call.position = line.free[0].start
        raise line.call.puzzled()


def about(targets: list[Character], question: Markup) -> Markup:
    return lines(bold(clip(", ".join(each.name for each in targets), 200)), question)
