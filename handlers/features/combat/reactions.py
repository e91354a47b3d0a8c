"""The turn card's «Реакция»: a dodge that is still open, an ability, or a plain declaration."""

from markupsafe import Markup

from db.cards import Card
from game.operations import rerolls, turn_actions, uses
from game.records import RollRecord
from handlers.features.combat import aim_buttons
from handlers.framework.call import Call
from handlers.framework.declarations import command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Post, Replies
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing import choosing
from handlers.presentation.reports import report
from handlers.presentation.rolls import posting
from handlers.presentation.terms import stat_name
from locales import _
from rules import budget, turns
from rules.character import Character
from rules.entries import Timing
from rules.errors import Denied, Reason
from rules.fight import Status
from rules.plays import Secrecy
from rules.purposes import is_a_free_reaction


@command("react", needs_campaign=True, same_in_private=True)
async def react(request: Request, call: Call) -> Replies:
    table, fight = request.table, turns.current_fight(request.table)
    theirs = [each for each in fight.fighters if request.controls(table.character(each.id))]
    dodges = await turn_actions.open_dodges(request.game, [each.id for each in theirs])
    free = [f.id for f in theirs if f.status is not Status.ACTING and turns.is_able(table, f)]
    blows = await turn_actions.blows_to_take(request.game, [each.id for each in theirs])
    able = {*free, *(each.id for each in theirs if dodges[each.id] or blows[each.id])}
    own = [table.character(each.id) for each in theirs if each.id in able]
    if not own:
        raise Refusal(_("A Reaction is for a fighter of yours, in someone else's turn."))
    lone = len(own) == 1 and not request.player.is_master
    character = own[0] if lone else choosing.pick(request, call, _("Who reacts?"), own)
    if not (request.player.is_master or dodges[character.id] or blows[character.id]):
        budget.check(table, character, Timing.REACTION)

    # Cards' ids are negated, to stand beside those of abilities.
    options: dict[int, str] = {-card.id: _dodge_label(card) for card in dodges[character.id]}
    taken = {-card.id: _blow_label(card) for card in blows[character.id]}
    options |= taken
    left = budget.left(table, character).reactions
    if character.id in free and (left or request.player.is_master):
        options |= _other_reactions(request, character)
    prompt = _("⚡ {name}: Reactions left this round: {count}", name=character.name, count=left)
    if dodges[character.id] or not request.view.sees_numbers(character.who):
        prompt = _("⚡ {name}: which Reaction?", name=character.name)
    chosen = call.choose("what", prompt, options, columns=1)
    if chosen in taken:
        card = await rerolls.intercept(request.game, -chosen, character.id)
        return await _show_reaction(request, card)
    if chosen < 0:
        return await _show_reaction(
            request, await rerolls.react(request.game, -chosen, character.id)
        )
    if chosen:
        return await aim_buttons.open_card(
            request, uses.new_aim(request.game, character.id, chosen)
        )
    turn_actions.declare_reaction(request.game, character.id)
    return report(request)


async def take_a_blow(request: Request, call: Call, guard: Character) -> Replies:
    """For /use with an ability that only guards: its user takes a blow meant for an ally."""
    cards = (await turn_actions.blows_to_take(request.game, [guard.id]))[guard.id]
    if not cards:
        raise Denied(Reason.NO_BLOW_TO_TAKE, guard.name)
    options = {card.id: _blow_label(card) for card in cards}
    prompt = _("⚡ {name}: which Reaction?", name=guard.name)
    chosen = call.choose("blow", prompt, options, columns=1) if cards[1:] else cards[0].id
    return await _show_reaction(request, await rerolls.intercept(request.game, chosen, guard.id))


def _blow_label(card: Card[RollRecord]) -> Markup:
    play = card.state.play
    assert play.deed
    blow = f"{clip(play.rolls[0].name, 20)} → {clip(play.deed.targets[0].who.name, 20)}"
    return _("🛡 Take the blow: {name}", name=blow)


def _dodge_label(card: Card[RollRecord]) -> Markup:
    deed = card.state.play.deed
    assert deed
    is_seen = card.state.play.secrecy is Secrecy.OPEN
    what = clip(deed.name, 24) if deed.name and is_seen else _("Attack")
    return _("🎲 Dodge: {what} ({stat})", what=what, stat=stat_name(deed.resisted_with))


def _other_reactions(request: Request, character: Character) -> dict[int, str]:
    listed = character.sheet.every_ability() if request.view.sees_numbers(character.who) else []
    abilities = {each.id: each.name for each in listed if is_a_free_reaction(each)}
    return {**abilities, 0: _("Declare a Reaction")}


async def _show_reaction(request: Request, card: Card[RollRecord]) -> Replies:
    if card.state.play.secrecy is not Secrecy.OPEN:
        return await posting.refresh(request, card)
    # The blow's card comes down in place of the question, where the result is looked for.
    brought = Post(card, fresh=request.origin.pressed_one_person)
    return brought, await posting.refresh(request, card, also_in=request.origin.chat_id)
