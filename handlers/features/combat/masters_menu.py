"""The GM's menu in a fight: who is in it, in what order, and the timer."""

from functools import partial

from markupsafe import Markup

from game.operations import fights
from handlers.framework.buttons import Run, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import command
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.view import Personal, Screen
from handlers.parsing import choosing
from handlers.presentation.reports import news_screen
from handlers.presentation.terms import SIDE_MARKS
from handlers.presentation.turns import turn_card
from locales import _
from rules import turns
from rules.character import Character
from rules.events import LifeChanged
from rules.fight import Side
from rules.health import Life


@command("arrange", master_only=True, needs_campaign=True)
async def menu(request: Request, _call: Call) -> Replies:
    fight, campaign = turns.current_fight(request.table), request.view.campaign
    items = [
        (_("➕ Reinforcements"), Run(campaign, "roster")),
        (_("🚪 Take out of the fight"), Run(campaign, "dismiss")),
        (_("↕️ Order"), Run(campaign, "reorder")),
        (_("🔴 Change a side"), Run(campaign, "side")),
        (_("🗺 Battlefield"), Run(campaign, "ground")),
        *([(_("👣 Move someone"), Run(campaign, "move", "pick"))] if fight.ground else []),
        (_("💥 Damage"), Run(campaign, "damage")),
        (_("💚 Healing"), Run(campaign, "heal")),
        (_("🔹 Effect"), Run(campaign, "effect")),
        (_("↩️ Undo"), Run(campaign, "undo")),
        (_("🏁 End the fight"), Run(campaign, "endfight")),
    ]
    if request.table.rules.turn_seconds and fight.timer.paused:
        items.append((_("▶️ Run the timer"), Run(campaign, "timer")))
    elif request.table.rules.turn_seconds:
        items.append((_("⏸ Pause the timer"), Run(campaign, "timer", "pause")))
    rows = grid((button(label, press) for label, press in items), 2)
    to_turn = button(_("‹ To the turn"), Run(campaign, "turn"))
    return Screen(_("🎩 <b>Running the fight</b>"), [*rows, [to_turn]], Personal.ANYWHERE)


@command("dismiss", master_only=True, needs_campaign=True)
async def dismiss(request: Request, call: Call) -> Replies:
    character = _pick(request, call, _("Who leaves the fight?"))
    fights.dismiss(request.game, character.id)
    # The clock of the dying is now a minute, which has buttons of its own.
    dying = [LifeChanged(each.who, Life.DYING) for each in request.table.dying if each == character]
    places = [request.group, *([request.here] if request.is_private else [])]
    minute = [Send(partial(news_screen, dying), to, fresh=True) for to in places]
    return await turn_card.show_here(request), minute


@command("reorder", master_only=True, needs_campaign=True)
async def reorder(request: Request, call: Call) -> Replies:
    moved = _pick(request, call, _("Whom to move in the order?"))
    others = [each for each in request.table.fighting if each.id != moved.id]
    options = choosing.options(request, others) | {0: _("To the very end")}
    ahead_of = call.choose("before", _("Who does {name} go before?", name=moved.name), options)
    fights.reorder(request.game, moved.id, ahead_of)
    return await turn_card.show_here(request)


@command("side", master_only=True, needs_campaign=True)
async def change_side(request: Request, call: Call) -> Replies:
    character = _pick(request, call, _("Who changes sides?"))
    options = {side.value: mark for side, mark in SIDE_MARKS.items()}
    side = Side(call.choose("side", _("To which?"), options, columns=3))
    fights.change_side(request.game, character.id, side)
    return await turn_card.show_here(request)


def _pick(request: Request, call: Call, prompt: Markup) -> Character:
    table = request.table
    call.back = Run(request.view.campaign, "arrange")
    fighters = [table.character(fighter.id) for fighter in turns.current_fight(table).fighters]
    return choosing.pick(request, call, prompt, fighters)
