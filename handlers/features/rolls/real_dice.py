"""Entering real dice by buttons, on a check's card or an attack's."""

from msgspec.structs import replace

from game import roll_records
from game.operations import checks, uses
from game.records import RollRecord
from handlers.framework.call import Call
from handlers.framework.declarations import command
from handlers.framework.replies import Redraw, Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, lines
from handlers.presentation.rolls.posting import show_outcome
from handlers.presentation.terms import stat_options
from locales import _
from rules import deeds, dice, rolling
from rules.checks import D20
from rules.entries import Trial
from rules.errors import Denied, Reason

# More dice than this are quicker to type.
_MOST_ASKED = 10


@command("fell", needs_campaign=True)
async def enter_faces(request: Request, call: Call) -> Replies:
    game = request.game
    if not roll_records.may_enter_faces(game):
        raise Denied(Reason.REAL_DICE_ARE_OFF)
    if await roll_records.is_aim(game, call.card):
        return await _for_a_use(request, call)
    card = await request.cards.get(call.card, RollRecord)
    roll = roll_records.own_rolls(game, card)[0]
    character = request.own_view_of(request.controlled(roll.who.id)) if roll.who else None
    stat = roll.plan.stat
    if character and stat is None:
        prompt = _("{name}: which characteristic?", name=roll.name)
        stat = call.choose("stat", prompt, stat_options())
    check = rolling.compose(request.table, character, replace(roll.plan, stat=stat))
    faces = _ask_d20s(call, roll.name, check.throw.count)
    return await show_outcome(request, await checks.roll_pending(game, card.id, stat, faces))


async def _for_a_use(request: Request, call: Call) -> Replies:
    aim = (await roll_records.own_aim(request.game, call.card)).state.aim
    actor = request.own_view_of(request.controlled(aim.actor))
    using, d20s = deeds.usable(actor, aim.entry), []
    if deeds.trial_of(using) is not Trial.NONE:
        check = rolling.compose(request.table, actor, deeds.plan_for(actor, using, aim), using)
        d20s = _ask_d20s(call, actor.name, check.throw.count)
    # Asking would tell the group a hidden sheet's dice.
    is_open = request.view.sees_numbers(actor.who)
    amount = _ask_amount(call, deeds.damage_of(actor, using)) if is_open else []
    return Redraw(await uses.enter_faces(request.game, call.card, d20s, amount))


def _ask_d20s(call: Call, name: str, count: int) -> list[int]:
    prompts = (
        [_("What has fallen on the d20?")]
        if count == 1
        else [
            _("What has fallen on d20 number {number} of {count}?", number=each + 1, count=count)
            for each in range(count)
        ]
    )
    faces = {face: str(face) for face in range(1, D20 + 1)}
    return [
        call.choose(f"face{number}", lines(bold(name), prompt), faces, columns=5)
        for number, prompt in enumerate(prompts)
    ]


def _ask_amount(call: Call, notation: str) -> list[int]:
    terms = dice.parse(notation)[0].dice_terms if notation else []
    sides = [term.sides for term in terms for _die in range(term.count)]
    is_plain = not any(term.fate or term.exploding or term.sides > D20 for term in terms)
    faces = []
    for number, each in enumerate(sides if is_plain and len(sides) <= _MOST_ASKED else [], 1):
        prompt = _(
            "Damage or healing: what has fallen on die {number} of {count} (d{sides})?",
            number=number,
            count=len(sides),
            sides=each,
        )
        options = {face: str(face) for face in range(1, each + 1)} | {0: _("🎲 Let the bot roll")}
        faces.append(call.choose(f"amount{number}", prompt, options, columns=5))
        if not faces[-1]:
            return []
    return faces
