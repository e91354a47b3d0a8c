"""Putting events into words for one audience."""

from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup

from handlers.framework.text import (
    bracketed,
    clip,
    dotted,
    joined,
    labelled,
    lines,
    number,
    signed,
    spaced,
)
from handlers.framework.view import View
from handlers.presentation import dice, fight_events, harm, loot_events, story
from handlers.presentation.entries import summary
from handlers.presentation.house_rules import Rule, rule_name, rule_value
from handlers.presentation.terms import ENTRY_KINDS, defence_text, field_name, stat_name
from locales import N_, _
from rules import events as happened
from rules import plays
from rules.character import Who
from rules.editing import Field
from rules.events import Befell, EntryChanged, Event, FieldChanged, Move, PointsGranted
from rules.journal import secret_of
from rules.plays import Roll, Secrecy

_MOVES = {
    Move.JOINED: N_("👋 {name} joins the party"),
    Move.APPLIED: N_("📝 {name} is waiting for the GM's approval"),
    Move.REJECTED: N_("📝 {name}: the GM sends the sheet back. It is in /chars."),
    Move.PREPARED: N_("🎭 {name} is waiting for a player"),
    Move.ENTERED: N_("👤 {name} enters the scene"),
    Move.WENT_OFFSTAGE: N_("👤 {name} leaves the scene"),
    Move.LEFT: N_("🚪 {name} leaves the campaign"),
    Move.REVEALED: N_("👁 {name}: the sheet is open to the players"),
    Move.CONCEALED: N_("🙈 {name}: the sheet is hidden from the players"),
    Move.MADE_IMPORTANT: N_("⭐ {name} now dies by the full rules"),
    Move.MADE_ORDINARY: N_("{name} is now simply out at 0 HP"),
    Move.TAKEN_ON: N_("🐾 A new companion: {name}"),
    Move.CALLED: N_("🐾 {name} is back"),
    Move.SENT_AWAY: N_("🐾 {name} leaves"),
}
_UNQUOTED = (Field.PORTRAIT, Field.STAGES)
# A message is cut between lines, so a line must stay far shorter than one.
_THINGS_A_LINE = 8


def tell(view: View, events: Iterable[Event], author: int | None = None) -> list[Markup]:
    """A line or a few for each event that the view may know. `author` brought them about."""
    told: list[Markup | None] = []
    known = view.sight.events(events, author)
    for shared, group in groupby(known, _shares_a_line):
        run = list(group)
        if isinstance(shared, Who):
            changes = (_field_change(event) for event in run if isinstance(event, FieldChanged))
            told.append(spaced("✏️", labelled(shared.name, joined(changes, "; "))))
        elif shared is Move.ENTERED and len(run) > 2:
            names = joined(event.who.name for event in run if isinstance(event, Befell))
            told.append(_("👤 Entering the scene: {names}", names=names))
        elif shared is happened.LootStocked:
            things = [event for event in run if isinstance(event, happened.LootStocked)]
            starts = range(0, len(things), _THINGS_A_LINE)
            told += [loot_events.stocked(things[at : at + _THINGS_A_LINE]) for at in starts]
        else:
            told += [_marked(_tell(view, event), event) for event in run]
    return [line for line in told if line]


def _marked(line: Markup | None, event: Event) -> Markup | None:
    """Whoever reads of a secret should know that the others have not. An entry says so itself."""
    is_unmarked = secret_of(event) and not isinstance(event, EntryChanged | happened.SecretShown)
    return spaced(line, "🔒") if line and is_unmarked else line


def _shares_a_line(event: Event) -> Who | Move | type[Event] | None:
    if isinstance(event, happened.LootStocked) and not event.secret:
        return happened.LootStocked
    if isinstance(event, happened.Moved) and not event.who.offstage:
        return event.move
    return event.who if isinstance(event, FieldChanged) else None


def _tell(view: View, event: Event) -> Markup | None:
    numbers = not isinstance(event, Befell) or view.sees_numbers(event.who)
    if isinstance(event, happened.Consequence):
        return harm.consequence(event, numbers=numbers)
    if isinstance(event, happened.OfLoot):
        return loot_events.tell(event)
    match event:
        case happened.RestTaken():
            return harm.rest_heading(event)
        case happened.Recovered():
            return harm.recovered(event, numbers=numbers)
        case happened.Aided():
            return _aided(event, _("HP 1") if numbers else _("barely standing"))
        case EntryChanged():
            return _entry_change(event)
        case happened.SecretShown():
            entry = event.entry
            shown = _(
                "👁 {name} · a secret is shown. {kind}: {entry}",
                name=event.who.name,
                kind=_(ENTRY_KINDS[entry.section]),
                entry=summary(entry),
            )
            return lines(shown, clip(entry.text, 1000) or None)
        case happened.Overloaded():
            return _(
                "⚠️ {name} carries {load}, and the limit is {limit}",
                name=event.who.name,
                load=number(event.load),
                limit=event.limit,
            )
        case happened.ItemGiven():
            return loot_events.passed(event.who, event.receiver, event.item, event.count)
        case happened.Moved(move=Move.ENTERED) if event.who.offstage:
            return _("🙈 {name} waits off the scene", name=event.who.name)
        case happened.Moved():
            return _(_MOVES[event.move], name=event.who.name)
        case PointsGranted():
            return _points(view, event)
        case happened.RuleChanged():
            return _(
                "⚙️ A house rule changes: {rule}",
                rule=joined(
                    [rule_name(event.rule), rule_value(Rule(event.rule), event.rules)], " — "
                ),
            )
        case happened.SessionMarked(opened=True):
            return _("📖 Session {number} begins", number=event.number)
        case happened.SessionMarked():
            return _("📕 Session {number} is over", number=event.number)
        case happened.MasterChanged(is_master=True):
            return _("🎩 {name} becomes a GM", name=event.name)
        case happened.MasterChanged():
            return _("🎩 {name} is no longer a GM", name=event.name)
        case happened.Undone():
            return _("↩️ A change is taken back")
    return _tell_play(view, event) or fight_events.tell(view, event) or story.tell(event)


def _aided(event: happened.Aided, state: Markup) -> Markup:
    parts = {"name": event.who.name, "state": state}
    if event.helper:
        return _("🤝 {helper} gives aid. {name}: {state}", helper=event.helper, **parts)
    return _("🤝 Help comes in time. {name}: {state}", **parts)


def _tell_play(view: View, event: Event) -> Markup | None:
    match event:
        case plays.Rolled():
            mark = "🎲" if event.secrecy is Secrecy.OPEN else "🙈"
            return spaced(mark, _roll_in_brief(view, event.roll, event.label))
        case plays.Rerolled():
            return lines(dice.reroll_line(event.reroll), _roll_in_brief(view, event.roll))
        case plays.Reworked():
            return _("↪️ The earlier outcome no longer stands")
        case plays.Revealed():
            return _(
                "👁 The GM shows a roll. {roll}", roll=_roll_in_brief(view, event.roll, event.label)
            )
        case plays.Corrected() if event.by_roller:
            return _("✏️ A bonus is given up. {roll}", roll=_roll_in_brief(view, event.roll))
        case plays.Corrected():
            return _("✏️ The GM corrects a roll. {roll}", roll=_roll_in_brief(view, event.roll))
        case plays.Used():
            targets = joined(who.name for who in event.targets[:10])
            what = joined([event.name or _("bare hands"), targets], " → ")
            paid = bracketed(_("for Inspiration")) if event.inspired_by else None
            return spaced("⚡", labelled(event.who.name, what), paid)
        case plays.Aimed():
            defence = defence_text(event.defence)
            verdict = dice.verdict(event.outcome, attack=True)
            return spaced("🎯", labelled(joined([event.who.name, defence]), verdict))
        case plays.Cancelled():
            return _(
                "🌑 Anti-Inspiration cancels “{ability}” ({name})",
                ability=event.name,
                name=event.who.name,
            )
    return None


def _roll_in_brief(view: View, roll: Roll, label: str = "") -> Markup:
    itemised, check = view.sees_numbers(roll.who), roll.check
    parts: list[Markup | str | None] = [clip(label, 80)]
    if check:
        against = None if check.difficulty is None else number(check.difficulty)
        parts.append(spaced(stat_name(check.stat) if check.stat else None, against))
        parts.append(dice.check_in_brief(check, itemised=itemised))
    elif roll.dice:
        parts.append(clip(dice.notation(roll.dice), 60) if itemised else None)
        working = dice.roll_lines(roll.dice, 300, itemised=itemised)
        parts.append(spaced(working, dice.entered_mark(roll.entered)))
    return labelled(roll.name, dotted(*parts))


def _field_change(event: FieldChanged) -> Markup:
    name = field_name(event.field)
    if event.field in _UNQUOTED:
        return _("{field} (changed)", field=name)
    old, new = (
        number(v) if isinstance(v, int) else clip(v, 64) or "—" for v in (event.old, event.new)
    )
    return spaced(name, old, "→", new)


def _entry_change(event: EntryChanged) -> Markup:
    old, new = event.old, event.new
    entry = new or old
    assert entry
    parts = {"name": event.who.name, "kind": _(ENTRY_KINDS[entry.section])}
    text = clip(" ".join(entry.text.split()), 200)
    if old is None:
        return lines(_("➕ {name} · {kind}: {entry}", entry=summary(entry), **parts), text or None)
    if new is None:
        return _("➖ {name} · {kind} removed: {entry}", entry=entry.name, **parts)
    was = _("Before: {entry}", entry=summary(old)) if summary(old) != summary(new) else None
    changed = _("✏️ {name} · {kind}: {entry}", entry=summary(new), **parts)
    return lines(changed, was, text if text and new.text != old.text else None)


def _points(view: View, event: PointsGranted) -> Markup:
    parts = {
        "name": view.mention(event.player, event.name),
        "change": signed(event.change),
        "balance": event.balance,
    }
    line = (
        _("🌑 {name}: Anti-Inspiration {change}, {balance} in all", **parts)
        if event.anti
        else _("✨ {name}: Inspiration {change}, {balance} in all", **parts)
    )
    capped = bracketed(_("the cap")) if event.capped else None
    return joined([spaced(line, capped), clip(event.reason, 1000)], " — ")
