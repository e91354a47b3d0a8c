"""The house rules by name, and how each stands."""

from enum import StrEnum

from markupsafe import Markup

from handlers.framework.text import joined, spaced
from handlers.presentation.terms import stage_text
from locales import N_, _, ngettext
from rules.exhaustion import BOOK_STAGES
from rules.health import Method
from rules.house import HouseRules, RankRule, Timeout
from rules.ranks import highest_first


class Rule(StrEnum):
    ANTI = "anti"
    CAP = "cap"
    RANKS = "ranks"
    APPROVAL = "approval"
    HEALTH = "health"
    STEP = "step"
    STAGES = "stages"
    CRITICALS = "crits"
    CRITICAL_DAMAGE = "critdamage"
    WEIGHT = "weight"
    TIMER = "timer"
    SHORT_REST = "rest"
    REAL_DICE = "real"


_NAMES = {
    Rule.ANTI: N_("Anti-Inspiration"),
    Rule.CAP: N_("Inspiration cap"),
    Rule.RANKS: N_("Starting ranks"),
    Rule.APPROVAL: N_("Approval of sheets"),
    Rule.HEALTH: N_("Starting HP"),
    Rule.STEP: N_("Exhaustion step"),
    Rule.STAGES: N_("Exhaustion stages"),
    Rule.CRITICALS: N_("Criticals on two dice"),
    Rule.CRITICAL_DAMAGE: N_("Critical damage"),
    Rule.WEIGHT: N_("Weight limit"),
    Rule.TIMER: N_("Turn timer"),
    Rule.SHORT_REST: N_("Short rest"),
    Rule.REAL_DICE: N_("Real dice"),
}
HEALTH_METHODS = {
    None: N_("the player chooses"),
    Method.ROLLED: N_("always rolled"),
    Method.AVERAGE: N_("always the average"),
    Method.FIXED: N_("one number for all"),
}
TIMEOUTS = {
    Timeout.SKIP: N_("Then the turn is lost"),
    Timeout.PREPARE: N_("Then the fighter prepares"),
    Timeout.DELAY: N_("Then the turn is delayed"),
    Timeout.WAIT: N_("Then the GM decides"),
}
_HOUR = 60 * 60


def rule_name(rule: str) -> Markup:
    return _(_NAMES[Rule(rule)])


def seconds(count: int) -> Markup:
    if count % 60:
        return _("{n} s", n=count)
    days, hours = divmod(count // _HOUR, 24) if count >= 48 * _HOUR else (0, count // _HOUR)
    minutes = count % _HOUR // 60
    return spaced(
        ngettext("{n} day", "{n} days", days) if days else None,
        _("{n} h", n=hours) if hours else None,
        _("{n} min", n=minutes) if minutes or not count else None,
    )


def rule_value(rule: Rule, rules: HouseRules) -> Markup | str:
    off, unlimited = _("off"), _("none")
    match rule:
        case Rule.ANTI:
            return _("on") if rules.anti_inspiration else off
        case Rule.APPROVAL:
            return _("on") if rules.approval else off
        case Rule.REAL_DICE:
            return (
                _("anyone may enter a roll") if rules.real_dice else _("only the GM enters rolls")
            )
        case Rule.CAP:
            return unlimited if rules.inspiration_cap is None else str(rules.inspiration_cap)
        case Rule.WEIGHT:
            return unlimited if rules.weight_limit is None else str(rules.weight_limit)
        case Rule.TIMER if rules.turn_seconds and rules.on_timeout is not Timeout.SKIP:
            return joined([seconds(rules.turn_seconds), _(TIMEOUTS[rules.on_timeout])], " · ")
        case Rule.TIMER:
            return seconds(rules.turn_seconds) if rules.turn_seconds else off
        case Rule.RANKS if rules.rank_rule is RankRule.SET:
            return _("the set {ranks}", ranks=" ".join(highest_first(rules.rank_set)))
        case Rule.RANKS if rules.rank_rule is RankRule.CAP:
            return _("no higher than {rank}", rank=rules.rank_cap)
        case Rule.RANKS:
            return _("free choice")
        case Rule.HEALTH if rules.health_method is Method.FIXED:
            return _("{hp} for everyone", hp=rules.fixed_health)
        case Rule.HEALTH:
            return _(HEALTH_METHODS[rules.health_method])
        case Rule.STEP:
            return str(rules.exhaustion.step or _("5 + the best of Body, Mind and Will"))
        case Rule.STAGES:
            stages = enumerate(rules.exhaustion.stages or BOOK_STAGES, 1)
            return joined(
                (Markup("{} — {}").format(n, stage_text(each)) for n, each in stages), "; "
            )
        case Rule.CRITICALS if rules.criticals_override:
            return _("a 1 beats Advantage, a 20 beats Disadvantage")
        case Rule.CRITICALS:
            return _("simply the best or the worst die")
        case Rule.CRITICAL_DAMAGE:
            return _("the dice are doubled") if rules.criticals_double_damage else _("no extra")
        case Rule.SHORT_REST if rules.short_rest_stops_at_half:
            return _("fills only to the half-way mark")
        case Rule.SHORT_REST:
            return _("gives up to half of the maximum")
