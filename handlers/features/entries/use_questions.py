"""The questions that set how an ability or a weapon is used: its cost, check and damage."""

from functools import partial

from handlers.features.entries.questions import SMALL_NUMBERS, Editor, ask_types
from handlers.framework.refusals import Refusal
from handlers.parsing.damage_types import read_type, type_options
from handlers.parsing.details.damage import read_roll
from handlers.presentation.terms import (
    COSTS,
    DIFFICULTIES,
    RECHARGES,
    TIMINGS,
    TRIALS,
    metres,
    stat_options,
)
from locales import _
from rules.entries import (
    Ability,
    Cost,
    Item,
    Trial,
    Usable,
)
from rules.ranks import Stat

_ROLLS = ("d4", "d6", "d8", "2d6", "2d10", "3d6", "3d10", "5d10")


def set_cost(editor: Editor, ability: Ability) -> None:
    call, sheet = editor.call, editor.sheet
    resources = {each.id: each.name for each in [*sheet.resources, *sheet.counters]}
    options = {each: _(label) for each, label in COSTS.items()}
    cost = call.choose("cost", _("What does it cost?"), options)
    resource, price = "", 1
    if cost is Cost.RESOURCE:
        if not resources:
            raise Refusal(_("The sheet has no resources yet. Add one first."))
        resource = resources[call.choose("resource", _("Which resource?"), resources)]
    if cost in (Cost.EXHAUSTION, Cost.RESOURCE):
        price = call.ask_number("price", _("How many?"), SMALL_NUMBERS)
    ability.cost, ability.resource, ability.price = cost, resource, price


def set_uses(editor: Editor, ability: Ability) -> None:
    options: dict[int | None, str] = {count: str(count) for count in range(1, 6)}
    uses = editor.call.ask_optional_number(
        "uses", _("How many uses does it have?"), options | {None: _("No limit")}
    )
    if uses:
        rests = {each: _(label) for each, label in RECHARGES.items()}
        ability.recharge = editor.call.choose("rest", _("What gives them back?"), rests)
    ability.uses, ability.uses_spent = uses or None, min(ability.uses_spent, uses or 0)


def set_timing(editor: Editor, ability: Ability) -> None:
    options = {each: _(label) for each, label in TIMINGS.items()}
    ability.timing = editor.call.choose("timing", _("What does it take in a fight?"), options)


def set_trial(editor: Editor, ability: Ability) -> None:
    options = {each: _(label) for each, label in TRIALS.items()}
    trial = editor.call.choose("trial", _("Does it need a roll?"), options, columns=1)
    difficulty = None
    if trial is Trial.CHECK:
        choices: dict[int | None, str] = {value: str(value) for value in DIFFICULTIES}
        difficulty = editor.call.ask_optional_number(
            "difficulty", _("What Difficulty?"), choices | {None: _("The GM decides")}
        )
    if trial is not Trial.NONE:
        set_stat(editor, ability)
    ability.trial, ability.difficulty = trial, difficulty


def set_stat(editor: Editor, using: Usable) -> None:
    options: dict[Stat | None, str] = dict(stat_options().items())
    options[None] = _("By default")
    prompt = _(
        "Which characteristic is rolled? By default an attack takes the better of Body and Agility."
    )
    using.stat = editor.call.choose("stat", prompt, options)


def set_roll(editor: Editor, using: Usable) -> None:
    none = _("By its rank") if isinstance(using, Item) else _("No roll")
    options = {**{each: each for each in _ROLLS}, "": none}
    prompt = _("Which dice? You may type your own, such as d8+body.")
    using.roll = editor.call.ask_text("roll", prompt, read_roll, options, 4)


def set_damage_type(editor: Editor, using: Usable) -> None:
    read, options = partial(read_type, sight=editor.view.sight), type_options(editor.view)
    prompt = _("What type of damage? You may type your own.")
    using.damage_type = editor.call.ask_text("type", prompt, read, options, 3)


def set_pierces(editor: Editor, using: Usable) -> None:
    prompt = _("Which shells does it pierce? Name the damage types they stop, separated by commas.")
    using.pierces = ask_types(editor.call, editor.view, prompt, _("None of them"))


def set_proficiency(editor: Editor, item: Item) -> None:
    ranked = {each.id: each.name for each in editor.sheet.traits if each.rank}
    prompt = _("Which ranked trait helps with this weapon?")
    item.proficiency = ranked.get(
        editor.call.choose("trait", prompt, ranked | {0: _("No trait")}), ""
    )


def set_reach(editor: Editor, using: Usable) -> None:
    options: dict[int | None, str] = {each: metres(each) for each in (1, 2, 5, 10, 20, 30, 50)}
    prompt = _("How far does it reach? A target further off gets a warning.")
    using.reach = editor.call.ask_optional_number("reach", prompt, options | {None: _("No limit")})
