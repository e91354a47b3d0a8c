"""Taking a turn: its buttons, the other actions, and ending it."""

from markupsafe import Markup

from db.cards import CardState
from game.operations import health, turn_actions
from game.records import RollRecord
from game.refusals import Refused, Why
from handlers.framework import forms
from handlers.framework.buttons import Run
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, italic, labelled, lines
from handlers.parsing import choosing
from handlers.presentation.rolls import posting
from handlers.presentation.terms import ACTIONS, TIMINGS
from handlers.presentation.turns import turn_card
from handlers.presentation.turns.callbacks import EndTurn, TakeTurn, TurnCard
from locales import N_, _, words
from rules import budget, turns
from rules.character import Character
from rules.entries import Effect, Timing
from rules.fight import Action

_AID = "aid"
_HINTS = {
    Action.STUDY: N_("learn something of a foe or the place"),
    Action.INFLUENCE: N_("persuade, frighten, distract"),
    Action.SEARCH: N_("look for what is hidden"),
    Action.RESIST: N_("a check to shake off an effect"),
    Action.PREPARE: N_("Advantage on the next turn"),
    Action.TEAM: N_("share the turn with the ally who is next"),
    Action.INTERACT: N_("anything else"),
}


def whose_turn(request: Request, call: Call) -> Character:
    """The acting character whom the user controls."""
    table = request.table
    if call.invocation.character:
        return request.controlled(call.invocation.character)
    acting = [table.character(fighter.id) for fighter in turns.current_fight(table).acting]
    if not acting:
        raise Refusal(_("Nobody is left standing."))
    own = [each for each in acting if request.controls(each)]
    if not own:
        names = ", ".join(each.name for each in acting[:3])
        raise Refusal(_("It is not your turn. {name} is up.", name=names))
    return choosing.pick_if_several(request, call, _("Who acts?"), own)


@command("turn", needs_campaign=True)
async def show_turn(request: Request, call: Call) -> Replies:
    return await turn_card.show_here(request, at_the_foot=bool(call.ref))


@command(
    "next",
    topic=Topic.FIGHT,
    summary=N_("end the turn"),
    examples="/next",
    needs_campaign=True,
)
async def next_turn(request: Request, call: Call) -> Replies:
    call.keyword(words("pass, skip, done"))
    call.finish()
    turn_actions.end_turn(request.game, whose_turn(request, call).id)
    return None


@on_button(EndTurn, spends=True)
async def end_turn(request: Request, press: EndTurn) -> Replies:
    await _check_live(request, press.card)
    turn_actions.end_turn(request.game, press.character)
    return None


@on_button(TakeTurn)
async def take_turn(request: Request, press: TakeTurn) -> Replies:
    await _check_live(request, press.card)
    turns.acting_fighter(request.table, request.controlled(press.character))
    if len(turns.current_fight(request.table).acting) > 1:
        # The rest of the team still needs the card.
        request.edit_target = None
    return await forms.run(request, Invocation(command=press.choice, character=press.character))


@command("delay", needs_campaign=True)
async def delay(request: Request, call: Call) -> Replies:
    turn_actions.delay(request.game, whose_turn(request, call).id)
    return None


@command("act", needs_campaign=True, same_in_private=True)
async def other_action(request: Request, call: Call) -> Replies:
    table, character = request.table, whose_turn(request, call)
    turns.acting_fighter(table, character)
    call.back = Run(request.view.campaign, "turn")
    timing, chosen = _choose_action(request, call, character)
    if chosen == _AID:
        dying = table.dying
        target = choosing.pick_if_several(request, call, _("Aid whom?"), dying)
        health.aid(request.game, character.id, target.id)
        return await turn_card.show_here(request)
    effect = _choose_effect(call, character) if chosen == Action.RESIST else None
    if effect is None:
        turn_actions.declare(request.game, character.id, Action(chosen), timing)
        return await turn_card.show_here(request)
    card = await turn_actions.resist(request.game, character.id, effect.id, timing)
    # The check has no way back to the turn until it is rolled, so the turn card stays above it.
    return await turn_card.show_here(request), await posting.show(request, card, fresh=True)


def _choose_action(request: Request, call: Call, character: Character) -> tuple[Timing, str]:
    """One screen with the Action's kinds, and a way across to the Bonus Action's."""
    table = request.table
    kinds: dict[str, str] = {
        kind: _(label) for kind, label in ACTIONS.items() if kind is not Action.ATTACK
    }
    timing, left = budget.next_timing(table, character), budget.left(table, character)
    if not request.player.is_master:
        budget.check(table, character, timing)
    if timing is Timing.ACTION:
        extras: dict[str, str] = {}
        if table.dying:
            extras[_AID] = _("🤝 Aid")
        if left.bonus_actions:
            extras[Timing.BONUS_ACTION] = _("As a Bonus Action…")
        chosen = call.choose("action", _prompt(character, timing), kinds | extras)
        if chosen != Timing.BONUS_ACTION:
            return timing, chosen
    return Timing.BONUS_ACTION, call.choose("bonus", _prompt(character, Timing.BONUS_ACTION), kinds)


def _prompt(character: Character, timing: Timing) -> Markup:
    hints = (labelled(_(ACTIONS[kind]), italic(_(hint))) for kind, hint in _HINTS.items())
    quick = _("A Bonus Action must be quick, about a second; the GM judges.")
    return lines(bold(labelled(character.name, _(TIMINGS[timing]))), *hints, "", quick)


def _choose_effect(call: Call, character: Character) -> Effect | None:
    effects = {effect.id: effect for effect in character.sheet.effects if effect.is_unwelcome}
    if len(effects) < 2:
        return next(iter(effects.values()), None)
    names = {effect.id: effect.name for effect in effects.values()}
    return effects[call.choose("effect", _("Resist which effect?"), names)]


async def _check_live(request: Request, card_id: int) -> None:
    """A button belongs to the turn that it was drawn in, so no tap can end another."""
    card = await request.cards.get(card_id, CardState)
    state, fight = card.state, request.table.fight
    if not (isinstance(state, TurnCard | RollRecord) and fight and state.turn == fight.turn):
        raise Refused(Why.TURN_IS_OVER)
