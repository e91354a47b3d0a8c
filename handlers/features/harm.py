"""/damage, /heal, /exhaust and /aid."""

import re
from functools import partial

from markupsafe import Markup

from db.cards import Card
from game.operations import health
from game.records import RollRecord
from handlers.framework.buttons import RunFor
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, clip, lines
from handlers.parsing import people
from handlers.parsing.damage_types import read_type, type_options, typed_type
from handlers.parsing.keywords import dice_vocabulary
from handlers.presentation.reports import report
from handlers.presentation.rolls import posting
from locales import N_, _, words
from rules import dice
from rules.character import Character
from rules.entries import PHYSICAL
from rules.limits import Limit
from rules.sheet import RANK_VALUES

_AMOUNTS = (*range(1, 11), 12, 15, 20, 25, 30)
_IN_FULL = Limit.NUMBER.maximum
_AMOUNT_AHEAD = re.compile(r"[-−–—+(]|[dкд]?[0-9%]", re.IGNORECASE)
_OWN_TYPE = re.compile(r"[^\W\d_]{2,}(?=\s+[dкд]?[0-9])")


@command(
    "damage",
    topic=Topic.CHARACTER,
    summary=N_("take or deal damage"),
    examples=N_("/damage Mira 7\n/damage Mira 2d6 magical"),
)
async def damage(request: Request, call: Call) -> Replies:
    sight = request.view.sight
    call.takes_amount = True
    targets = people.typed_characters(request, call)
    kind = typed_type(call, sight)
    if kind is None and targets and (own := _typed_own_type(call)):
        kind = read_type(own, sight)
    amount = _typed_amount(request, call)
    call.keyword((*words("damage, dmg"), *words("hp, health")))
    kind = kind or typed_type(call, sight)
    targets = _targets(request, call, targets, _("Who takes damage?"), amount)
    kind = kind or typed_type(call, sight)
    if amount is None and not call.ahead.isalpha():
        call.finish()
    people.refuse_a_second_subject(request, call)
    label = call.rest()
    if kind is None and label.isalpha():
        # One word that names no type yet is a type of the GM's own.
        kind, label = read_type(label, sight), ""
    if amount is None:
        amount = call.ask_number("amount", _about(targets, _("How much damage?")), _AMOUNTS)
        if kind is None and any(shell.stops for each in targets for shell in each.sheet.shells):
            read, options = partial(read_type, sight=sight), type_options(request.view)
            kind = call.ask_text("type", _("Of what type?"), read, options, 3)
    ids, label = [each.id for each in targets], _source(label, amount)
    return await _show(
        request, await health.damage(request.game, ids, amount, kind or PHYSICAL, label)
    )


@command(
    "heal",
    topic=Topic.CHARACTER,
    summary=N_("restore HP"),
    examples=N_("/heal Mira 2d6\n/heal Mira 5"),
)
async def heal(request: Request, call: Call) -> Replies:
    call.takes_amount = True
    targets = people.typed_characters(request, call)
    in_full = call.keyword(words("fully, in full"))
    amount = _IN_FULL if in_full else _typed_amount(request, call)
    call.keyword(words("hp, health"))
    targets = _targets(request, call, targets, _("Heal whom?"), amount)
    if amount is None:
        call.finish()
        options = {each: str(each) for each in _AMOUNTS} | {_IN_FULL: _("In full")}
        amount = call.ask_optional_number("amount", _about(targets, _("How many HP?")), options)
    people.refuse_a_second_subject(request, call)
    ids = [each.id for each in targets]
    return await _show(
        request, await health.heal(request.game, ids, amount or 0, _source(call.rest(), amount))
    )


@command(
    "exhaust",
    topic=Topic.CHARACTER,
    summary=N_("add or remove Exhaustion"),
    examples=N_("/exhaust Mira +1\n/exhaust Mira -1"),
)
async def exhaust(request: Request, call: Call) -> Replies:
    call.takes_amount = True
    call.keyword(words("of, from"))
    targets = people.typed_characters(request, call)
    call.keyword(words("for"))
    change = call.integer()
    targets = _targets(request, call, targets, _("Whose Exhaustion?"), change)
    if change is None:
        call.finish()
        prompt = _about(targets, _("By how much does Exhaustion change?"))
        change = call.ask_number(
            "change", prompt, (1, 2, 3, 4, 5, -1, -2, -3, -4, -5), negative=True
        )
    health.exhaust(request.game, [each.id for each in targets], change)
    return report(request)


@command(
    "aid",
    topic=Topic.CHARACTER,
    summary=N_("help someone who is dying"),
    examples=N_("/aid Mira"),
)
async def aid(request: Request, call: Call) -> Replies:
    table = request.table
    target = people.typed_character(request, call) or people.implied_character(request, call)
    if target is None and call.done and call.invocation.replied_to:
        target = people.character_of(request, call.invocation.replied_to)
    if target is None:
        people.refuse_unknown_name(call)
        dying = table.dying
        if not dying:
            raise Refusal(_("Nobody is dying."))
        target = dying[0] if len(dying) == 1 else people.pick(request, call, _("Aid whom?"), dying)
    helper = _helper(request, call)
    health.aid(request.game, helper.id if helper else None, target.id)
    return report(request)


@command("expire", master_only=True)
async def let_the_minute_pass(request: Request, call: Call) -> Replies:
    health.let_die(request.game, call.character)
    return report(request)


def _typed_own_type(call: Call) -> str | None:
    """A word before the amount. One with a capital is more likely a mistyped name."""
    word = call.next_word()
    found = call.match(_OWN_TYPE) if word.islower() and word not in words("for") else None
    return found[0] if found else None


def _typed_amount(request: Request, call: Call) -> int | dice.Expression | None:
    start = call.position
    call.keyword(words("for"))
    if not _AMOUNT_AHEAD.match(call.ahead):
        call.position = start
        return None
    expression, label = dice.parse(call.ahead, dice_vocabulary)
    call.position = len(call.text.rstrip()) - len(label)
    if expression.has_dice or expression.names - RANK_VALUES.keys():
        return expression
    amount = dice.roll(expression, request.table.dice, RANK_VALUES).total
    Limit.NUMBER.check(amount)
    if amount < 0:
        raise BadInput(_("The amount cannot be below zero."))
    return amount


def _targets(
    request: Request, call: Call, named: list[Character], prompt: Markup, amount: object
) -> list[Character]:
    """The name may also come after the amount."""
    if not named and amount is not None:
        named = people.typed_characters(request, call, shortest=None)
    if not named:
        named = [people.subject(request, call, prompt, before_text=amount is not None)]
    if call.invocation.character:
        call.back = RunFor(call.invocation.character, "state")
    return [request.editable(each.id) for each in named]


def _about(targets: list[Character], question: Markup) -> Markup:
    return lines(bold(clip(", ".join(each.name for each in targets), 200)), question)


def _source(label: str, amount: object) -> str:
    """With no roll's card to head, a label is repeated for every target."""
    return label if isinstance(amount, dice.Expression) else clip(label, 200)


async def _show(request: Request, rolled: Card[RollRecord] | None) -> Replies:
    return await posting.show(request, rolled) if rolled else report(request)


def _helper(request: Request, call: Call) -> Character | None:
    table = request.table
    acting = table.acting
    if not request.player.is_master:
        return next(
            (each for each in acting if request.controls(each)), None
        ) or people.own_character(request)
    if not acting:
        return None
    options = people.options(request, acting) | {0: _("No Action spent")}
    return table.find(call.choose("helper", _("Who spends an Action on it?"), options))
