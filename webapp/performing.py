"""Each action as a call of an operation, and what the chat is to show of it."""

from dataclasses import dataclass
from functools import singledispatch
from typing import Any

from db.cards import Card
from game import access
from game.operations import (
    checks,
    counters,
    entries,
    fights,
    health,
    notes,
    npcs,
    points,
    rerolls,
    scenes,
    turn_actions,
    undo,
    uses,
)
from game.records import RollRecord
from game.refusals import Refused, Why
from handlers.framework import forms
from handlers.framework.arguments import whole_number
from handlers.framework.call import Invocation
from handlers.framework.error_texts import explain
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import abridged
from handlers.parsing.damage_types import read_type
from handlers.parsing.details.applying import starting_point
from handlers.parsing.details.damage import read_roll
from handlers.parsing.maps import read_map
from handlers.parsing.new_character import read_name
from handlers.presentation.rolls import posting
from locales import _
from rules import dice
from rules.documents import clone
from rules.entries import (
    ENTRY_TYPES,
    Counter,
    Duration,
    Effect,
    Entry,
    Gauge,
    Item,
    Secret,
    Section,
)
from rules.fight import Side
from rules.ground import Cell
from rules.limits import Limit
from rules.plays import Secrecy
from rules.scenes import Scene
from rules.words import visible
from webapp import actions, entry_form


@dataclass(frozen=True)
class Done:
    replies: Replies = None
    # A roll to show to whoever made it, or a scene to open.
    card: Card[Any] | None = None
    scene: int | None = None


@singledispatch
async def perform(action: actions.Action, request: Request) -> Done:
    raise NotImplementedError


@perform.register
async def _check(action: actions.Check, request: Request) -> Done:
    """Like a typed one, it answers the GM's call for it if there is one."""
    game, plan = request.game, action.tuning.plan
    if plan.stat is None:
        raise Refused(Why.NOTHING_CHOSEN)
    if outcome := await checks.answer_call(
        game, action.character, plan, hidden=action.hidden, card_id=action.card
    ):
        return Done(await posting.show_outcome(request, outcome), outcome.card)
    secrecy = Secrecy.HIDDEN if action.hidden else None
    card = await checks.roll_at_once(game, action.character, [checks.Wanted(plan)], secrecy)
    return Done(await posting.show(request, card), card)


@perform.register
async def _use(action: actions.Use, request: Request) -> Done:
    aim = uses.new_aim(request.game, action.character, action.entry)
    aim.targets, aim.plan, aim.effort = (
        [*dict.fromkeys(action.targets)],
        action.tuning.plan,
        action.effort,
    )
    aim.plan.stat = aim.plan.difficulty = None
    card = await uses.use(request.game, aim)
    if isinstance(card.state, RollRecord):
        return Done(await posting.show(request, card), card)
    return Done(await posting.ask_for_approval(request, card), card)


@perform.register
async def _throw(action: actions.Throw, request: Request) -> Done:
    outcome = await checks.roll_pending(request.game, action.card)
    return Done(await posting.show_outcome(request, outcome), outcome.card)


@perform.register
async def _reroll(action: actions.Reroll, request: Request) -> Done:
    at = action.card, action.roll, action.rerolls, action.die, action.payment
    card = await rerolls.reroll(request.game, *at)
    return Done(await posting.refresh(request, card), card)


@perform.register
async def _decline_gift(action: actions.DeclineGift, request: Request) -> Done:
    card = await rerolls.decline_gift(request.game, action.card, action.roll, action.rerolls)
    return Done(await posting.refresh(request, card))


@perform.register
async def _react(action: actions.React | actions.Guard, request: Request) -> Done:
    answer = rerolls.react if isinstance(action, actions.React) else rerolls.intercept
    card = await answer(request.game, action.card, action.character)
    return Done(await posting.refresh(request, card), card)


@perform.register
async def _declare_reaction(action: actions.DeclareReaction, request: Request) -> Done:
    turn_actions.declare_reaction(request.game, action.character)
    return Done()


@perform.register
async def _step(action: actions.Step, request: Request) -> Done:
    goal = action.to if isinstance(action.to, int) else Cell(*action.to)
    turn_actions.move(request.game, action.character, goal)
    return Done()


@perform.register
async def _approach(action: actions.Approach, request: Request) -> Done:
    turn_actions.approach(request.game, action.character, action.other)
    return Done()


@perform.register
async def _step_back(action: actions.StepBack, request: Request) -> Done:
    await undo.undo_own_move(request.game, action.entry)
    return Done()


@perform.register
async def _paint(action: actions.Paint, request: Request) -> Done:
    fights.paint(request.game, {Cell(*each) for each in action.cells}, action.tile)
    return Done()


@perform.register
async def _end_turn(action: actions.EndTurn, request: Request) -> Done:
    turn_actions.end_turn(request.game, action.character)
    return Done()


@perform.register
async def _count(action: actions.Count, request: Request) -> Done:
    entry = _held(request, action.character, action.entry)
    if isinstance(entry, Counter):
        counters.change(request.game, action.character, entry.id, action.by)
    elif isinstance(entry, Gauge | Item):
        entries.revise(request.game, action.character, clone(entry), action.by)
    return Done()


@perform.register
async def _save_entry(action: actions.SaveEntry, request: Request) -> Done:
    if action.entry is not None:
        edited = entry_form.filled(_held(request, action.character, action.entry), action.changes)
        entries.revise(request.game, action.character, edited)
        return Done()
    new = entry_form.filled(ENTRY_TYPES[action.section](name=""), action.changes)
    if action.is_secret:
        new.secret = Secret.MASTER if request.player.is_master else Secret.PLAYER
    entries.add(request.game, action.character, new)
    return Done()


@perform.register
async def _remove_entry(action: actions.RemoveEntry, request: Request) -> Done:
    entries.remove(request.game, action.character, action.entry)
    return Done()


@perform.register
async def _harm(action: actions.Harm, request: Request) -> Done:
    game, ids = request.game, _chosen(action.characters)
    Limit.EXPRESSION.check(len(action.amount))
    typed = action.amount.strip()
    is_a_number = typed.isascii() and typed.isdecimal()
    amount = whole_number(typed) if is_a_number else dice.parse(read_roll(typed))[0]
    if action.heals:
        card = await health.heal(game, ids, amount)
    else:
        kind = read_type(visible(action.damage_type), request.view.sight)
        card = await health.damage(game, ids, amount, kind)
    return Done(await posting.show(request, card) if card else None, card)


@perform.register
async def _afflict(action: actions.Afflict, request: Request) -> Done:
    effect = starting_point(Section.EFFECTS, read_name(action.name))
    assert isinstance(effect, Effect)
    if action.rounds:
        effect.duration, effect.rounds = Duration.ROUNDS, action.rounds
    for each in _chosen(action.characters):
        entries.afflict(request.game, each, effect)
    return Done()


@perform.register
async def _exhaust(action: actions.Exhaust, request: Request) -> Done:
    health.exhaust(request.game, _chosen(action.characters), action.by)
    return Done()


@perform.register
async def _inspire(action: actions.Inspire, request: Request) -> Done:
    chosen = [request.controlled(each) for each in _chosen(action.characters)]
    players = {player.id: each.id for each in chosen if (player := request.table.player_of(each))}
    if not players:
        raise Refused(Why.NO_PLAYER, name=chosen[0].name)
    grants = [points.Grant(player, action.by, named) for player, named in players.items()]
    passed_over = points.grant(request.game, grants)
    if not request.game.events:
        raise Refusal(abridged(map(explain, passed_over)) or _("Nothing has changed."))
    return Done()


@perform.register
async def _rearrange(action: actions.Rearrange, request: Request) -> Done:
    for each in _chosen(action.characters):
        npcs.rearrange(request.game, each, action.move)
    return Done()


@perform.register
async def _start_fight(action: actions.StartFight, request: Request) -> Done:
    chosen = [request.controlled(each) for each in _chosen(action.characters)]
    sides = {each.id: Side.FOES if each.is_npc else Side.PARTY for each in chosen}
    ground = None if request.table.fight else request.table.next_map
    card = await fights.send_in(request.game, sides, ground)
    return Done(await posting.show_initiative(request, card))


@perform.register
async def _add_note(action: actions.AddNote, request: Request) -> Done:
    if not (text := visible(action.text).strip()):
        raise BadInput(_("There are no words here."))
    await notes.add(request.game, text)
    return Done()


@perform.register
async def _remove_note(action: actions.RemoveNote, request: Request) -> Done:
    await notes.remove(request.game, action.note)
    return Done()


@perform.register
async def _new_scene(action: actions.NewScene, request: Request) -> Done:
    return Done(scene=(await scenes.create(request.game, Scene(name=read_name(action.name)))).id)


@perform.register
async def _edit_scene(action: actions.EditScene, request: Request) -> Done:
    prepared = await scenes.find(request.game, action.scene, action.revision)
    scene, change = prepared.scene, action.npc
    scene.name = scene.name if action.name is None else read_name(action.name)
    scene.text = scene.text if action.text is None else visible(action.text).strip()
    scene.notes = scene.notes if action.notes is None else visible(action.notes).strip()
    if action.rows is not None:
        scene.grid = read_map("\n".join(action.rows)) if "".join(action.rows).strip() else None
    if change and change.place >= len(scene.npcs):
        raise Refused(Why.STALE)
    if change and change.is_removed:
        del scene.npcs[change.place]
    elif change:
        npc, cell = scene.npcs[change.place], change.cell and Cell(*change.cell)
        for other in scene.npcs:
            # The two change places.
            other.cell = npc.cell if cell and other.cell == cell else other.cell
        npc.side, npc.cell, npc.in_ambush = change.side, cell, change.in_ambush
    return Done(scene=(await scenes.revise(request.game, prepared)).id)


@perform.register
async def _command(action: actions.Command, request: Request) -> Done:
    answers = {key: visible(each) for key, each in action.answers.items()}
    invocation = Invocation(
        command=action.name, character=action.character, ref=action.ref, answers=answers
    )
    return Done(await forms.run_without_a_form(request, invocation))


def _held(request: Request, character_id: int, entry_id: int) -> Entry:
    character = access.editable(request.game, character_id)
    return access.held_entry(request.game, character, entry_id, Entry)


def _chosen(ids: list[int]) -> list[int]:
    if not ids:
        raise Refused(Why.NOTHING_CHOSEN)
    return [*dict.fromkeys(ids)]
