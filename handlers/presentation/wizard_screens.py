"""The wizard's screens. A finished character is edited on the same ones, without the steps."""

from enum import StrEnum

from markupsafe import Markup

from game.operations.drafts import FIRST_STEP, is_draft
from handlers.framework.buttons import OnCharacter, Row, Run, RunFor, back, button, grid, ticked
from handlers.framework.text import (
    Line,
    bold,
    bracketed,
    clip,
    dotted,
    italic,
    joined,
    labelled,
    lines,
    spaced,
)
from handlers.framework.view import Screen, View
from handlers.presentation import sheet_text
from handlers.presentation.house_rules import Rule, rule_value
from handlers.presentation.sheet_screen import ShowSheet
from handlers.presentation.terms import FIELDS, SECTIONS, stat_name, stat_with_rank
from locales import N_, _
from rules.character import Character
from rules.editing import Field
from rules.entries import Section
from rules.health import Health, Method
from rules.house import HouseRules, RankRule
from rules.ranks import Rank, Stat


class Step(StrEnum):
    NAME = FIRST_STEP
    RANKS = "ranks"
    DIE = "die"
    HEALTH = "health"
    DETAILS = "details"
    PREVIEW = "preview"
    # In place of the others, once a sheet has been sent.
    PASTED = "pasted"


class GoTo(OnCharacter, frozen=True, tag="wg"):
    step: Step


class SetRank(OnCharacter, frozen=True, tag="wr"):
    stat: Stat
    rank: Rank


class UsePreset(OnCharacter, frozen=True, tag="wp"):
    preset: str


class SetDie(OnCharacter, frozen=True, tag="wd"):
    count: int
    sides: int


class SetMethod(OnCharacter, frozen=True, tag="wm"):
    method: Method


class Finish(OnCharacter, frozen=True, tag="wf"):
    pass


# Each preset's characteristics, strongest first.
PRESETS = {
    "fighter": (
        N_("⚔️ Fighter"),
        (Stat.BODY, Stat.AGILITY, Stat.WILL, Stat.INTUITION, Stat.INFLUENCE, Stat.MIND),
    ),
    "rogue": (
        N_("🗡 Rogue"),
        (Stat.AGILITY, Stat.INTUITION, Stat.INFLUENCE, Stat.BODY, Stat.MIND, Stat.WILL),
    ),
    "scholar": (
        N_("📚 Scholar"),
        (Stat.MIND, Stat.WILL, Stat.INTUITION, Stat.BODY, Stat.INFLUENCE, Stat.AGILITY),
    ),
    "leader": (
        N_("🎭 Leader"),
        (Stat.INFLUENCE, Stat.WILL, Stat.INTUITION, Stat.BODY, Stat.MIND, Stat.AGILITY),
    ),
}
_ABOUT = {
    Stat.BODY: N_("strength and stamina; gives HP and Defence"),
    Stat.AGILITY: N_("aim, reflexes, stealth; gives Defence"),
    Stat.MIND: N_("knowledge and working things out"),
    Stat.INTUITION: N_("a nose for danger and for lies"),
    Stat.WILL: N_("keeping one's head under fear"),
    Stat.INFLUENCE: N_("persuading, charming, frightening"),
}
_SHORT_NAMES = 3
_USUAL_RANKS = list(Rank)[2:-2]
USUAL_DICE = ((1, 6), (1, 8), (1, 10), (1, 12), (2, 8))
_TEXTS = (Field.ARCHETYPE, Field.DESCRIPTION, Field.BACKSTORY, Field.PORTRAIT)


def steps_under(rules: HouseRules) -> list[Step]:
    skipped = {None: (), Method.FIXED: (Step.DIE, Step.HEALTH)}.get(
        rules.health_method, (Step.HEALTH,)
    )
    return [step for step in Step if step not in (*skipped, Step.PASTED)]


def after(step: Step, rules: HouseRules) -> Step:
    order = list(Step)
    return next((s for s in steps_under(rules) if order.index(s) > order.index(step)), Step.PREVIEW)


def draw(view: View, character: Character, step: Step, *extra_rows: Row, title: str = "") -> Screen:
    """`title` is that of the campaign that a draft is for."""
    rules = view.table.rules
    body, rows = _BODIES[step](view, character)
    if not is_draft(character):
        way_back = (
            ShowSheet(character.id) if step is Step.DETAILS else GoTo(character.id, Step.DETAILS)
        )
        return Screen(lines(spaced("✏️", bold(character.name)), "", body), [*rows, [back(way_back)]])
    steps = steps_under(rules)
    place = steps.index(step if step in steps else after(step, rules))
    progress = _("Step {step} of {steps}", step=place + 1, steps=len(steps))
    heading = lines(
        dotted(bold(character.name or _("A new character")), title),
        spaced("▰" * (place + 1) + "▱" * (len(steps) - place - 1), progress),
    )
    onward = None
    if step is Step.PREVIEW:
        onward = button(_("✅ Done"), Finish(character.id), "success")
    elif character.name and step is not Step.HEALTH:
        onward = button(_("Next ›"), GoTo(character.id, after(step, rules)), "primary")
    cancel = button(_("✖ Cancel"), Run(0, "cancel"))
    navigation = [back(GoTo(character.id, steps[place - 1])) if place else cancel, onward]
    return Screen(lines(heading, "", body), [*rows, *extra_rows, navigation])


def dice_row(character: Character) -> Row:
    health = character.sheet.health
    return [
        button(
            ticked(sheet_text.die_text(*die), die == (health.die_count, health.die_sides)),
            SetDie(character.id, *die),
        )
        for die in USUAL_DICE
    ]


def health_working(health: Health, body: Rank) -> Markup:
    base, count = health.formula(body)
    formula = f"{base} + {count}d{health.die_sides}" if count else str(base)
    if health.method is Method.FIXED:
        return _("HP are set by the GM: {hp}", hp=health.fixed)
    if health.method is Method.AVERAGE or not count:
        return _("HP: {formula}, on average {hp}", formula=formula, hp=health.average(body))
    faces = clip(", ".join(map(str, health.faces(body))), 300)
    return _("HP: {base} + [{faces}] = {hp}", base=base, faces=faces, hp=bold(health.maximum(body)))


def _name(_view: View, character: Character) -> tuple[Markup, list[Row]]:
    if character.name:
        return _("Type another name, or go on."), []
    return _(
        "What is your character called? Type the name.\n\n"
        "If you have a sheet already, send it instead, as text or as a file. /cancel stops."
    ), []


def _ranks(view: View, character: Character) -> tuple[Markup, list[Row]]:
    sheet, rules = character.sheet, binding_rules(view, character)
    offered = [
        rank
        for rank in Rank
        if rules.allows(rank) and (rank in _USUAL_RANKS or rules.rank_rule is RankRule.SET)
    ]
    rows: list[Row] = [
        [
            button(stat_name(stat)[:_SHORT_NAMES], RunFor(character.id, "rank", stat)),
            *(
                button(
                    f"✓{rank}" if sheet.ranks[stat] is rank else rank,
                    SetRank(character.id, stat, rank),
                    "success" if sheet.ranks[stat] is rank else None,
                )
                for rank in offered
            ),
        ]
        for stat in Stat
    ]
    presets = [
        button(_(label), UsePreset(character.id, key)) for key, (label, _order) in PRESETS.items()
    ]
    text = lines(
        _(
            "Ranks run from F, a nobody, through E, an ordinary person, and C, a professional, to "
            "S, a legend."
        ),
        None
        if rules.rank_rule is RankRule.FREE
        else labelled(_("In this campaign"), rule_value(Rule.RANKS, rules)),
        "",
        *(joined([stat_with_rank(s, sheet.ranks[s]), _(_ABOUT[s])], " — ") for s in Stat),
        "",
        italic(_("HP are Health Points, and Defence is what an attack must reach.")),
    )
    return text, rows + (grid(presets, 2) if is_draft(character) else [])


def binding_rules(view: View, character: Character) -> HouseRules:
    """The house rules on ranks and hit points do not bind a GM who edits a sheet."""
    return HouseRules() if view.is_console and not is_draft(character) else view.table.rules


def _die(_view: View, character: Character) -> tuple[Markup, list[Row]]:
    health = character.sheet.health
    text = lines(
        _(
            "<b>Health die.</b> With Body it gives your HP. Most take d10; the frail take d6, and "
            "giants d12."
        ),
        health_working(health, character.sheet.ranks[Stat.BODY]),
    )
    return text, [dice_row(character), [button(_("Another die…"), RunFor(character.id, "die"))]]


def _health(_view: View, character: Character) -> tuple[Markup, list[Row]]:
    health, body = character.sheet.health, character.sheet.ranks[Stat.BODY]
    if health.rolled:
        onward = button(_("Next ›"), SetMethod(character.id, Method.ROLLED), "primary")
        return lines(
            health_working(health, body),
            _("The health dice have been rolled, and a roll is final."),
        ), [[onward]]
    keys = [
        button(_("🎲 Roll"), SetMethod(character.id, Method.ROLLED)),
        button(
            _("Take the average: {hp}", hp=health.average(body)),
            SetMethod(character.id, Method.AVERAGE),
        ),
    ]
    return lines(health_working(health, body), _("Roll, or take the average? A roll is final.")), [
        keys
    ]


def _details(_view: View, character: Character) -> tuple[Markup, list[Row]]:
    sheet, own = character.sheet, character.id
    texts = [
        button(ticked(_(FIELDS[each]), bool(getattr(sheet, each))), RunFor(own, "field", each))
        for each in _TEXTS
    ]
    sections = [
        button(
            spaced(_(name), bracketed(str(len(sheet.section(each)) or ""))),
            RunFor(own, "list", each),
        )
        for each, name in SECTIONS.items()
        # They come of play, and the editor has them afterwards.
        if not (each is Section.COUNTERS and is_draft(character) and not sheet.counters)
    ]
    working = health_working(sheet.health, sheet.ranks[Stat.BODY])
    if is_draft(character):
        text = lines(working, "", _("The details below are optional, and can be added later."))
        return text, [*grid(texts, 2), *grid(sections, 3)]
    basics = [
        button(_("Name"), RunFor(own, "field", Field.NAME)),
        button(_("Ranks"), GoTo(own, Step.RANKS)),
        button(_("Health die"), GoTo(own, Step.DIE)),
    ]
    return lines(working, _("What shall we change?")), [basics, *grid(texts, 2), *grid(sections, 3)]


def _preview(view: View, character: Character) -> tuple[Markup, list[Row]]:
    sheet = character.sheet
    fatigue = sheet.fatigue(view.table.rules)
    thresholds = " / ".join(
        str(fatigue.step * stage) for stage in range(1, len(fatigue.stages) + 1)
    )
    listed: list[Line] = [
        labelled(_(name), clip(", ".join(entry.name for entry in sheet.section(each)), 200))
        for each, name in SECTIONS.items()
        if sheet.section(each)
    ]
    listed += [
        labelled(_(FIELDS[each]), clip(getattr(sheet, each), 200))
        for each in _TEXTS[1:3]
        if getattr(sheet, each)
    ]
    text = lines(
        sheet_text.figures(view, character),
        _("Exhaustion thresholds: {thresholds}", thresholds=thresholds),
        health_working(sheet.health, sheet.ranks[Stat.BODY]),
        *listed,
        "",
        _("Is everything right?"),
    )
    return text, []


_BODIES = {
    Step.NAME: _name,
    Step.RANKS: _ranks,
    Step.DIE: _die,
    Step.HEALTH: _health,
    Step.DETAILS: _details,
    Step.PREVIEW: _preview,
}
