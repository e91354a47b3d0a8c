"""/damage, /heal, /exhaust and /aid."""

from dataclasses import dataclass

from db.cards import Card
from game.operations import health
from game.records import RollRecord
from handlers.features.harm.blows import AMOUNTS, as_source, settle_blow, worked_out
from handlers.features.harm.targets import about, read_portions, refuse_text, settle_targets
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import choosing, difficulties, people
from handlers.parsing.amounts import IN_FULL
from handlers.parsing.checks import modifier
from handlers.parsing.dashes import settle_a_dash
from handlers.parsing.keywords import removal_words
from handlers.parsing.late_names import Names
from handlers.parsing.reader import Line, no_edge, no_text, read
from handlers.presentation.reports import report
from handlers.presentation.rolls import posting
from locales import N_, _, words
from rules import dice
from rules.character import Character


@command(
    "damage",
    topic=Topic.CHARACTER,
    summary=N_("take or deal damage"),
    examples=N_("/damage Mira 7\n/damage Mira 2d6 magical"),
)
async def damage(request: Request, call: Call) -> Replies:
    portions = read_portions(request, call, _("Who takes damage?"), heals=False)
    blows = [settle_blow(request, call, portion, label) for portion, label in portions]
    rolled = None
    for blow, (portion, _label) in zip(blows, portions, strict=True):
        ids = [each.id for each in portion.targets]
        rolled = await health.damage(
            request.game,
            ids,
            blow.amount,
            blow.kind,
            blow.label,
            type_ends=blow.type_ends,
            passes_shells=portion.passes_shells,
        )
    return await _show(request, rolled)


@command(
    "heal",
    topic=Topic.CHARACTER,
    summary=N_("restore HP"),
    examples=N_("/heal Mira 2d6\n/heal Mira 5"),
)
async def heal(request: Request, call: Call) -> Replies:
    if call.next_word().islower() and call.keyword(words("I heal")):
        call.start_over(call.ahead)
    portions = read_portions(request, call, _("Heal whom?"), heals=True)
    amounts: list[int | dice.Expression] = []
    for portion, _label in portions:
        options = {each: str(each) for each in AMOUNTS} | {IN_FULL: _("In full")}
        prompt = about(portion.targets, _("How many HP?"))
        amounts.append(
            worked_out(request, portion.sum.expression)
            if portion.sum
            else call.ask_optional_number("amount", prompt, options) or 0
        )
    rolled = None
    for amount, (portion, label) in zip(amounts, portions, strict=True):
        rolled = await health.heal(
            request.game, [each.id for each in portion.targets], amount, as_source(label, amount)
        )
    return await _show(request, rolled)


@command(
    "exhaust",
    topic=Topic.CHARACTER,
    summary=N_("add or remove Exhaustion"),
    examples=N_("/exhaust Mira +1\n/exhaust Mira -1"),
)
async def exhaust(request: Request, call: Call) -> Replies:
    call.takes_amount = True
    names, typed = Names(request), TypedChange()
    line = read(call, names.take, typed.take, no_edge)
    change = typed.change
    targets = settle_targets(
        request, line, names.characters, _("Whose Exhaustion?"), has_amount=change is not None
    )
    if change is None:
        refuse_text(line)
        prompt = about(targets, _("By how much does Exhaustion change?"))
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
    target = people.typed_character(request, call) or choosing.implied_character(request, call)
    if target is None and call.done and call.invocation.replied_to:
        target = choosing.character_of(request, call.invocation.replied_to)
    if target is None:
        people.refuse_unknown_name(call)
        dying = table.dying
        if not dying:
            raise Refusal(_("Nobody is dying."))
        target = choosing.pick_if_several(request, call, _("Aid whom?"), dying)
    read(call, no_text)
    helper = _helper(request, call)
    health.aid(request.game, helper.id if helper else None, target.id)
    return report(request)


@command("expire", master_only=True)
async def let_the_minute_pass(request: Request, call: Call) -> Replies:
    health.let_die(request.game, call.character)
    return report(request)


@dataclass
class TypedChange:
    """A part for the reader: "+1", "by 2" or "remove 1"."""

    change: int | None = None
    sign: int = 1

    def take(self, line: Line) -> bool:
        call = line.call
        if not line.previous and call.keyword(
            (*words("exhaustion, fatigue"), *words("add"), *words("takes, gets, loses, each one"))
        ):
            return True
        if self.change is not None:
            return False
        if call.keyword(removal_words()):
            self.sign = -1
            return True
        settle_a_dash(call)
        after = call.fork()
        after.keyword((*words("for"), *words("each, apiece")))
        value = modifier(after)
        is_plain = value is not None or not line.after_a_preposition
        value = difficulties.number(after) if value is None else value
        if value is None or not is_plain:
            return False
        self.change, call.position = -abs(value) if self.sign < 0 else value, after.position
        return True


async def _show(request: Request, rolled: Card[RollRecord] | None) -> Replies:
    return await posting.show(request, rolled) if rolled else report(request)


def _helper(request: Request, call: Call) -> Character | None:
    table = request.table
    acting = table.acting
    if not request.player.is_master:
        return next(
            (each for each in acting if request.controls(each)), None
        ) or choosing.own_character(request)
    if not acting:
        return None
    options = choosing.options(request, acting) | {0: _("No Action spent")}
    return table.find(call.choose("helper", _("Who spends an Action on it?"), options))
