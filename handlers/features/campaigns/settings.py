"""/settings: the house rules."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from game.operations import campaigns
from handlers.framework.buttons import Run, button, grid, ticked
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput, Stale
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import bold, labelled, lines
from handlers.framework.view import Personal, Screen, View
from handlers.parsing.exhaustion_stages import ask_stages
from handlers.parsing.positives import ask_positive
from handlers.parsing.turn_times import checked_turn_time
from handlers.presentation.house_rules import (
    HEALTH_METHODS,
    Rule,
    rule_name,
    rule_value,
    seconds,
)
from handlers.presentation.reports import campaign_line, console_row, news_screen
from locales import N_, _
from rules.documents import clone
from rules.exhaustion import BOOK_STAGES
from rules.health import Method
from rules.house import HouseRules, RankRule
from rules.ranks import Rank, Stat, read_rank

_SWITCHES = {
    Rule.ANTI: "anti_inspiration",
    Rule.APPROVAL: "approval",
    Rule.CRITICALS: "criticals_override",
    Rule.CRITICAL_DAMAGE: "criticals_double_damage",
    Rule.SHORT_REST: "short_rest_stops_at_half",
    Rule.REAL_DICE: "real_dice",
}
_SETS = ("A B B C C E", "B B C C D D", "S A B C D E")


@command(
    "settings",
    topic=Topic.MASTER,
    summary=N_("the house rules"),
    examples="/settings",
    needs_campaign=True,
    master_only=True,
)
async def settings(request: Request, _call: Call) -> Replies:
    return _screen(request.view)


@command("rule", needs_campaign=True, master_only=True)
async def change_rule(request: Request, call: Call) -> Replies:
    if call.ref_part() not in list(Rule):
        raise Stale
    rule, rules = Rule(call.ref_part()), clone(request.table.rules)
    call.back = Run(request.view.campaign, "settings")
    if rule in _SWITCHES:
        setattr(rules, _SWITCHES[rule], bool(call.ref_number(1)))
    else:
        _ask(call, rule, rules)
    campaigns.set_house_rules(request.game, rules, rule)
    changes = [] if request.is_private else request.take_unshown()
    if not request.origin.pressed_one_person:
        return _screen(request.view)
    menu = replace(_screen(request.view), personal=Personal.IN_THE_GROUP)
    return menu, Send(partial(news_screen, changes), silent=True)


def _rules_in_force(rules: HouseRules) -> Markup:
    return lines(*(labelled(bold(rule_name(rule)), rule_value(rule, rules)) for rule in Rule))


def _screen(view: View) -> Screen:
    rules, keys = view.table.rules, []
    for rule in Rule:
        on = getattr(rules, _SWITCHES[rule]) if rule in _SWITCHES else False
        label = ticked(
            rule_name(rule), on and rule in (Rule.ANTI, Rule.APPROVAL, Rule.CRITICAL_DAMAGE)
        )
        # A switch carries the value it sets, so a double tap does not flip it back.
        keys.append(button(label, Run(view.campaign, "rule", f"{rule}.{int(not on)}")))
    keys.append(button(_("🌐 Language"), Run(view.campaign, "language", "campaign")))
    text = lines(campaign_line(view), _("⚙️ <b>House rules</b>"), "", _rules_in_force(rules))
    return Screen(text, [*grid(keys, 2), console_row(view)])


def _ask(call: Call, rule: Rule, rules: HouseRules) -> None:
    match rule:
        case Rule.CAP:
            rules.inspiration_cap = _limit(
                call, _("How many points of Inspiration may a player hold?"), (1, 2, 3, 4, 5)
            )
        case Rule.WEIGHT:
            rules.weight_limit = _limit(call, _("Warn above what weight?"), (10, 20, 30, 50, 100))
        case Rule.STEP:
            options: dict[int | None, str] = {step: str(step) for step in (3, 4, 5, 6, 8)}
            prompt = _("How much Exhaustion makes one stage?")
            rules.exhaustion.step = (
                call.ask_optional_number("step", prompt, options | {None: _("By the rules")})
                or None
            )
        case Rule.STAGES:
            rules.exhaustion.stages = ask_stages(call, rules.exhaustion.stages or BOOK_STAGES)
        case Rule.TIMER:
            times: dict[int | None, str] = {each: seconds(each) for each in (30, 60, 120, 180, 300)}
            prompt = lines(
                _("How long may a turn take, in seconds? The timer binds the GM too."),
                _("For hours or days: /timer"),
            )
            chosen = call.ask_optional_number("seconds", prompt, times | {None: _("No timer")})
            rules.turn_seconds = checked_turn_time(chosen or 0)
        case Rule.HEALTH:
            methods = {method: _(label) for method, label in HEALTH_METHODS.items()}
            rules.health_method = call.choose(
                "method", _("How is HP set for characters who join from now on?"), methods
            )
            if rules.health_method is Method.FIXED:
                rules.fixed_health = ask_positive(call, "hp", _("How many HP?"), (3, 5, 10, 20, 50))
        case Rule.RANKS:
            _ask_ranks(call, rules)


def _limit(call: Call, prompt: Markup, quick: tuple[int, ...]) -> int | None:
    options: dict[int | None, str] = {each: str(each) for each in quick}
    return call.ask_optional_number("limit", prompt, options | {None: _("No limit")})


def _ask_ranks(call: Call, rules: HouseRules) -> None:
    kinds = {
        RankRule.FREE: _("Freely"),
        RankRule.SET: _("From one set"),
        RankRule.CAP: _("Up to a highest rank"),
    }
    rules.rank_rule = call.choose("rule", _("How do players choose their ranks?"), kinds, columns=1)
    if rules.rank_rule is RankRule.CAP:
        rules.rank_cap = call.choose(
            "cap", _("The highest rank allowed?"), {each: each for each in list(Rank)[3:-1]}, 7
        )
    elif rules.rank_rule is RankRule.SET:
        prompt = _("Which six ranks? You may type your own.")
        rules.rank_set = call.ask_text(
            "set", prompt, _read_set, {_read_set(each): each for each in _SETS}, 1
        )


def _read_set(text: str) -> tuple[Rank, ...]:
    ranks = [read_rank(word) for word in text.replace(",", " ").split()]
    if len(ranks) != len(Stat) or not all(ranks):
        raise BadInput(_("A set is six ranks, such as A B B C C E."))
    return tuple(rank for rank in ranks if rank)
