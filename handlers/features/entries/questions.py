"""The questions that set what an entry is: its name, rank, size and duration."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from markupsafe import Markup

from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.text import number, signed
from handlers.framework.view import View
from handlers.parsing.damage_types import read_type, type_options
from handlers.parsing.entries import Typed
from handlers.parsing.entry_names import not_found
from handlers.parsing.new_character import read_name
from handlers.parsing.positives import ask_positive
from handlers.presentation.entries import TONE_MARKS
from handlers.presentation.quoting import is_a_natural_attack
from handlers.presentation.terms import DURATIONS, REFILLS, TONES, rank_options, rounds
from locales import _
from rules.character import Character
from rules.entries import (
    AnyEntry,
    Counter,
    Duration,
    Effect,
    Entry,
    Gauge,
    Item,
    Refill,
    Section,
    Shell,
)
from rules.limits import Limit
from rules.ranks import Rank
from rules.sheet import Sheet

SMALL_NUMBERS = range(1, 11)
_CHANGES = (1, 2, 3, 4, 5, -1, -2, -3, -4, -5)
_SIZES = (3, 5, 10, 15, 20, 25, 30, 40, 50, 100)


@dataclass(frozen=True)
class Editor:
    call: Call
    view: View
    sheet: Sheet


def ask_duration(call: Call, effect: Effect) -> None:
    options: dict[str, str] = {str(count): rounds(count) for count in (1, 2, 3, 5)}
    options |= {each: _(label) for each, label in DURATIONS.items()}
    chosen = call.choose(
        "duration", _("How long does it last?"), options | {"other": _("Another number…")}
    )
    if chosen in DURATIONS:
        effect.duration, effect.rounds = Duration(chosen), 0
        return
    count = (
        int(chosen)
        if chosen.isdecimal()
        else ask_positive(call, "rounds", _("How many rounds?"), SMALL_NUMBERS)
    )
    effect.duration, effect.rounds = Duration.ROUNDS, count


def ask_change(call: Call, key: str, prompt: Markup, quick: Iterable[int] = _CHANGES) -> int:
    options = {each: signed(each) for each in quick}
    return call.ask_optional_number(key, prompt, options, negative=True) or 0


def ask_size(call: Call) -> int:
    return ask_positive(call, "size", _("How many points at most?"), _SIZES)


def new_entry(call: Call, character: Character, section: Section, typed: Typed) -> AnyEntry:
    """Asks for what the line has left out and the entry cannot do without."""
    says = replace(typed.says)
    is_a_gauge = section in (Section.SHELLS, Section.RESOURCES)
    if says.change is not None and section is not Section.COUNTERS:
        if says.change < 0 or is_a_gauge:
            raise not_found(character, typed.name)
        says.count, says.change = (says.count or 0) + says.change, None
    if is_a_gauge and says.maximum is None:
        says.maximum = ask_size(call)
    if 0 in (says.count, says.maximum):
        raise BadInput(_("Zero would change nothing."))
    entry = replace(typed, says=says).new_entry(section)
    if isinstance(entry, Item) and character.is_npc and not typed.is_plain:
        entry.natural |= is_a_natural_attack(entry)
    if namesake := character.sheet.named(section, entry.name):
        # Renewing a secret effect must not announce it.
        entry.secret = says.secret or namesake.secret or entry.secret
    if isinstance(entry, Effect) and says.vague_time:
        entry.text = ". ".join(filter(None, (says.vague_time, entry.text)))
        ask_duration(call, entry)
    return entry


def ask_stops(call: Call, view: View) -> list[str]:
    prompt = _("Which damage does it stop? You may type several types, or your own, with commas.")
    return ask_types(call, view, prompt, _("Any"))


def ask_types(call: Call, view: View, prompt: Markup, none: str) -> list[str]:
    def read(text: str) -> tuple[str, ...]:
        types = tuple(
            dict.fromkeys(read_type(part, view.sight) for part in text.split(",") if part.strip())
        )
        Limit.ENTRIES.check(len(types))
        return types

    options: dict[tuple[str, ...], str] = {(): none}
    options |= {(kind,): name for kind, name in type_options(view).items()}
    return list(call.ask_text("types", prompt, read, options))


def set_name(editor: Editor, entry: Entry) -> None:
    entry.name = editor.call.ask_text("name", _("Type the new title."), read_name)


def set_text(editor: Editor, entry: Entry) -> None:
    erase = {"": _("🗑 Erase")} if entry.text else None
    entry.text = editor.call.ask_text("text", _("Describe it in your own words."), str, erase)


def set_rank(editor: Editor, entry: Entry) -> None:
    options: dict[Rank | None, str] = dict(rank_options().items())
    entry.rank = editor.call.choose(
        "rank", _("What rank?"), options | {None: _("No rank")}, columns=4
    )


def set_tone(editor: Editor, effect: Effect) -> None:
    names = {tone: _(name) for tone, name in TONES.items()}
    options = {tone: f"{TONE_MARKS[tone]} {name}" for tone, name in names.items()}
    effect.tone = editor.call.choose("tone", _("What kind of effect is it?"), options)


def set_current(editor: Editor, gauge: Gauge) -> None:
    quick = sorted({0, gauge.maximum // 2, max(0, gauge.current - 1), gauge.maximum})
    gauge.fill(editor.call.ask_number("current", _("How many points now?"), quick))


def set_refill(editor: Editor, gauge: Gauge) -> None:
    options = {Refill.USUAL: _("as HP do")} | {each: _(label) for each, label in REFILLS.items()}
    gauge.refill = editor.call.choose("refill", _("How does rest refill it?"), options, columns=1)


def set_figure(editor: Editor, counter: Counter) -> None:
    prompt, quick = _("How many points now?"), range(10)
    counter.fill(editor.call.ask_number("current", prompt, quick, negative=counter.maximum is None))


def set_bound(editor: Editor, counter: Counter) -> None:
    options: dict[int | None, str] = {each: str(each) for each in _SIZES}
    prompt = _("How many points at most?")
    most = editor.call.ask_optional_number("size", prompt, options | {None: _("No maximum")})
    counter.maximum = most or None
    counter.fill(counter.current)


def set_stops(editor: Editor, shell: Shell) -> None:
    shell.stops = ask_stops(editor.call, editor.view)


def set_count(editor: Editor, item: Item) -> None:
    item.count = ask_positive(editor.call, "count", _("How many?"), SMALL_NUMBERS)


def set_weight(editor: Editor, item: Item) -> None:
    def read(text: str) -> float:
        found = re.fullmatch(r"([0-9]{1,7}(?:[.,][0-9]{1,3})?)\s*[^\W\d]*", text.strip())
        if not found:
            raise BadInput(_("A weight is a number, such as 1.5."))
        weight = float(found[1].replace(",", "."))
        Limit.NUMBER.check(int(weight))
        return weight

    options = {weight: number(weight) for weight in (0.0, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0)}
    item.weight = editor.call.ask_text("weight", _("What does one weigh?"), read, options, 4)
