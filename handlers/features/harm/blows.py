"""From a typed amount to a blow: how much, and of which types."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from handlers.features.harm.targets import about
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing.amounts import Portion, types_by_stretch
from handlers.parsing.damage_types import read_type, type_options
from handlers.presentation.terms import damage_type_name
from locales import _, words
from rules import dice
from rules.entries import PHYSICAL
from rules.limits import Limit
from rules.sheet import RANK_VALUES
from rules.words import fold

AMOUNTS = (*range(1, 11), 12, 15, 20, 25, 30)


class Blow(NamedTuple):
    amount: int | dice.Expression
    kind: str
    label: str
    type_ends: list[tuple[int, str]]


def settle_blow(request: Request, call: Call, portion: Portion, label: str) -> Blow:
    sight, targets = request.view.sight, portion.targets
    matters = any(shell.stops for each in targets for shell in each.sheet.shells)
    options, told = type_options(request.view), types_by_stretch(portion)
    if portion.sum:
        amount = portion.sum.expression
    else:
        typed = call.ask_number("amount", about(targets, _("How much damage?")), AMOUNTS)
        amount = dice.parse(str(typed))[0]
    is_a_cause = portion.passes_shells or fold(label) in words("trap, blow, attack, shot")
    # One word that tells no type may be a type of the GM's own, which only a shell would feel.
    own = read_type(label, sight) if label.isalpha() and not (portion.types or is_a_cause) else None
    kinds: list[str | None] = []
    for number, each in enumerate(told):
        kind = each[0] if each else None
        if matters and (each[1:] or own or not (portion.sum or each)):
            offered = {kind: damage_type_name(kind) for kind in [*each, *filter(None, [own])]}
            prompt = about(targets, _("Of what type?"))
            key = f"type{portion.start or ''}{number or ''}"
            kind = call.ask_text(key, prompt, partial(read_type, sight=sight), offered | options, 3)
        kinds.append(kind)
    label = "" if own and kinds[0] == own else label
    ends = _type_ends(portion, kinds)
    if not ends[1:]:
        amount_or_dice = worked_out(request, amount)
        return Blow(amount_or_dice, ends[0][1], as_source(label, amount_or_dice), [])
    notes = tuple((end, str(damage_type_name(kind))) for end, kind in ends)
    return Blow(replace(amount, notes=notes), ends[0][1], clip(label, 200), ends)


def _type_ends(portion: Portion, kinds: list[str | None]) -> list[tuple[int, str]]:
    """Dice with no type are physical, and a number goes with what it follows."""
    if portion.sum is None:
        return [(1, kinds[0] or PHYSICAL)]
    tokens, ends = portion.sum.expression.tokens, list[tuple[int, str]]()
    for (_start, _end, count), kind in zip(portion.sum.stretches, kinds, strict=True):
        begin = ends[-1][0] if ends else 0
        has_dice = dice.Expression(tokens[begin:count]).has_dice
        is_added = tokens[begin] == dice.Symbol("+")
        if ends and not (is_added and (kind or has_dice) and (kind or PHYSICAL) != ends[-1][1]):
            ends[-1] = count, ends[-1][1]
        else:
            ends.append((count, kind or PHYSICAL))
    return ends


def worked_out(request: Request, expression: dice.Expression) -> int | dice.Expression:
    if expression.has_dice or expression.names - RANK_VALUES.keys():
        return expression
    amount = dice.roll(expression, request.table.dice, RANK_VALUES).total
    Limit.NUMBER.check(amount)
    if amount < 0:
        raise BadInput(_("The amount cannot be below zero."))
    return amount


def as_source(label: str, amount: object) -> str:
    """With no roll's card to head, a label is repeated for every target."""
    return label if isinstance(amount, dice.Expression) else clip(label, 200)
