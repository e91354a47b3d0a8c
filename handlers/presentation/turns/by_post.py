"""Play by post: the deadline on the turn card, and the private call to one's turn."""

from datetime import UTC, datetime
from functools import partial

from markupsafe import Markup

from handlers.framework.buttons import Button, Row, Run, button, link
from handlers.framework.declarations import after_every_update
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import joined, lines
from handlers.framework.view import Screen, View
from handlers.presentation.reports import campaign_line, ending_button
from handlers.presentation.turns.callbacks import TurnCard
from locales import _
from rules import ordering, timer


def deadline_line(view: View) -> Markup | None:
    fight = view.table.fight
    deadline = fight.timer.deadline if fight and view.table.rules.is_by_post else None
    if deadline is None or timer.waits_for_its_end(view.table):
        return None
    # A client that knows the tag counts down, with no edits.
    written = datetime.fromtimestamp(deadline, UTC).strftime("%d.%m %H:%M UTC")
    moment = Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(int(deadline), written)
    return _("Time is up: {moment}", moment=moment)


def orders_button(view: View) -> Button | None:
    if not view.table.rules.is_by_post:
        return None
    label = _("📌 My turn in advance")
    if view.is_private:
        return button(label, Run(view.campaign, "orders", fresh=True))
    return link(label, view.link(f"orders-{view.campaign}"))


def turn_row(view: View) -> Row:
    return [
        button(_("⚔️ To the turn"), Run(view.campaign, "turn", fresh=True), "primary"),
        button(_("What did I miss?"), Run(view.campaign, "missed", fresh=True)),
    ]


@after_every_update(order=25)
async def call_to_the_turn(request: Request) -> Replies:
    game = request.game
    is_new = game.in_fight and any(each.is_new for each in request.cards.loaded(TurnCard))
    if not (is_new and game.events and request.table.rules.is_by_post):
        return None
    if timer.waits_for_its_end(game.seen_by(None).table):
        return [Send(_decided_screen, each) for each in request.consoles if each != request.here]
    sends = []
    for user in game.users.values():
        table = game.seen_by(user.id).table
        own = [each for each in table.acting if table.runner_of(each) == user.id]
        is_here = user.id == request.user.id and not game.in_absence
        if own and user.has_private_chat and not (is_here or ordering.due_turn(table)):
            names = joined(each.name for each in own[:6])
            sends.append(Send(partial(_your_turn_screen, names), request.private_chat_of(user.id)))
    return sends


def _decided_screen(view: View) -> Screen:
    text = _("Only one side is left standing, so the timer waits.")
    return Screen(lines(campaign_line(view), text), [[ending_button(view)]])


def _your_turn_screen(names: Markup, view: View) -> Screen:
    text = lines(campaign_line(view), _("▶ {name} is up", name=names), deadline_line(view))
    return Screen(text, [turn_row(view)])
