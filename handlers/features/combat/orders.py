"""Leaving a turn and a Reaction in advance. It is done in private, so that it stays a surprise."""

from markupsafe import Markup

from game.operations import orders
from handlers.features.combat.usables import (
    ask_effort,
    costs_effort,
    is_area,
    name_of,
)
from handlers.framework import forms
from handlers.framework.buttons import Row, RunFor, button, ticked
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import Where, command, on_link
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.scope import go_to_own
from handlers.framework.text import bold, italic, joined, labelled, lines, some, spaced
from handlers.framework.view import Screen, View
from handlers.parsing import choosing
from handlers.presentation.reports import campaign_line
from handlers.presentation.terms import ACTIONS
from locales import N_, _
from rules import deeds, interception, ordering, turns
from rules.character import Character
from rules.entries import Ability, Timing, Usable
from rules.errors import Denied
from rules.fight import Action
from rules.ground import Grid
from rules.health import Life
from rules.orders import UNATTENDED_ACTIONS, Order, StandingReaction
from rules.purposes import only_guards

_PASS = "pass"
_REACTIONS = {
    StandingReaction.DODGE: N_("🎲 Dodge when I can"),
    StandingReaction.GUARD: N_("🛡 Take an ally's blow"),
}


@on_link("orders")
async def open_by_link(request: Request, campaign: str) -> Replies:
    await go_to_own(request, campaign)
    return await forms.run(request, Invocation(command="orders"))


@command("orders", where=Where.PRIVATE, needs_campaign=True)
async def show(request: Request, call: Call) -> Replies:
    turns.current_fight(request.table)
    own = [each for each in request.table.fighting if request.controls(each)]
    if call.character:
        own = [request.controlled(call.character)]
    if not own:
        raise Refusal(_("You have nobody in this fight."))
    chosen = choosing.pick_if_several(request, call, _("For which fighter?"), own)
    return _screen(request.view, chosen)


@command("order-turn", where=Where.PRIVATE, needs_campaign=True)
async def leave_turn(request: Request, call: Call) -> Replies:
    character = request.controlled(call.character)
    turns.current_fight(request.table).fighter(character.id)
    call.back = RunFor(character.id, "orders")
    orders.leave_turn(
        request.game, character.id, None if call.ref else _ask_order(request, call, character)
    )
    return _screen(request.view, character)


@command("order-reaction", where=Where.PRIVATE, needs_campaign=True)
async def leave_reaction(request: Request, call: Call) -> Replies:
    reaction = StandingReaction(call.ref) if call.ref in list(StandingReaction) else None
    orders.leave_reaction(request.game, call.character, reaction)
    return _screen(request.view, request.controlled(call.character))


def _ask_order(request: Request, call: Call, character: Character) -> Order:
    means = [*deeds.weapons(character), deeds.usable(character, deeds.UNARMED)]
    options: dict[int | str, str] = {each.id: spaced("⚔️", name_of(each)) for each in means}
    for each in deeds.usables(character):
        if not (
            only_guards(each) or (isinstance(each, Ability) and each.timing is Timing.REACTION)
        ):
            options[each.id] = spaced("⚡", each.name)
    options |= {each: _(ACTIONS[each]) for each in UNATTENDED_ACTIONS}
    options[_PASS] = _("Just end the turn")
    chosen = call.choose("what", _("What does {name} do?", name=character.name), options)
    if isinstance(chosen, str):
        return Order(action=None if chosen == _PASS else Action(chosen))
    using = deeds.usable(character, chosen)
    order = Order(entry=chosen, targets=_ask_targets(request, call, character, using))
    if costs_effort(using):
        order.effort = ask_effort(call)
    is_on_a_grid = isinstance(turns.current_fight(request.table).ground, Grid)
    if is_on_a_grid and order.targets and order.targets[0] != character.id:
        ways = {True: _("👣 Go up first"), False: _("From where I stand")}
        order.approaches = call.choose("approach", _("Go up to the target?"), ways)
    return order


def _ask_targets(request: Request, call: Call, actor: Character, using: Usable) -> list[int]:
    if not deeds.needs_target(using):
        return []
    table, is_kind = request.table, deeds.is_kind(using)
    lives = (Life.ALIVE, Life.DYING) if is_kind else (Life.ALIVE,)
    pool = [e for e in table.fighting if e.sheet.health.life in lives and (is_kind or e != actor)]
    pool.sort(key=lambda each: table.are_allies(actor, each) is not is_kind)
    if not pool:
        raise choosing.nobody()
    options, prompt = choosing.options(request, pool), _("At whom?")
    if is_area(using):
        return call.choose_many("targets", prompt, options)
    return [call.choose("target", prompt, options)]


def _screen(view: View, character: Character) -> Screen:
    left = ordering.of(view.table, character.id)
    hint = _(
        "When the turn comes, I make it and end it. If it cannot be made by then, I ask you. The "
        "Reaction stands for the whole fight."
    )
    text = lines(
        campaign_line(view),
        spaced("📌", bold(character.name)),
        labelled(
            _("Round {number}", number=left.turn.round), _order_text(view, character, left.turn)
        )
        if left.turn
        else _("No turn is left yet."),
        "",
        italic(hint),
    )
    can_guard = interception.means_of(character) is not None
    reactions: list[Row] = [
        [
            button(
                ticked(_(label), each is left.reaction),
                RunFor(character.id, "order-reaction", "" if each is left.reaction else each),
            )
        ]
        for each, label in _REACTIONS.items()
        if each is StandingReaction.DODGE or can_guard or each is left.reaction
    ]
    choose = button(_("Choose the turn"), RunFor(character.id, "order-turn"), "primary")
    drop = (
        button(_("🗑 Drop the turn"), RunFor(character.id, "order-turn", "drop"))
        if left.turn
        else None
    )
    return Screen(text, [[choose, drop], *reactions])


def _order_text(view: View, character: Character, order: Order) -> Markup:
    if order.entry is None:
        return _(ACTIONS[order.action]) if order.action else _("Just end the turn")
    try:
        name = name_of(deeds.usable(character, order.entry))
    except Denied:
        name = "?"
    targets = some([each.name for each in map(view.table.find, order.targets) if each], 8)
    return spaced("👣" if order.approaches else None, joined([name, targets], " → "))
