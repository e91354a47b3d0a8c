"""/use and /attack."""

from game.operations import uses
from handlers.features.combat import aim_buttons
from handlers.framework.buttons import Run
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import people
from handlers.parsing.checks import read_check
from handlers.parsing.entry_names import not_found, secret_sheet
from handlers.parsing.keywords import is_keyword
from handlers.parsing.names import find_name
from handlers.presentation.reports import send_to_console
from locales import N_, _, words
from rules import deeds
from rules.character import Character
from rules.deeds import Aim
from rules.entries import Ability, Cost, Usable
from rules.words import fold


@command(
    "use",
    topic=Topic.CHARACTER,
    summary=N_("use an ability or an item"),
    examples=N_("/use\n/use potion\n/use Tendon cut Guard"),
)
async def use(request: Request, call: Call) -> Replies:
    actor = _actor(request, call, optional_name=True)
    request.table.check_able(actor, request.player)
    pool: list[Usable] = [*deeds.usables(actor), *deeds.weapons(actor)]
    using = _typed_entry(request, call, actor, [*actor.sheet.abilities, *actor.sheet.items, *pool])
    if using is None and not call.done:
        raise not_found(actor, call.next_word())
    if using is None:
        if not pool:
            raise Refusal(
                _(
                    "{name} has no abilities or items to use yet. Add some: /ability, /item",
                    name=actor.name,
                )
            )
        if not request.view.sees_numbers(actor.who):
            return send_to_console(request, actor, "use")
        # In a fight the turn card has a button of its own for weapons.
        offered = (deeds.usables(actor) if request.table.fighter(actor) else None) or pool
        options = {each.id: each.name for each in offered}
        using = deeds.usable(actor, _which(call, actor, options))
        return await _open(request, call, uses.new_aim(request.game, actor.id, using.id), using)
    using = deeds.usable(actor, using.id)
    aim = uses.new_aim(request.game, actor.id, using.id)
    call.keyword(words("on, at"))
    targets = people.typed_characters(request, call)
    if not targets and call.keyword(words("self, me, myself")):
        targets = [actor]
    if call.keyword(words("inspired, inspiration")):
        aim.inspired_by = actor.place.owner or request.user.id
    _read_tuning(call, aim, using)
    aim.targets = [each.id for each in targets or ([actor] if deeds.is_kind(using) else [])]
    ready = aim.targets or not deeds.needs_target(using)
    if not ready or (aim.inspired_by is None and uses.inspiration_would_help(request.game, aim)):
        return await _open(request, call, aim, using)
    _ask_effort(call, aim, using)
    return await aim_buttons.show_use(request, await uses.use(request.game, aim))


@command(
    "attack",
    topic=Topic.FIGHT,
    summary=N_("attack with a weapon or bare hands"),
    examples=N_("/attack Guard\n/attack Guard sabre adv\n/attack"),
)
async def attack(request: Request, call: Call) -> Replies:
    actor, targets = _attacker_and_targets(request, call)
    unarmed = call.keyword(words("unarmed, bare hands"))
    weapon = (
        None
        if unarmed
        else _typed_entry(request, call, actor, [*deeds.weapons(actor), *actor.sheet.abilities])
    )
    entry = weapon.id if weapon else deeds.UNARMED if unarmed else deeds.default_weapon(actor)
    aim, using = uses.new_aim(request.game, actor.id, entry), deeds.usable(actor, entry)
    _read_tuning(call, aim, using)
    aim.targets = [each.id for each in targets]
    if not targets:
        return await _open(request, call, aim, using)
    _ask_effort(call, aim, using)
    return await aim_buttons.show_use(request, await uses.use(request.game, aim))


def _attacker_and_targets(request: Request, call: Call) -> tuple[Character, list[Character]]:
    """Of two names with no comma between them, the first is the attacker."""
    call.takes_object = True
    first = _names_after(request, call, words("on, at"), shortest=1)
    if not first:
        people.refuse_unknown_name(call)
    typed = fold(call.text[: call.position])
    between = (*words("attacks"), *words("on, at"))
    second = _names_after(request, call, between, shortest=None) if len(first) == 1 else []
    if second and request.controls(first[0]):
        both = [*first, *second]
        # A declined first name is more likely the target's.
        is_plain = _letters(fold(first[0].name)).startswith(_letters(typed))
        pool = [each for each in both if request.controls(each)]
        actor = first[0] if is_plain else people.pick(request, call, _("Who acts?"), pool)
        return actor, [each for each in both if each is not actor]
    actor, targets = _actor(request, call, optional_name=False), [*first, *second]
    if actor in targets and people.rules_the_campaign(request):
        actor = people.pick(request, call, _("Who acts?"), request.nameable)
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
    pool = [each for each in request.nameable if request.controls(each)]
    if optional_name and (named := people.typed_character(request, call, pool, shortest=None)):
        return named
    if own_turn := next((each for each in table.acting if request.controls(each)), None):
        return own_turn
    if people.rules_the_campaign(request):
        return people.pick(request, call, _("Who acts?"), pool)
    return people.own_character(request)


def _typed_entry(
    request: Request, call: Call, actor: Character, pool: list[Usable]
) -> Usable | None:
    found = find_name(call.ahead, ((each.name, each.id) for each in pool), is_keyword, 2)
    # An item and the ability that it grants are one thing to use.
    names = {
        deeds.usable(actor, each).id: actor.sheet.entry(each).name for each in found.candidates
    }
    if not names:
        return None
    if len(names) > 1 and not request.view.sees_numbers(actor.who):
        raise secret_sheet()
    call.skip(found.length)
    return deeds.usable(actor, _which(call, actor, names))


def _which(call: Call, actor: Character, names: dict[int, str]) -> int:
    if len(names) == 1:
        return next(iter(names))
    return call.choose("what", _("What does {name} use?", name=actor.name), names)


def _read_tuning(call: Call, aim: Aim, using: Usable) -> None:
    said = read_check(call)
    if said.stat or said.hidden or not call.done:
        people.refuse_unknown_name(call)
        raise (
            call.puzzled()
            if not call.done
            else BadInput(
                _(
                    "You cannot choose a characteristic or hide the roll here: the sheet sets "
                    "the characteristic, and the roll is open."
                )
            )
        )
    if isinstance(using, Ability) and using.cost is Cost.EFFORT and said.difficulty is not None:
        call.invocation.answers.setdefault("effort", str(said.difficulty))
        said.difficulty = None
    aim.plan = said.as_own()


def _ask_effort(call: Call, aim: Aim, using: Usable) -> None:
    if isinstance(using, Ability) and using.cost is Cost.EFFORT and aim.inspired_by is None:
        prompt = _("How much effort? That is how much Exhaustion it costs.")
        aim.effort = call.ask_number("effort", prompt, range(1, 11))


async def _open(request: Request, call: Call, aim: Aim, using: Usable) -> Replies:
    _ask_effort(call, aim, using)
    return await aim_buttons.open_card(request, aim)
