"""A character sheet, abridged as a picture or whole for printing."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from db.outgoing import Drawing
from handlers.framework.text import (
    bracketed,
    clip,
    dotted,
    joined,
    labelled,
    number,
    plain,
    signed,
    spaced,
)
from handlers.presentation.entries import mechanic_text, particulars
from handlers.presentation.terms import (
    ENTRY_KINDS,
    FIELDS,
    SECTIONS,
    count_mark,
    counter_figure,
    defence_text,
    duration_of,
    life_in_a_word,
    metres,
    stage_text,
    stat_name,
)
from locales import _, current_language, ngettext
from rules.editing import Field
from rules.entries import Ability, Counter, Effect, Entry, Gauge, Item, Section
from rules.exhaustion import Exhaustion
from rules.house import HouseRules
from rules.ranks import Stat
from rules.sheet import Sheet
from rules.words import one_line

# What a picture has room for. Telegram shrinks a tall one until it cannot be read.
_PICTURE_ENTRIES = 3
_PICTURE_STAGES = 4
_PICTURE_LINE = 100
_PICTURE_TEXT = 170
# A list may be longer while the whole picture has no more entries than this.
_PICTURE_ROOM = 18

_ORDER = (
    Section.SHELLS,
    Section.RESOURCES,
    Section.COUNTERS,
    Section.EFFECTS,
    Section.TRAITS,
    Section.ABILITIES,
    Section.ITEMS,
)


def sheet_drawing(
    sheet: Sheet, rules: HouseRules, *, printable: bool, companions: Sequence[Sheet] = ()
) -> Drawing:
    most = None if printable else _entries_that_fit(sheet)
    stories = {Field.DESCRIPTION: sheet.description, Field.BACKSTORY: sheet.backstory}
    data = {
        "language": current_language(),
        "name": one_line(sheet.name),
        "archetype": one_line(sheet.archetype),
        "life": plain(life_in_a_word(sheet.health.life) or ""),
        "rank": _figure(Field.RANK, sheet.rank),
        "stats": [_stat(sheet, stat) for stat in Stat],
        "hp": _figure(Field.HP, f"{sheet.hp}/{sheet.max_hp}") | {"share": sheet.hp / sheet.max_hp},
        "defence": _figure(Field.DEFENCE, number(sheet.defence)),
        "speed": _figure(Field.SPEED, metres(sheet.speed)),
        "exhaustion": _exhaustion(sheet.fatigue(rules), None if printable else _PICTURE_STAGES),
        "sections": [
            *(_section(sheet, rules, each, most) for each in _ORDER if sheet.section(each)),
            *([_companions(companions, most)] if companions else []),
        ],
        "stories": [_story(field, text, printable) for field, text in stories.items() if text],
    }
    return Drawing("sheet_print" if printable else "sheet_picture", data, photo=sheet.portrait)


def _entries_that_fit(sheet: Sheet) -> int:
    """How many of each list a picture shows."""
    lengths = [len(sheet.section(section)) for section in Section]
    for most in range(_PICTURE_ROOM // 2, _PICTURE_ENTRIES, -1):
        if sum(min(length, most) for length in lengths) <= _PICTURE_ROOM:
            return most
    return _PICTURE_ENTRIES


def _figure(field: Field, value: str) -> dict[str, Any]:
    return {"label": plain(_(FIELDS[field])), "value": str(plain(value))}


def _stat(sheet: Sheet, stat: Stat) -> dict[str, str]:
    rank, own = sheet.rank_now(stat), sheet.ranks[stat]
    label = spaced(stat_name(stat), None if rank is own else bracketed(own))
    return {"label": plain(label), "rank": str(rank), "modifier": signed(rank.modifier)}


def _exhaustion(fatigue: Exhaustion, most: int | None) -> dict[str, Any]:
    stages = [
        {
            "threshold": (index + 1) * fatigue.step,
            "share": max(0, min(1, fatigue.points / fatigue.step - index)),
            "reached": index < fatigue.stage,
            "text": plain(stage_text(stage)),
        }
        for index, stage in enumerate(fatigue.stages)
    ]
    # Of a long scale, the part around where the character stands.
    shown = stages[max(0, min(fatigue.stage - 1, len(stages) - most)) :][:most] if most else stages
    return _figure(Field.EXHAUSTION, f"{fatigue.points}/{fatigue.next_threshold}") | {
        "step": fatigue.step,
        "stages": shown,
        "more": _more(len(stages) - len(shown)),
    }


def _section(sheet: Sheet, rules: HouseRules, section: Section, most: int | None) -> dict[str, Any]:
    entries = sheet.section(section)
    shown = entries[:most]
    return {
        "label": plain(_(SECTIONS[section])),
        "note": _load(sheet, rules) if section is Section.ITEMS else "",
        "entries": [_brief_entry(entry) if most else _whole_entry(entry) for entry in shown],
        "more": _more(len(entries) - len(shown)),
    }


def _companions(sheets: Sequence[Sheet], most: int | None) -> dict[str, Any]:
    """Each in a line. Its own sheet has the rest."""
    entries = []
    for sheet in sheets[: most and _PICTURE_ENTRIES]:
        ranks = joined(spaced(stat_name(stat), sheet.ranks[stat]) for stat in Stat)
        uses = joined(each.name for each in (*sheet.abilities, *sheet.items))
        line = plain(dotted(defence_text(sheet.defence), uses, ranks))
        entries.append(
            {
                "name": one_line(sheet.name),
                "figure": f"{sheet.hp}/{sheet.max_hp}",
                "share": sheet.hp / sheet.max_hp,
                "tone": None,
                "particulars": clip(line, _PICTURE_LINE) if most else line,
                "text": "",
                "held": [],
            }
        )
    more = _more(len(sheets) - len(entries))
    return {"label": plain(_("Companions")), "note": "", "entries": entries, "more": more}


def _load(sheet: Sheet, rules: HouseRules) -> str:
    limit = None if rules.weight_limit is None else number(rules.weight_limit)
    weight = joined([number(sheet.load), limit], "/")
    return plain(_("weight {weight}", weight=weight)) if sheet.load else ""


def _heading(entry: Entry) -> dict[str, Any]:
    figure, share = "", None
    if isinstance(entry, Gauge | Counter):
        figure = counter_figure(entry.current, entry.maximum)
        share = None if entry.maximum is None else entry.current / max(1, entry.maximum)
    elif isinstance(entry, Item):
        figure = count_mark(entry.count) or ""
    tone = str(entry.tone) if isinstance(entry, Effect) else None
    return {"name": one_line(entry.name), "figure": figure, "share": share, "tone": tone}


def _brief_entry(entry: Entry) -> dict[str, Any]:
    line = plain(dotted(_duration(entry), particulars(entry), entry.text))
    return _heading(entry) | {"particulars": clip(one_line(line), _PICTURE_LINE)}


def _whole_entry(entry: Entry) -> dict[str, Any]:
    held = [
        {"title": plain(labelled(_(ENTRY_KINDS[part.section]), part.name)), **_body(part)}
        for part in entry.walk()
        if part is not entry
    ]
    return _heading(entry) | _body(entry) | {"held": held}


def _body(entry: Entry) -> dict[str, str]:
    # `particulars` abridges mechanics and what an entry holds; paper has room for both in full.
    bare = replace(entry, mechanics=[])
    if isinstance(bare, Item):
        bare.ability = None
    elif isinstance(bare, Ability):
        bare.effect = None
    parts = [_duration(entry), particulars(bare), *map(mechanic_text, entry.mechanics)]
    return {"particulars": plain(joined(parts, "; ")), "text": entry.text}


def _duration(entry: Entry) -> str | None:
    return duration_of(entry) if isinstance(entry, Effect) else None


def _story(field: Field, text: str, printable: bool) -> dict[str, str]:
    shown, left = (text, 0) if printable else _opening(one_line(text))
    more = ngettext("{n} more word", "{n} more words", left)
    return {"label": plain(_(FIELDS[field])), "text": shown, "more": plain(more) if left else ""}


def _opening(text: str) -> tuple[str, int]:
    """The beginning of a text, and how many words come after it."""
    if len(text) <= _PICTURE_TEXT:
        return text, 0
    cut = text.rfind(" ", _PICTURE_TEXT // 2, _PICTURE_TEXT)
    cut = cut if cut > 0 else _PICTURE_TEXT
    return text[:cut].rstrip(" .,;:—") + "…", len(text[cut:].split())


def _more(count: int) -> str:
    return plain(_("…and {n} more", n=count)) if count else ""
