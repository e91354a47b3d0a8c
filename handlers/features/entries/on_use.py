"""Setting by buttons what an ability does besides its dice and its effect."""

from collections.abc import Callable

from msgspec.structs import replace

from handlers.features.entries.questions import SMALL_NUMBERS, Editor, ask_change, ask_duration
from handlers.framework.refusals import BadInput
from handlers.framework.text import plain, spaced
from handlers.parsing.details.merging import subject_of
from handlers.parsing.new_character import read_name
from handlers.parsing.positives import ask_positive, positive
from handlers.presentation.on_use import TAKEN, part_text
from handlers.presentation.presets import presets
from handlers.presentation.terms import DIFFICULTIES, rank_options, stat_options
from locales import N_, _
from rules.entries import Ability, Duration, Effect, Section
from rules.limits import Limit
from rules.on_use import Cleansing, OnUse, Relief, Resistance, Summoning, Taken, Tally, Warding
from rules.ranks import Rank

_ANY, _EVERY = "?", "*"


def set_parts(editor: Editor, ability: Ability) -> None:
    """Adds one, in place of any about the same thing, or removes one."""
    options = {name: _(label) for name, (label, _ask) in _KINDS.items()}
    options |= {
        str(place): spaced("➖", plain(part_text(each)))
        for place, each in enumerate(ability.on_use)
    }
    chosen = editor.call.choose("part", _("What else does it do?"), options, columns=1)
    if chosen not in _KINDS:
        del ability.on_use[int(chosen)]
        return
    part = _KINDS[chosen][1](editor, ability)
    ability.on_use = [*(e for e in ability.on_use if subject_of(e) != subject_of(part)), part]


def _resistance(editor: Editor, ability: Ability) -> OnUse:
    call = editor.call
    stat = call.choose("stat", _("With which characteristic does it resist?"), stat_options())
    difficulty = call.ask_number("difficulty", _("What Difficulty?"), DIFFICULTIES)
    options = {each: _(label) for each, label in TAKEN.items()}
    prompt = _("A success cancels the effect. And the damage?")
    taken = call.choose("taken", prompt, options, columns=1) if ability.roll else Taken.ALL
    return Resistance(stat=stat, difficulty=difficulty, taken=taken)


def _cleansing(editor: Editor, _ability: Ability) -> OnUse:
    harmful = (e for e in presets(Section.EFFECTS) if isinstance(e, Effect) and e.is_unwelcome)
    options = {each.name: each.name for each in harmful}
    options |= {_ANY: _("One harmful effect"), _EVERY: _("All harmful effects")}
    name = editor.call.ask_text(
        "effect", _("Which effect? You may type its name."), read_name, options
    )
    named = "" if name in (_ANY, _EVERY) else name
    return Cleansing(effect=named, every=name == _EVERY, own=_is_own(editor))


def _relief(editor: Editor, _ability: Ability) -> OnUse:
    points = ask_positive(editor.call, "points", _("How many?"), SMALL_NUMBERS)
    return Relief(points=points, own=_is_own(editor))


def _warding(editor: Editor, ability: Ability) -> OnUse:
    options: dict[int | None, str] = {each: str(each) for each in (3, 5, 8, 10, 15, 20, 30)}
    options |= {None: _("As its dice show")} if ability.roll else {}
    points = editor.call.ask_optional_number("points", _("How many points?"), options)
    return Warding(points=None if points is None else positive(points), own=_is_own(editor))


def _tally(editor: Editor, _ability: Ability) -> OnUse:
    call, sheet = editor.call, editor.sheet
    held = [*sheet.counters, *sheet.resources, *presets(Section.COUNTERS)]
    prompt = _("Which counter or resource? You may type its name.")
    name = call.ask_text("name", prompt, read_name, {e.name: e.name for e in held[:12]})
    change = ask_change(call, "change", _("By how much?"))
    if not change:
        raise BadInput(_("Zero would change nothing."))
    return Tally(name=name, change=change, own=_is_own(editor))


def _summoning(editor: Editor, _ability: Ability) -> OnUse:
    call, time = editor.call, Effect(name="")
    usual = {each: each for each in _("Dog, Drone, Wolf, Raven").unescape().split(", ")}
    name = call.ask_text("name", _("What is the companion called?"), read_name, usual)
    ranks: dict[Rank | None, str] = dict(rank_options().items())
    ranks[None] = _("It has a sheet already")
    rank = call.choose("rank", _("{name}: what rank?", name=name), ranks, columns=4)
    count = ask_positive(call, "count", _("How many?"), range(1, 6))
    Limit.COMPANIONS.check(count)
    ask_duration(call, time)
    summons = Summoning(name=name, count=count, rank=rank)
    if time.duration is Duration.NEXT_ROLL:
        return replace(summons, duration=Duration.ROUNDS, rounds=1)
    return replace(summons, duration=time.duration, rounds=time.rounds)


def _is_own(editor: Editor) -> bool:
    options = {False: _("The target"), True: _("Whoever uses it")}
    return editor.call.choose("whom", _("For whom?"), options)


_KINDS: dict[str, tuple[str, Callable[[Editor, Ability], OnUse]]] = {
    "resist": (N_("The target resists"), _resistance),
    "cleanse": (N_("Removes an effect"), _cleansing),
    "relieve": (N_("Removes Exhaustion"), _relief),
    "shell": (N_("Gives a shell"), _warding),
    "count": (N_("Changes a counter or a resource"), _tally),
    "summon": (N_("Summons a companion"), _summoning),
}
