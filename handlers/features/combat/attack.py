"""/use and /attack."""

from game.operations import uses
from handlers.features.combat import aim_buttons, last_blows
from handlers.features.combat.reactions import take_a_blow
from handlers.features.combat.typed_aim import (
    TypedAim,
    choose_entry,
    typed_entry,
    weapon_for_the_verb,
)
from handlers.features.combat.usables import (
    ask_effort,
    costs_effort,
)
from handlers.framework.buttons import Run
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import choosing, people
from handlers.parsing.entry_names import not_found
from handlers.parsing.reader import read
from handlers.presentation.reports import send_to_console
from locales import N_, _, words
from rules import deeds
from rules.character import Character
from rules.deeds import Aim
from rules.entries import Item, Usable
from rules.purposes import only_guards
from rules.words import fold


@command(
    "use",
    topic=Topic.CHARACTER,
    summary=N_("use an ability or an item"),
    examples=N_("/use\n/use potion\n/use Tendon cut Guard"),
    same_in_private=True,
)
async def use(request: Request, call: Call) -> Replies:
    actor = _actor(request, call, optional_name=True)
    call.keyword(words("uses, drinks, casts"))
    request.table.check_able(actor, request.player)
    using, targets = _typed_usable(request, call, actor)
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
    actor, targets = _attacker_and_targets(request, call)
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


def _thrown_weapons(actor: Character) -> list[Item]:
    """Weapons such as a grenade, which /attack throws and /use sets off by its ability."""
    return [e for e in deeds.weapons(actor) if e.ability and e.ability.name == e.name]


def _usables(actor: Character) -> list[Usable]:
    thrown = _thrown_weapons(actor)
    return [each for each in (*deeds.usables(actor), *deeds.weapons(actor)) if each not in thrown]


def _typed_usable(
    request: Request, call: Call, actor: Character
) -> tuple[Usable | None, list[Character]]:
    """What is used, and any targets that are named before it."""
    start, thrown = call.position, _thrown_weapons(actor)
    items = [each for each in actor.sheet.items if each not in thrown]
    held = [*actor.sheet.abilities, *items, *_usables(actor)]
    using, targets = typed_entry(request, call, actor, held), list[Character]()
    if using is None and (targets := _names_after(request, call, words("on, at"), shortest=None)):
        using = typed_entry(request, call, actor, held)
        if using is None and call.done:
            call.position = start
    if using is None and not call.done:
        raise not_found(actor, call.next_word())
    return using, targets


async def _use_by_buttons(request: Request, call: Call, actor: Character) -> Replies:
    pool = _usables(actor)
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


def _attacker_and_targets(request: Request, call: Call) -> tuple[Character, list[Character]]:
    """Of two names with no comma between them, the first is the attacker."""
    call.takes_object = True
    call.keyword(words("attacks"))
    first = _names_after(request, call, words("on, at"), shortest=1)
    typed = fold(call.text[: call.position])
    between = (*words("attacks"), *words("on, at"))
    second = _names_after(request, call, between, shortest=None) if len(first) == 1 else []
    if second and request.controls(first[0]):
        both = [*first, *second]
        # A declined first name is more likely the target's.
        is_plain = _letters(fold(first[0].name)).startswith(_letters(typed))
        pool = [each for each in both if request.controls(each)]
        actor = first[0] if is_plain else choosing.pick(request, call, _("Who acts?"), pool)
        return actor, [each for each in both if each != actor]
    actor, targets = _actor(request, call, optional_name=False), [*first, *second]
    if actor in targets and choosing.rules_the_campaign(request):
        actor = choosing.pick(request, call, _("Who acts?"), request.nameable)
    elif actor in targets:
        call.confirm(_("Attack your own character?"), _("⚔️ Attack"))
    return actor, targets


def _names_after(
    request: Request, call: Call, openers: tuple[str, ...], shortest: int | None
) -> list[Character]:
    start = call.position
    call.keyword(openers)
    named = people.typed_characters(request, call, shortest=shortest, before_text=True)
    if not named:
        call.position = start
    return named


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _actor(request: Request, call: Call, *, optional_name: bool) -> Character:
    """In a fight, whoever's turn it is; else one's own character, or the GM's choice."""
    table = request.table
    if call.invocation.character:
        if any(each.id == call.invocation.character for each in table.acting):
            # A question may stand on the turn card, which cancelling would delete.
            call.back = Run(request.view.campaign, "turn")
        return request.controlled(call.invocation.character)
    pool = choosing.controllable(request)
    if optional_name and (named := people.typed_character(request, call, pool, shortest=None)):
        return named
    if own_turn := next((each for each in table.acting if request.controls(each)), None):
        return own_turn
    if choosing.rules_the_campaign(request):
        return choosing.pick(request, call, _("Who acts?"), pool)
    return choosing.own_character(request)


def _set_effort(call: Call, aim: Aim, using: Usable) -> None:
    if costs_effort(using) and aim.inspired_by is None:
        aim.effort = ask_effort(call)


async def _open_card(request: Request, call: Call, aim: Aim, using: Usable) -> Replies:
    _set_effort(call, aim, using)
    return await aim_buttons.open_card(request, aim)


async def _use_at_once(request: Request, call: Call, aim: Aim, using: Usable) -> Replies:
    _set_effort(call, aim, using)
    return await aim_buttons.show_use(request, await uses.use(request.game, aim), aim)
