"""The card of a check that is still to be rolled."""

from msgspec.structs import replace

from db.cards import Card
from game.records import RollRecord
from handlers.framework.buttons import RunOn, button, grid
from handlers.framework.text import (
    dotted,
    italic,
    lines,
    signed,
    spaced,
)
from handlers.framework.view import Screen, View
from handlers.presentation.rolls import toggle_rows
from handlers.presentation.rolls.callbacks import (
    Discard,
    Throw,
    ThrowStat,
)
from handlers.presentation.rolls.card_lines import (
    heading_line,
    label_line,
    practice_note,
    subject_line,
)
from handlers.presentation.terms import percent, stat_name
from locales import _
from rules import rolling
from rules.plans import toggles_for
from rules.plays import Play, Secrecy
from rules.ranks import Stat


def draw(view: View, card: Card[RollRecord], play: Play) -> Screen:
    table, roll = view.table, play.rolls[0]
    character = table.find(roll.who.id) if roll.who else None
    plan, itemised = roll.plan, view.sees_numbers(roll.who)

    def chance_with(stat: Stat | None) -> str | None:
        chance = rolling.compose(table, character, replace(plan, stat=stat)).chance
        return percent(chance) if chance is not None and itemised else None

    choosing = plan.stat is None and character is not None
    chance = None if choosing else chance_with(plan.stat)
    name = view.mention(roll.player, roll.name) if card.state.called_for else roll.name
    text = lines(
        dotted(
            heading_line(
                "🙈" if play.secrecy is Secrecy.HIDDEN else "🎲",
                name,
                subject_line(plan.stat, plan.difficulty),
            ),
            _("chance {chance}", chance=chance) if chance else None,
        ),
        label_line(play),
        toggle_rows.forecast(rolling.compose(table, character if itemised else None, plan)),
        italic(_("Only the GM will see the result.")) if play.secrecy is Secrecy.HIDDEN else None,
        practice_note(play),
        italic(_("Tap a characteristic to roll it.")) if choosing else None,
    )
    toggles = toggles_for(character.sheet, plan.stat) if character and itemised else []
    rows = toggle_rows.tuning_rows(card.id, plan, toggles, card.state.page)
    # A card opened by buttons keeps this one, so that a slip can be put right.
    if (choosing or roll.plan.difficulty is None) and not (
        card.state.called_for or card.state.parent
    ):
        rows[1] = [*rows[1], button(_("Difficulty…"), RunOn(card.id, "difficulty"))]
    # One tap opens these two kinds, so one tap closes them.
    casual = (choosing or card.state.parent) and not (card.state.called_for or play.resisting)
    cancel = [button(_("✖ Cancel"), Discard(card.id)) if casual else None]
    rows.append([toggle_rows.real_dice_button(view, card, is_the_masters=roll.player is None)])
    if not choosing:
        return Screen(text, [*rows, [*cancel, button(_("🎲 Roll"), Throw(card.id), "primary")]])
    stats = []
    for stat in Stat:
        modifier = rolling.compose(table, character, replace(plan, stat=stat)).modifier
        label = dotted(
            spaced(stat_name(stat), signed(modifier) if itemised else None), chance_with(stat)
        )
        stats.append(button(label, ThrowStat(card.id, stat), "primary"))
    return Screen(text, [*rows, *grid(stats, 2), cancel])
