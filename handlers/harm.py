"""/damage, /heal, /exhaust and /aid."""

import re

from markupsafe import Markup

from handlers.core import people
from handlers.core.call import Call
from handlers.core.declare import Topic, command
from handlers.core.refusals import BadInput, Refusal
from handlers.core.replies import Replies
from handlers.core.request import Request
from handlers.core.text import clip
from handlers.core.view import View
from handlers.plays import showing
from handlers.reports import report
from handlers.wording.keywords import dice_vocabulary, read_damage_type
from handlers.wording.terms import damage_type_name
from locales import N_, _, words
from locales.forms import same_word
from rules import actions, deeds, dice, harm, rolling
from rules.character import Character, Standing
from rules.entries import BOOK_DAMAGE_TYPES, PHYSICAL, Usable
from rules.health import Life
from rules.limits import Limit
from rules.plays import Deed, Secrecy
from rules.sheet import RANK_VALUES
from rules.words import fold

_AMOUNTS = (*range(1, 11), 12, 15, 20, 25, 30)
_AMOUNT_AHEAD = re.compile(r"[-−–—+(]|[dкд]?[0-9%]", re.IGNORECASE)


@command(
    "damage",
    topic=Topic.CHARACTER,
    summary=N_("take or deal damage"),
    examples=N_("/damage Mira 7\n/damage Mira 2d6 magical"),
)
async def damage(request: Request, call: Call) -> Replies:
    types = damage_types(request.view)
    targets = people.typed_characters(request, call)
    kind = typed_damage_type(call, types)
    amount = _typed_amount(request, call)
    call.keyword(words("damage, dmg"))
    kind = kind or typed_damage_type(call, types)
    targets = _targets(request, call, targets, _("Who takes damage?"), amount)
    kind, label = kind or typed_damage_type(call, types), call.rest()
    if kind is None and label.isalpha():
        # One word that names no type yet is a type of the GM's own.
        Limit.NAME.check(len(label))
        kind, label = fold(label), ""
    if amount is None:
        amount = call.ask_number("amount", _("How much damage?"), _AMOUNTS)
        if kind is None and any(shell.stops for each in targets for shell in each.sheet.shells):
            options = {each: damage_type_name(each) for each in types}
            kind = call.ask_text("type", _("Of what type?"), read_custom_type, options, 3)
    if isinstance(amount, dice.Expression):
        return await _rolled(
            request, targets, Deed(expression=amount, damage_type=kind or PHYSICAL), label
        )
    for target in targets:
        harm.damage(request.table, target, amount, kind or PHYSICAL, source=clip(label, 200))
    return report(request)


@command(
    "heal",
    topic=Topic.CHARACTER,
    summary=N_("restore HP"),
    examples=N_("/heal Mira 2d6\n/heal Mira 5"),
)
async def heal(request: Request, call: Call) -> Replies:
    targets = people.typed_characters(request, call)
    amount = _typed_amount(request, call)
    call.keyword(words("hp, health"))
    targets = _targets(request, call, targets, _("Heal whom?"), amount)
    label = call.rest()
    if amount is None:
        amount = call.ask_number("amount", _("How many HP?"), _AMOUNTS)
    # In a list, the dead are passed over.
    living = [each for each in targets if each.sheet.health.life is not Life.DEAD]
    if isinstance(amount, dice.Expression) and living:
        return await _rolled(request, living, Deed(expression=amount, heals=True), label)
    for target in living or targets:
        harm.heal(request.table, target, amount if isinstance(amount, int) else 0, clip(label, 200))
    return report(request)


@command(
    "exhaust",
    topic=Topic.CHARACTER,
    summary=N_("add or remove Exhaustion"),
    examples=N_("/exhaust Mira +1\n/exhaust Mira -1"),
)
async def exhaust(request: Request, call: Call) -> Replies:
    targets = people.typed_characters(request, call)
    change = call.integer()
    targets = _targets(request, call, targets, _("Whose Exhaustion?"), change)
    if change is None:
        call.finish()
        prompt = _("By how much does Exhaustion change?")
        change = call.ask_number(
            "change", prompt, (1, 2, 3, 4, 5, -1, -2, -3, -4, -5), negative=True
        )
    for target in targets:
        harm.exhaust(request.table, target, change)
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
        dying = [each for each in table.scene if each.sheet.health.life is Life.DYING]
        if not dying:
            raise Refusal(_("Nobody is dying."))
        target = dying[0] if len(dying) == 1 else people.pick(request, call, _("Aid whom?"), dying)
    actions.aid(table, _helper(request, call), target, request.player)
    return report(request)


@command("expire", master_only=True)
async def let_the_minute_pass(request: Request, call: Call) -> Replies:
    harm.let_die(request.table, request.table.character(call.invocation.character or 0))
    return report(request)


def damage_types(view: View) -> list[str]:
    """The book's, and those of the GM's own that are in use here."""
    found = list(BOOK_DAMAGE_TYPES)
    for sheet in (each.sheet for each in view.characters() if view.sees_numbers(each.who)):
        found += [kind for shell in sheet.shells for kind in shell.stops]
        usables: list[Usable] = [*sheet.items, *sheet.every_ability()]
        found += [each.damage_type for each in usables]
    return list(dict.fromkeys(found))


def typed_damage_type(call: Call, known: list[str]) -> str | None:
    def read(word: str) -> str | None:
        kind = read_damage_type(word)
        return next((each for each in known if each == kind or same_word(each, word)), None)

    return call.word(read)


def read_custom_type(text: str) -> str:
    Limit.NAME.check(len(text))
    return read_damage_type(text) or PHYSICAL


def _typed_amount(request: Request, call: Call) -> int | dice.Expression | None:
    if not _AMOUNT_AHEAD.match(call.ahead):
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
    return [request.editable(each.id) for each in named]


async def _rolled(request: Request, targets: list[Character], deed: Deed, label: str) -> Replies:
    table = request.table
    own = None if people.rules_the_campaign(request) else table.current_character(request.player)
    roll = rolling.seat(table, own) if own else rolling.seat_person(request.player)
    unseen = request.is_private and any(
        each.place.standing is Standing.OFFSTAGE for each in targets
    )
    play = deeds.inflict(table, roll, targets, deed, Secrecy.SECRET if unseen else Secrecy.OPEN)
    play.label = label
    card = await showing.open_card(request, play)
    showing.keep_for_undo(request, card)
    return await showing.show(request, card)


def _helper(request: Request, call: Call) -> Character | None:
    table = request.table
    acting = [table.character(fighter.id) for fighter in table.fight.acting] if table.fight else []
    if not request.player.is_master:
        return next(
            (each for each in acting if request.controls(each)), None
        ) or people.own_character(request)
    if not acting:
        return None
    options = people.options(request, acting) | {0: _("Nobody's Action")}
    return table.find(call.choose("helper", _("Who spends an Action on it?"), options))
