"""A sheet as text."""

from collections.abc import Iterator

from markupsafe import Markup

from handlers.framework.text import (
    Line,
    bold,
    bracketed,
    chunks,
    dotted,
    italic,
    joined,
    lines,
    number,
    signed,
    spaced,
)
from handlers.framework.view import View
from handlers.presentation.entries import summary, title
from handlers.presentation.harm import exhaustion_text, hp_text
from handlers.presentation.status import life_of
from handlers.presentation.terms import FIELDS, SECTIONS, metres, stage_text, stat_name
from locales import _
from rules.character import Character, Role, Standing
from rules.editing import Field
from rules.entries import Section
from rules.ranks import Stat

_CHUNK = 1500
_AT_A_GLANCE = (Section.SHELLS, Section.RESOURCES, Section.EFFECTS)
_MOST_AT_A_GLANCE = 6


def ranks_line(character: Character, stats: list[Stat]) -> Markup:
    sheet = character.sheet
    return dotted(
        *(
            spaced(stat_name(s), bold(sheet.ranks[s]), bracketed(signed(sheet.modifier(s))))
            for s in stats
        )
    )


def figures(view: View, character: Character, *, glance: bool = False) -> Markup:
    """The head of a sheet. With `glance` it also lists shells, resources and effects in short."""
    sheet, table = character.sheet, view.table
    fatigue, player, stats = sheet.fatigue(table.rules), table.player_of(character), list(Stat)
    points = player.points if player and view.campaign else None
    limit = table.rules.weight_limit
    load = spaced(
        _("Weight"),
        number(sheet.load) + ("" if limit is None else f"/{limit}"),
        "⚠️" if limit is not None and sheet.load > limit else None,
    )
    return lines(
        dotted(bold(sheet.name), sheet.archetype, _("Rank {rank}", rank=sheet.rank)),
        _standing(character),
        *(ranks_line(character, stats[start : start + 2]) for start in (0, 2, 4)),
        dotted(spaced("❤️", hp_text(sheet.hp, sheet.max_hp)), life_of(view, character)),
        dotted(
            spaced("🛡", _("Defence"), number(sheet.defence)),
            spaced(_("Speed"), metres(sheet.speed)),
            load if sheet.load else None,
        ),
        dotted(
            spaced("😮‍💨", exhaustion_text(fatigue.points, fatigue.next_threshold)),
            joined(map(stage_text, fatigue.reached), "; "),
        ),
        dotted(
            _("✨ Inspiration {points}", points=points.inspiration),
            _("Anti-Inspiration {points}", points=points.anti) if points.anti else None,
        )
        if points
        else None,
        *(_glance(character, section) for section in _AT_A_GLANCE if glance),
    )


def section_blocks(character: Character, section: Section) -> Iterator[Line]:
    entries = character.sheet.section(section)
    if entries:
        yield "\n" + bold(_(SECTIONS[section]))
    for entry in entries:
        yield spaced("•", summary(entry))
        yield from (italic(chunk) for chunk in chunks(entry.text, _CHUNK))


def story_blocks(character: Character) -> Iterator[Line]:
    sheet = character.sheet
    for field, text in ((Field.DESCRIPTION, sheet.description), (Field.BACKSTORY, sheet.backstory)):
        if text:
            yield "\n" + bold(_(FIELDS[field]))
            yield from chunks(text, _CHUNK)


def _glance(character: Character, section: Section) -> Markup | None:
    entries = character.sheet.section(section)
    hidden = len(entries[_MOST_AT_A_GLANCE:])
    more = _("{count} more", count=hidden) if hidden else None
    listed = joined([*map(title, entries[:_MOST_AT_A_GLANCE]), more])
    return joined([_(SECTIONS[section]), listed], ": ") if entries else None


def _standing(character: Character) -> Markup | None:
    place = character.place
    notes = [
        _("waiting for the GM's approval") if place.standing is Standing.PENDING else None,
        _("waiting for a player") if place.role is Role.PREPARED else None,
        _("NPC") if character.is_npc else None,
        _("important") if place.important else None,
        _("off the scene") if place.standing is Standing.OFFSTAGE else None,
    ]
    return italic(joined(notes)) if any(notes) else None
