"""/timer: how long a turn may take, what happens afterwards, and the pause."""

from functools import partial

from game.operations import campaigns, fights
from handlers.framework.buttons import Button, Run, button, grid, ticked
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import bold, labelled, lines, spaced
from handlers.framework.view import Screen, View
from handlers.parsing.turn_times import checked_turn_time, read_turn_time
from handlers.presentation.house_rules import (
    TIMEOUTS,
    Rule,
    rule_name,
    rule_value,
    seconds,
)
from handlers.presentation.reports import campaign_line, console_row, news_screen
from handlers.presentation.turns import turn_card
from locales import N_, _, words
from rules.documents import clone
from rules.house import HouseRules, Timeout

_HOUR = 60 * 60
_TIMES = (60, 120, 300, 4 * _HOUR, 12 * _HOUR, 24 * _HOUR, 48 * _HOUR, 72 * _HOUR)


@command(
    "timer",
    topic=Topic.MASTER,
    summary=N_("the turn timer"),
    examples=N_("/timer 24 hours\n/timer 90 s\n/timer none"),
    master_only=True,
    needs_campaign=True,
)
async def timer(request: Request, call: Call) -> Replies:
    fight = request.table.fight
    # The button that ends a pause has no `ref`.
    goes_on = call.bare and not call.ref and request.origin.pressed_id and fight
    pauses = call.ref == "pause" or call.keyword(words("pause"))
    if pauses or goes_on or call.keyword(words("resume, go on")):
        call.finish()
        fights.pause_timer(request.game, paused=pauses)
        return await turn_card.show_here(request)
    if call.bare:
        return _screen(request.view)
    rules = clone(request.table.rules)
    if call.keyword(words("none, no, off (the timer)")):
        call.finish()
        rules.turn_seconds = None
    else:
        rules.turn_seconds = checked_turn_time(read_turn_time(call, call.text.strip()))
    return _set(request, rules)


@command("set-timer", master_only=True, needs_campaign=True)
async def set_by_buttons(request: Request, call: Call) -> Replies:
    call.back = Run(request.view.campaign, "timer", "menu")
    rules = clone(request.table.rules)
    if call.ref in list(Timeout):
        rules.on_timeout = Timeout(call.ref)
    elif call.ref:
        rules.turn_seconds = checked_turn_time(call.ref_number())
    else:
        typed = call.ask_words(
            "time", _("How long may a turn take? Such as 90 s, 6 hours, 2 days.")
        )
        rules.turn_seconds = checked_turn_time(read_turn_time(call, typed))
    return _set(request, rules)


def _set(request: Request, rules: HouseRules) -> Replies:
    campaigns.set_house_rules(request.game, rules, Rule.TIMER)
    changes = [] if request.is_private else request.take_unshown()
    if not request.origin.pressed_one_person:
        return _screen(request.view)
    return _screen(request.view), Send(partial(news_screen, changes), silent=True)


def _screen(view: View) -> Screen:
    rules, fight, campaign = view.table.rules, view.table.fight, view.campaign

    def key(label: str, ref: object, *, is_on: bool) -> Button:
        return button(ticked(label, is_on), Run(campaign, "set-timer", str(ref)))

    times = (key(seconds(each), each, is_on=each == rules.turn_seconds) for each in _TIMES)
    timeouts = (
        key(_(name), each, is_on=each is rules.on_timeout) for each, name in TIMEOUTS.items()
    )
    by_post = _(
        "This is play by post: players are told of their turn and reminded in private, and can "
        "leave a turn in advance."
    )
    return Screen(
        lines(
            campaign_line(view),
            spaced("⏱", labelled(bold(rule_name(Rule.TIMER)), rule_value(Rule.TIMER, rules))),
            _("⏸ The turn timer is paused") if fight and fight.timer.paused else None,
            by_post if rules.is_by_post else _("From an hour up, it is play by post."),
        ),
        [
            *grid(times, 3),
            [
                button(_("Another time…"), Run(campaign, "set-timer")),
                key(_("No timer"), 0, is_on=not rules.turn_seconds),
            ],
            *grid(timeouts if rules.turn_seconds else [], 1),
            console_row(view),
        ],
    )
