"""What /use means, by a typed name or by a verb."""

from handlers.features.combat.typed_actor import names_after
from handlers.features.combat.typed_aim import (
    choose_entry,
    typed_entry,
)
from handlers.framework.call import Call
from handlers.framework.refusals import Refusal
from handlers.framework.request import Request
from handlers.parsing.entry_names import not_found
from handlers.parsing.held_names import secret_sheet
from locales import _, words
from rules import deeds
from rules.character import Character
from rules.entries import Ability, Item, Usable


def offered_by_use(actor: Character) -> list[Usable]:
    thrown = _thrown_weapons(actor)
    return [each for each in (*deeds.usables(actor), *deeds.weapons(actor)) if each not in thrown]


def typed_usable(
    request: Request, call: Call, actor: Character
) -> tuple[Usable | None, list[Character]]:
    """What is used, and any targets that are named before it."""
    start, thrown = call.position, _thrown_weapons(actor)
    items = [each for each in actor.sheet.items if each not in thrown]
    held = [*actor.sheet.abilities, *items, *offered_by_use(actor)]
    using, targets = typed_entry(request, call, actor, held), list[Character]()
    if using is None and (healed := _whom_it_heals(request, call, actor)):
        return _means_to_heal(request, call, actor), healed
    if using is None and (targets := names_after(request, call, words("on, at"), shortest=None)):
        using = typed_entry(request, call, actor, held)
        if using is None and call.done:
            call.position = start
    if using is None and not call.done:
        raise not_found(actor, call.next_word())
    return using, targets


def _thrown_weapons(actor: Character) -> list[Item]:
    """Weapons such as a grenade, which /attack throws and /use sets off by its ability."""
    return [e for e in deeds.weapons(actor) if e.ability and e.ability.name == e.name]


def _whom_it_heals(request: Request, call: Call, actor: Character) -> list[Character]:
    """«Лечу» needs somebody after it, since it is also "I fly"."""
    start = call.position
    if call.keyword(words("heal myself")):
        return [actor]
    if not call.keyword(words("I heal")):
        return []
    if call.keyword(words("self, me, myself")):
        return [actor]
    healed = names_after(request, call, (), shortest=None)
    if not healed:
        call.position = start
    return healed


def _means_to_heal(request: Request, call: Call, actor: Character) -> Usable:
    means: list[Usable] = [e for e in deeds.usables(actor) if isinstance(e, Ability) and e.heals]
    if named := typed_entry(request, call, actor, means):
        return named
    if len(means) != 1 and not request.view.sees_numbers(actor.who):
        raise secret_sheet()
    if not means:
        raise Refusal(_("{name} has nothing that heals. For the dying: /aid", name=actor.name))
    return deeds.usable(actor, choose_entry(call, actor, {each.id: each.name for each in means}))
