"""Whom a use may be aimed at, and what is known of each."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from handlers.framework.text import dotted, joined, short_name, spaced
from handlers.framework.view import View
from handlers.presentation.terms import metres, percent
from locales import _
from rules import deeds
from rules.character import Character
from rules.checks import Check
from rules.deeds import Aim
from rules.entries import Trial
from rules.health import Life

_WALL, _TOO_FAR = "🧱", "⚠️"


def targets_for(view: View, aim: Aim) -> list[Character]:
    """The likeliest first: foes for a blow, friends for a kindness."""
    table = view.sight.table_while_aiming(aim)
    actor = table.character(aim.actor)
    using, own = deeds.usable(actor, aim.entry), table.fighter(actor)
    kind = deeds.is_kind(using)
    pool = table.fighting if own else table.scene
    gone = (Life.DEAD,) if kind else (Life.DEAD, Life.OUT)
    attack = deeds.trial_of(using) is Trial.ATTACK
    pool = [c for c in pool if c.sheet.health.life not in gone and not (attack and c == actor)]
    return sorted(pool, key=lambda c: (table.are_allies(actor, c) != kind, (c == actor) != kind))


def target_label(
    view: View,
    aim: Aim,
    actor: Character,
    target: Character,
    check: Check | None,
    *,
    chosen: bool = False,
) -> Markup:
    """With an attack's `check`, it has the chance too, if the Defence is known."""
    table = view.table
    other = table.fighter(target)
    chance = away = None
    if check and (view.sees_numbers(target.who) or (other and other.defence_known)):
        odds = replace(check, difficulty=target.sheet.defence + aim.defence_shift).chance
        chance = None if odds is None else percent(odds)
    aimed = deeds.aimed_at(table, actor, deeds.usable(actor, aim.entry), target)
    if aimed.distance:
        away = spaced(_TOO_FAR if aimed.is_out_of_reach else None, metres(aimed.distance))
    mark = _WALL if aimed.is_walled_off else "🤝" if table.are_allies(actor, target) else "🎯"
    return dotted(spaced("✓" if chosen else mark, short_name(target.name)), chance, away)


def marks_explained(
    view: View, aim: Aim, actor: Character, targets: Sequence[Character]
) -> Markup | None:
    """A tap rolls at once, so the marks must be understood before it."""
    using = deeds.usable(actor, aim.entry)
    aimed = [deeds.aimed_at(view.table, actor, using, each) for each in targets]
    wall = any(each.is_walled_off for each in aimed) and (_WALL, _("behind a wall"))
    far = any(each.is_out_of_reach for each in aimed) and (_TOO_FAR, _("too far"))
    return joined(joined(each, " — ") for each in (wall, far) if each) or None
