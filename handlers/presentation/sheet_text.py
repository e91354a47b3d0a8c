"""A sheet as text, which can be pasted back as the same sheet."""

from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from handlers.framework.text import (
    Line,
    bold,
    bracketed,
    chunks,
    dotted,
    italic,
    joined,
    labelled,
    lines,
    number,
    plain,
    some,
    spaced,
)
from handlers.framework.view import View
from handlers.presentation.entries import summary, title
from handlers.presentation.harm import exhaustion_text, hp_text
from handlers.presentation.status import life_of
from handlers.presentation.terms import (
    FIELDS,
    SECTIONS,
    defence_text,
    metres,
    stage_text,
    stat_with_rank,
)
from locales import LANGUAGES, _, speaking
from rules.character import Character, Role, Standing
from rules.editing import Field
from rules.entries import Section
from rules.health import Method
from rules.ranks import Stat

MAIN, STORY = "main", "story"
BULLET, CAMPAIGN = "•", "🏰"
# It begins a line of someone's text that would pass for one of the sheet's own.
VERBATIM = "│"
# It begins the rest of a text that had to be cut, perhaps in mid-line.
GOES_ON = "↪"

_CHUNK = 3000
_MOST_FACES = 40
_STORIES = (Field.DESCRIPTION, Field.BACKSTORY)
_AT_A_GLANCE = (Section.SHELLS, Section.RESOURCES, Section.COUNTERS, Section.EFFECTS)
_MOST_AT_A_GLANCE = 6


def _shifted_ranks(character: Character) -> Markup | None:
    """Ranks that effects have changed, on a line apart so that a pasted copy ignores them."""
    sheet = character.sheet
    shifted = [
        stat_with_rank(stat, rank)
        for stat in Stat
        if (rank := sheet.rank_now(stat)) is not sheet.ranks[stat]
    ]
    return labelled(_("Now"), dotted(*shifted)) if shifted else None


def tab_names() -> dict[str, Markup]:
    sections = {each.value: _(name) for each, name in SECTIONS.items()}
    return {MAIN: _("Summary"), **sections, STORY: _("Story")}


@cache
def headings() -> dict[str, str]:
    """Of the lists and the stories, in every language."""
    found: dict[str, str] = {}
    for language in LANGUAGES:
        with speaking(language):
            found |= {plain(_(name)): each for each, name in SECTIONS.items()}
            found |= {plain(_(FIELDS[each])): each for each in _STORIES}
    return found


def die_text(count: int, sides: int) -> str:
    return f"{count if count > 1 else ''}d{sides}"


def figures(view: View, character: Character) -> Markup:
    """The head of a sheet."""
    sheet, table = view.sight.character(character).sheet, view.table
    fatigue, player = sheet.fatigue(table.rules), table.player_of(character)
    ranks = [stat_with_rank(stat, character.sheet.ranks[stat]) for stat in Stat]
    points = player.points if player and view.campaign and not character.place.leader else None
    companions = [each.name for each in table.companions_of(character)]
    limit = table.rules.weight_limit
    load = spaced(
        _("Weight"),
        number(sheet.load) + ("" if limit is None else f"/{limit}"),
        "⚠️" if limit is not None and sheet.load > limit else None,
    )
    is_dotted = "·" in sheet.name
    return lines(
        dotted(
            bold(sheet.name),
            None if is_dotted else sheet.archetype,
            _("Rank {rank}", rank=sheet.rank),
        ),
        _standing(view, character),
        labelled(_(FIELDS[Field.ARCHETYPE]), sheet.archetype or "—") if is_dotted else None,
        *(dotted(*ranks[start : start + 2]) for start in (0, 2, 4)),
        _shifted_ranks(character),
        dotted(spaced("❤️", hp_text(sheet.hp, sheet.max_hp)), life_of(view, character)),
        dotted(
            spaced("🛡", defence_text(sheet.defence)),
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
        labelled(_("Companions"), some(companions, _MOST_AT_A_GLANCE)) if companions else None,
    )


def health_line(character: Character) -> Markup:
    """Where the maximum of hit points comes from."""
    health = character.sheet.health
    die = spaced("🎲", _(FIELDS[Field.HEALTH_DIE]), die_text(health.die_count, health.die_sides))
    faces = health.faces(character.sheet.ranks[Stat.BODY])
    if health.method is Method.FIXED:
        return dotted(die, _("HP are set by the GM: {hp}", hp=health.fixed))
    is_shown = health.method is Method.ROLLED and 0 < len(faces) <= _MOST_FACES
    return labelled(die, ", ".join(map(str, faces))) if is_shown else die


def contents(character: Character, tabs: list[str]) -> Markup:
    """What the tabs hold, and in short the lists that change in play."""
    names, sheet = tab_names(), character.sheet
    counts = {each.value: str(len(sheet.section(each))) for each in Section}
    listed = joined(spaced(names[tab], bracketed(counts.get(tab))) for tab in tabs)
    glances = (_glance(character, section) for section in _AT_A_GLANCE)
    return lines(_("In the tabs: {lists}", lists=listed), *glances)


def section_blocks(
    character: Character, section: Section, *, headed: bool = True
) -> Iterator[Line]:
    entries = character.sheet.section(section)
    if entries and headed:
        yield "\n" + bold(_(SECTIONS[section]))
    for entry in entries:
        yield from _pieces(plain(spaced(BULLET, summary(entry, whole=True))))
        yield from map(italic, _pieces(_verbatim(entry.text)))


def story_blocks(character: Character) -> Iterator[Line]:
    for field in _STORIES:
        if text := getattr(character.sheet, field):
            yield "\n" + bold(_(FIELDS[field]))
            yield from _pieces(_verbatim(text))


def _verbatim(text: str) -> str:
    return "\n".join(VERBATIM * _looks_like_ours(line) + line for line in text.strip().splitlines())


def _looks_like_ours(line: str) -> bool:
    is_marked = line.startswith((BULLET, CAMPAIGN, VERBATIM, GOES_ON))
    return is_marked or " · " in line or line.removesuffix(":") in headings()


def _pieces(text: str) -> Iterator[str]:
    """Telegram would trim the spaces at the end of a page, so they go to the next piece."""
    lead = ""
    for chunk in chunks(text, _CHUNK):
        yield lead + chunk.rstrip()
        lead = GOES_ON + chunk[len(chunk.rstrip()) :]


def _glance(character: Character, section: Section) -> Markup | None:
    entries = character.sheet.section(section)
    hidden = len(entries[_MOST_AT_A_GLANCE:])
    more = _("{count} more", count=hidden) if hidden else None
    listed = joined([*map(title, entries[:_MOST_AT_A_GLANCE]), more])
    return joined([_(SECTIONS[section]), listed], ": ") if entries else None


def _standing(view: View, character: Character) -> Markup | None:
    place = character.place
    leader = view.table.find(place.leader)
    notes = [
        _("companion: {name}", name=leader.name) if leader else None,
        _("summoned") if leader and character.sheet.summoned else None,
        _("not here") if place.standing is Standing.AWAY else None,
        _("waiting for the GM's approval") if place.standing is Standing.PENDING else None,
        _("waiting for a player") if place.role is Role.PREPARED else None,
        _("NPC") if character.is_npc else None,
        _("important") if place.important else None,
        _("off the scene") if place.standing is Standing.OFFSTAGE else None,
    ]
    return italic(joined(notes)) if any(notes) else None
