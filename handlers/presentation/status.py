"""How a character is doing, in a line."""

from markupsafe import Markup

from handlers.framework.text import Line, clip, dotted, labelled, plain, spaced
from handlers.framework.view import View
from handlers.presentation.entries import title
from handlers.presentation.harm import exhaustion_text, hp_text
from handlers.presentation.terms import PENALTIES, life_words, shell_words
from locales import _
from rules.character import Character
from rules.entries import Entry
from rules.exhaustion import Penalty

_MOST_LISTED = 3


def life_of(view: View, character: Character) -> Markup | None:
    return life_words(character.sheet.health.life, view.table.clock_of(character))


def condition(view: View, character: Character) -> Markup:
    """In the group an NPC's health and shells are words."""
    sheet, numbers = view.sight.character(character).sheet, view.sees_numbers(character.who)
    fatigue, life = sheet.fatigue(view.table.rules), life_of(view, character)
    shells = [
        title(shell) if numbers else labelled(shell.name, shell_words(shell.current, shell.maximum))
        for shell in reversed(sheet.shells)
    ]
    return dotted(
        hp_text(sheet.hp, sheet.max_hp, numbers=numbers) if numbers or not life else None,
        life,
        *_few([*map(_marked, reversed(sheet.shells), shells)]),
        exhaustion_text(fatigue.points, fatigue.next_threshold)
        if numbers and fatigue.points
        else None,
        _(PENALTIES[Penalty.UNCONSCIOUS]) if fatigue.causes(Penalty.UNCONSCIOUS) else None,
        *_few([_marked(effect, title(effect)) for effect in sheet.effects]),
    )


def _marked(entry: Entry, words: Markup) -> Markup:
    """Whoever sees a secret should know that the others do not."""
    return spaced("🔒" if entry.secret else None, words)


def _few(parts: list[Markup]) -> list[Line]:
    shown: list[Line] = [clip(plain(part), 90) for part in parts[:_MOST_LISTED]]
    return [*shown, "…" if parts[_MOST_LISTED:] else None]
