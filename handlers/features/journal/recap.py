"""The recap of a game session: its checks, Inspiration, fights and deaths."""

from collections import Counter
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from handlers.features.journal.reading import Record
from handlers.framework.text import (
    abridged,
    bracketed,
    clip,
    joined,
    labelled,
    lines,
    signed,
    some,
    spaced,
)
from handlers.presentation.terms import rounds
from locales import _, ngettext
from rules import events, plays
from rules.checks import Check, Outcome
from rules.events import Consequence
from rules.harm import DYING_TURNS
from rules.health import Life
from rules.scenes import SceneBegan

_MOST_NAMED = 12
_GRANTS_ROOM = 900


def recap(newest_first: Iterable[Record]) -> Markup:
    standing = list(_as_it_stands(newest_first))[::-1]
    checks = [each for each in standing if isinstance(each, tuple)]
    grants = [
        e for e in standing if isinstance(e, events.PointsGranted) and e.change > 0 and not e.anti
    ]
    fights = [e.rounds for e in standing if isinstance(e, events.FightEnded)]
    changes = [e for e in standing if isinstance(e, events.LifeChanged)]
    # Each tick of the dying clock is an event too.
    falls = [e for e in changes if e.turns_left in (None, DYING_TURNS)]

    last_states = {each.who.id: each for each in changes}.values()
    dead = [e.who.name for e in last_states if e.life is Life.DEAD and not e.who.npc]
    scenes = dict.fromkeys(each.name for each in standing if isinstance(each, SceneBegan))

    def criticals(outcome: Outcome) -> Markup:
        return _tally(name for name, check in checks if check.critical is outcome)

    def fell(*lives: Life, npc: bool) -> Markup:
        return _tally(e.who.name for e in falls if e.life in lives and e.who.npc == npc)

    granted = (
        joined([spaced("•", e.name, signed(e.change)), clip(e.reason, 120)], " — ") for e in grants
    )
    text = lines(
        _listed(_("🎬 Scenes"), _tally([*scenes])),
        ngettext("🎲 {n} check", "🎲 {n} checks", len(checks)) if checks else None,
        _listed(_("🌟 Critical successes"), criticals(Outcome.CRITICAL_SUCCESS)),
        _listed(_("💀 Critical failures"), criticals(Outcome.CRITICAL_FAILURE)),
        lines(_("✨ Inspiration") + ":", abridged(granted, _GRANTS_ROOM)) if grants else None,
        spaced(ngettext("⚔️ {n} fight", "⚔️ {n} fights", len(fights)), bracketed(rounds(sum(fights))))
        if fights
        else None,
        _listed(_("✖ Foes beaten"), fell(Life.OUT, Life.DEAD, npc=True)),
        _listed(_("🩸 Were dying"), fell(Life.DYING, npc=False)),
        _listed(_("🪦 Died"), _tally(dead)),
    )
    return text or _("Not a die was rolled: it was all talk.")


def _as_it_stands(newest_first: Iterable[Record]) -> Iterator[events.Event | tuple[str, Check]]:
    """Events and named checks, newest first, without what a reroll or an undo has replaced."""
    reworked: set[int | None] = set()
    rolled: set[tuple[int | None, object]] = set()
    for record in (record for record in newest_first if not record.undone):
        for event in reversed(record.events):
            if isinstance(event, plays.Rolled | plays.Rerolled | plays.Corrected):
                roll = event.roll
                key = (record.card_id or -record.id, roll.who.id if roll.who else roll.name)
                if roll.check and key not in rolled:
                    rolled.add(key)
                    yield roll.name, roll.check
            elif not (isinstance(event, Consequence) and record.card_id in reworked):
                yield event
        if any(isinstance(event, plays.Reworked) for event in record.events):
            reworked.add(record.card_id)


def _tally(names: Iterable[str]) -> Markup:
    named = [
        spaced(clip(name, 32), f"×{count}" if count > 1 else None)
        for name, count in Counter(names).most_common()
    ]
    return some(named, _MOST_NAMED)


def _listed(label: Markup, names: Markup) -> Markup | None:
    return labelled(label, names) if names else None
