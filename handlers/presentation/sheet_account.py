"""What was made of a pasted sheet, and the one question that is next."""

from collections.abc import Iterator

from markupsafe import Markup
from msgspec import Struct

from handlers.framework.buttons import OnCharacter, Page, Row, Run, button, grid
from handlers.framework.text import (
    Line,
    bold,
    clip,
    dotted,
    italic,
    joined,
    labelled,
    lines,
    pages,
    plain,
    spaced,
)
from handlers.framework.view import Screen, View
from handlers.presentation import sheet_text, wizard_screens
from handlers.presentation.entries import additions, summary
from handlers.presentation.harm import hp_text
from handlers.presentation.house_rules import Rule, rule_value
from handlers.presentation.terms import FIELDS, SECTIONS, rank_options, stat_name
from handlers.presentation.wizard_screens import Finish, GoTo, SetMethod, Step
from locales import _
from rules.character import Character
from rules.editing import Field
from rules.entries import AnyEntry
from rules.health import Method
from rules.limits import Limit
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.words import fold, one_line

_MOST_SHOWN = 60
_MOST_NAMES = 4


class Reading(Struct):
    """A text as a sheet, and what else it held. The lists hold the person's own lines."""

    sheet: Sheet
    # Those that the text gives. The sheet has a default for the rest.
    ranks: dict[Stat, Rank] = {}
    has_die: bool = False
    names_in_doubt: list[str] = []
    # Copies of entries, with the mechanics that their descriptions tell of.
    proposals: list[AnyEntry] = []
    unread: list[str] = []
    # Not about the character.
    left_out: list[str] = []
    # Sentences in a list, which went into the description.
    not_entries: list[str] = []
    not_copied: list[str] = []
    # The first words of what a text had no room for.
    cut: dict[Field, str] = {}
    has_another: bool = False
    # Of the bot's own sheet: the tabs that did not come whole, and whether it is only the head.
    lacks: list[str] = []
    is_abridged: bool = False
    companions: list[Sheet] = []


class Paste(Struct):
    """The messages that a draft was made from, kept so that the next can be read with them."""

    character: int
    parts: list[str]
    reading: Reading
    # Read or answered, before any house rule.
    ranks: dict[Stat, Rank] = {}
    # Those neither taken nor declined yet.
    proposals: list[AnyEntry] = []


class TurnAccount(OnCharacter, frozen=True, tag="pp"):
    page: int


class TakeName(OnCharacter, frozen=True, tag="pn"):
    position: int


class GiveRank(OnCharacter, frozen=True, tag="pr"):
    stat: Stat
    rank: Rank


class Decide(OnCharacter, frozen=True, tag="pd"):
    takes_mechanics: bool
    # How many messages had come, so that nothing unseen is taken.
    parts: int


def missing_ranks(paste: Paste) -> list[Stat]:
    return [stat for stat in Stat if stat not in paste.ranks]


def draw(
    view: View, character: Character, paste: Paste, title: str, page_number: int = 0
) -> Screen:
    """`title` is that of the campaign that the draft is for."""
    understood = [*_entries(character), *_companions(paste.reading), *_stories(character)]
    doubts = [*_doubts(paste.reading, character.name), *_proposals(character, paste)]
    head = _head(view, character, paste)
    split = pages([head, *understood, *doubts])
    # Of a long account, what needs attention comes first.
    page = Page.of(pages([head, *doubts, *understood]) if split[1:] else split, page_number, 1)
    question, rows = _question(view, character, paste)
    heading = dotted(_("📋 I have read the sheet"), title)
    turner = page.turner(lambda number: TurnAccount(character.id, number))
    return Screen(lines(heading, *page.items[0], "", question), [turner, *rows])


def _head(view: View, character: Character, paste: Paste) -> Markup:
    sheet, given = character.sheet, [stat for stat in Stat if stat in paste.ranks]
    if missing_ranks(paste) or not sheet.name:
        ranks = dotted(*(spaced(stat_name(stat), bold(paste.ranks[stat])) for stat in given))
        return lines(
            dotted(bold(sheet.name) if sheet.name else None, sheet.archetype) or None, ranks or None
        )
    changes = joined(
        spaced(stat_name(stat), paste.ranks[stat], "→", sheet.ranks[stat])
        for stat in given
        if paste.ranks[stat] is not sheet.ranks[stat]
    )
    note = _(
        "The campaign's rule for ranks is: {rule}. So these change: {changes}",
        rule=rule_value(Rule.RANKS, view.table.rules),
        changes=changes,
    )
    working = wizard_screens.health_working(sheet.health, sheet.ranks[Stat.BODY])
    return lines(sheet_text.figures(view, character), working, note if changes else None)


def _entries(character: Character) -> Iterator[Line]:
    for section, name in SECTIONS.items():
        entries = character.sheet.section(section)
        yield "\n" + bold(_(name)) if entries else None
        for entry in entries:
            text = italic(clip(one_line(entry.text[:200]), 50)) if entry.text else None
            yield dotted(spaced("•", clip(plain(summary(entry)), 400)), text)


def _companions(reading: Reading) -> Iterator[Line]:
    yield "\n" + bold(_("Companions")) if reading.companions else None
    for sheet in reading.companions:
        ranks = " ".join(sheet.ranks[stat] for stat in Stat)
        summoned = _("comes when summoned") if sheet.summoned else None
        yield dotted(spaced("•", sheet.name), ranks, hp_text(sheet.hp, sheet.max_hp), summoned)
        yield from (f"  – {clip(plain(summary(each)), 200)}" for each in [*sheet.entries()][:8])


def _stories(character: Character) -> Iterator[Line]:
    description, backstory = character.sheet.description, character.sheet.backstory
    if description:
        yield "\n" + bold(_("Kept as the description"))
        yield _first_lines(description)
    if backstory:
        yield "\n" + labelled(bold(_(FIELDS[Field.BACKSTORY])), _start_and_end(one_line(backstory)))


def _first_lines(text: str) -> Markup:
    filled = [clip(line, 60) for line in text.splitlines() if line]
    return lines(*filled[:15], "…" if filled[15:] else None)


def _start_and_end(text: str) -> str:
    """Its end shows whether it has swallowed something else."""
    return text if len(text) <= 200 else f"{clip(text, 100)} {text[-90:].partition(' ')[2]}"


def _doubts(reading: Reading, name: str) -> Iterator[Line]:
    names = sheet_text.tab_names()
    if reading.lacks:
        yield "\n" + _(
            "⚠️ This is only a part of the sheet. Missing in whole or in part: {tabs}. Open those "
            "tabs in /sheet and send every page, or send the file from /export.",
            tabs=joined(names[tab] for tab in reading.lacks),
        )
    if reading.is_abridged:
        yield "\n" + _(
            "⚠️ This is a short form of the sheet: it has no health die, and may lack entries and "
            "their mechanics. The text of /sheet has everything, as has the file from /export."
        )
    if reading.has_another:
        yield "\n" + _("⚠️ There is a second character here. Send each in a message of its own.")
    for field, rest in reading.cut.items():
        yield "\n" + _(
            "⚠️ {field}: there is room for {limit} characters, so everything from “{rest}” on is "
            "left out.",
            field=_(FIELDS[field]),
            limit=Limit.TEXT.maximum,
            rest=clip(one_line(rest), 50),
        )
    unchosen = [each for each in reading.names_in_doubt if name and fold(each) != fold(name)]
    groups = (
        (_("Not copied, because the rules or the GM decide them:"), reading.not_copied),
        (_("Left out, as not being about the character:"), [*unchosen, *reading.left_out]),
        (
            _("I did not understand these as entries, and kept them in the description:"),
            reading.not_entries,
        ),
        (_("I did not understand these, and left them out:"), reading.unread),
    )
    for heading, found in groups:
        yield "\n" + bold(heading) if found else None
        yield from (f"• {clip(one_line(line[:400]), 120)}" for line in found[:_MOST_SHOWN])
        yield _("{count} more", count=len(found) - _MOST_SHOWN) if found[_MOST_SHOWN:] else None


def _proposals(character: Character, paste: Paste) -> Iterator[Line]:
    yield "\n" + bold(_("Mechanics found in the descriptions")) if paste.proposals else None
    held = {(each.section, fold(each.name)): each for each in [*character.sheet.entries()][::-1]}
    for proposal in paste.proposals:
        if entry := held.get((proposal.section, fold(proposal.name))):
            yield spaced("•", labelled(entry.name, additions(entry, proposal)))


def _question(view: View, character: Character, paste: Paste) -> tuple[Markup, list[Row]]:
    own, rules = character.id, view.table.rules
    cancel = button(_("✖ Cancel"), Run(0, "cancel"))
    if not character.name:
        names = [each for each in paste.reading.names_in_doubt if len(each) <= Limit.NAME.maximum]
        keys = [
            [button(name, TakeName(own, paste.reading.names_in_doubt.index(name)))]
            for name in names[:_MOST_NAMES]
        ]
        return _("What is the character called? Type the name."), [*keys, [cancel]]
    if paste.proposals:
        take = button(_("✅ Accept"), Decide(own, True, len(paste.parts)), "success")
        skip = button(_("Leave as text"), Decide(own, False, len(paste.parts)))
        return _("Shall these mechanics act on the dice?"), [[take], [skip], [cancel]]
    if missing := missing_ranks(paste):
        options = rank_options(rules.allows).items()
        ranks = [button(label, GiveRank(own, missing[0], rank)) for rank, label in options]
        presets = None if paste.ranks else button(_("All six at once…"), GoTo(own, Step.RANKS))
        prompt = lines(
            _("If there is more of the sheet, send it."),
            _("{stat}: which rank?", stat=stat_name(missing[0])),
        )
        return prompt, [*grid(ranks, 4), [cancel, presets]]
    health = character.sheet.health
    may_roll = rules.health_method is None and health.method is Method.AVERAGE
    return _("If there is more of the sheet, send it. Is everything right?"), [
        [] if health.method is Method.FIXED else wizard_screens.dice_row(character),
        [
            button(_("🎲 Roll for HP"), SetMethod(own, Method.ROLLED)) if may_roll else None,
            button(_("✏️ Edit"), GoTo(own, Step.DETAILS)),
        ],
        [cancel, button(_("✅ Done"), Finish(own), "success")],
    ]
