"""Picking a mechanic with buttons."""

from handlers.features.entries.questions import ask_change
from handlers.framework.call import Call
from handlers.framework.text import signed
from handlers.parsing.new_character import read_name
from handlers.presentation.entries import mechanic_effect
from handlers.presentation.terms import MECHANIC_KINDS, SCOPES, rank_options, stat_options
from locales import _
from rules.entries import Entry, Usable
from rules.mechanics import OF_DICE, ON_CHECKS, ON_DAMAGE, ON_RANKS, Kind, Mechanic, Scope

_PRESET_VALUES = {
    Kind.THIRD_DIE: (1, -1),
    Kind.CRITICAL_SUCCESS: (1, 2, 3, 4, 5, -1),
    Kind.CRITICAL_FAILURE: (1, 2, 3, 4, 5, -1),
}
_EACH_TURN = (Kind.DAMAGE_EACH_TURN, Kind.HEALING_EACH_TURN)
_BY_STAT = "stats"
_SIDES = (4, 6, 8, 10, 12, 20)


def ask_mechanic(call: Call, entry: Entry) -> Mechanic:
    kinds = {kind: _(label) for kind, label in MECHANIC_KINDS.items()}
    kind = call.choose("kind", _("What does it change?"), kinds)
    mechanic = Mechanic(kind=kind, value=_ask_value(call, kind))
    if kind in OF_DICE:
        mechanic.sides = call.choose("sides", _("Which die?"), {e: f"d{e}" for e in _SIDES}, 3)
    if kind in ON_RANKS:
        mechanic.stats = call.choose_many("stats", _("Of which characteristics?"), stat_options())
    if kind not in ON_CHECKS | ON_DAMAGE:
        return mechanic
    scopes: dict[str, str] = {Scope.AUTOMATIC: _(SCOPES[Scope.AUTOMATIC])}
    if kind in ON_CHECKS:
        scopes[_BY_STAT] = _("With some characteristics")
        scopes[Scope.SITUATIONAL] = _(SCOPES[Scope.SITUATIONAL])
    if isinstance(entry, Usable):
        scopes[Scope.OWN_USE] = _(SCOPES[Scope.OWN_USE])
    scope = (
        call.choose("scope", _("When does it apply?"), scopes, 1)
        if len(scopes) > 1
        else Scope.AUTOMATIC
    )
    mechanic.scope = Scope.AUTOMATIC if scope == _BY_STAT else Scope(scope)
    if scope == Scope.SITUATIONAL:
        prompt = _("When? A word or two for the toggle, such as “fear”.")
        mechanic.situation = call.ask_text("situation", prompt, read_name, {"": _("No caption")})
    if scope in (_BY_STAT, Scope.SITUATIONAL):
        stats = stat_options()
        prompt = _("With which characteristics? None ticked means all.")
        mechanic.stats = call.choose_many("stats", prompt, stats, may_be_empty=True)
    return mechanic


def _ask_value(call: Call, kind: Kind) -> int:
    if kind in (Kind.ADVANTAGE, Kind.DISADVANTAGE, Kind.GUARD):
        return 0
    if kind is Kind.SET_RANK:
        return call.choose("value", _("What rank?"), rank_options(), columns=4).modifier
    if kind in OF_DICE:
        return call.choose("value", _("How many dice?"), {e: signed(e) for e in (1, 2, 3, -1, -2)})
    if kind in _PRESET_VALUES:
        options = {
            value: mechanic_effect(Mechanic(kind=kind, value=value))
            for value in _PRESET_VALUES[kind]
        }
        return call.choose("value", _("How exactly?"), options, columns=1)
    if kind in _EACH_TURN:
        return call.ask_number("value", _("How many?"), range(1, 11))
    return ask_change(call, "value", _("By how much?"))
