"""/use and /attack."""

from game.operations import uses
from handlers.features.combat import aim_buttons, last_blows
from handlers.features.combat.reactions import take_a_blow
from handlers.features.combat.typed_actor import attacker_and_targets, who_acts
from handlers.features.combat.typed_aim import (
    TypedAim,
    choose_entry,
    weapon_for_the_verb,
)
from handlers.features.combat.typed_use import offered_by_use, typed_usable
from handlers.features.combat.usables import (
    ask_effort,
    costs_effort,
)
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing.reader import read
from handlers.presentation.reports import send_to_console
from locales import N_, _, words
from rules import deeds
from rules.character import Character
from rules.deeds import Aim
from rules.entries import Usable
from rules.purposes import only_guards


@command(
    "use",
    topic=Topic.CHARACTER,
    summary=N_("use an ability or an item"),
    examples=N_("/use\n/use potion\n/use Tendon cut Guard"),
    same_in_private=True,
)
async def use(request: Request, call: Call) -> Replies:
    actor = who_acts(request, call, optional_name=True)
    call.keyword(words("uses, drinks, casts"))
    request.table.check_able(actor, request.player)
    using, targets = typed_usable(request, call, actor)
    if using is None:
        return await _use_by_buttons(request, call, actor)
    if only_guards(using):
        return await take_a_blow(request, call, actor)

    aim = uses.new_aim(request.game, actor.id, using.id)
    typed = TypedAim(request, actor, targets, using)
    typed.apply(read(call, typed.take), aim, using)
    aim.targets = [each.id for each in typed.targets or ([actor] if deeds.is_kind(using) else [])]
    ready = aim.targets or not deeds.needs_target(using)
    if not ready or (aim.inspired_by is None and uses.inspiration_would_help(request.game, aim)):
        return await _open_card(request, call, aim, using)
    return await _use_at_once(request, call, aim, using)


@command(
    "attack",
    topic=Topic.FIGHT,
    summary=N_("attack with a weapon or bare hands"),
    examples=N_("/attack Guard\n/attack Guard sabre adv\n/attack"),
)
async def attack(request: Request, call: Call) -> Replies:
    actor, targets = attacker_and_targets(request, call)
    if call.bare and (open_already := await aim_buttons.reopen_attack(request, actor)):
        return open_already
    typed = TypedAim(request, actor, targets)
    line = read(call, typed.take)
    entry = typed.using.id if typed.using else await last_blows.weapon(request, actor)
    entry = entry if typed.using else weapon_for_the_verb(request, call, actor, entry)
    aim, using = uses.new_aim(request.game, actor.id, entry), deeds.usable(actor, entry)
    typed.apply(line, aim, using)
    if not targets and actor in typed.targets:
        call.confirm(_("Attack your own character?"), _("⚔️ Attack"))
    aim.targets = [each.id for each in typed.targets]
    if not aim.targets:
        return await _open_card(request, call, aim, using)
    return await _use_at_once(request, call, aim, using)


async def _use_by_buttons(request: Request, call: Call, actor: Character) -> Replies:
    pool = offered_by_use(actor)
    if not pool:
        raise Refusal(
            _(
                "{name} has no abilities or items to use yet. Add some: /ability, /item",
                name=actor.name,
            )
        )
    if not request.view.sees_numbers(actor.who):
        return send_to_console(request, actor, "use")
    # In a fight the turn card has its own button for weapons, but it offers no secret one.
    offered = (deeds.usables(actor) if request.table.fighter(actor) else None) or pool
    offered = [*offered, *(each for each in deeds.weapons(actor) if each.secret)]
    using = deeds.usable(actor, choose_entry(call, actor, {each.id: each.name for each in offered}))
    if only_guards(using):
        return await take_a_blow(request, call, actor)
    return await _open_card(request, call, uses.new_aim(request.game, actor.id, using.id), using)


def _set_effort(call: Call, aim: Aim, using: Usable) -> None:
    if costs_effort(using) and aim.inspired_by is None:
        aim.effort = ask_effort(call)


async def _open_card(request: Request, call: Call, aim: Aim, using: Usable) -> Replies:
    _set_effort(call, aim, using)
    return await aim_buttons.open_card(request, aim)


async def _use_at_once(request: Request, call: Call, aim: Aim, using: Usable) -> Replies:
    _set_effort(call, aim, using)
    return await aim_buttons.show_use(request, await uses.use(request.game, aim), aim)
