"""Drawing the turn card."""

from markupsafe import Markup

from db.cards import Card
from handlers.framework.buttons import Button, Row, Run, RunFor, button
from handlers.framework.cards import draws
from handlers.framework.mini_app import app_button
from handlers.framework.text import (
    CAPTION_UNITS,
    Line,
    abridged,
    bold,
    clip,
    dotted,
    joined,
    lines,
    pages,
    short_name,
    spaced,
    units,
)
from handlers.framework.view import Screen, View
from handlers.presentation.events import tell
from handlers.presentation.house_rules import seconds
from handlers.presentation.pictures.battle_map import map_drawing
from handlers.presentation.reports import console_row, ending_button
from handlers.presentation.status import condition
from handlers.presentation.terms import SIDE_MARKS, TIMINGS, count_mark, defence_text, metres
from handlers.presentation.turns.by_post import deadline_line, orders_button
from handlers.presentation.turns.callbacks import Choice, EndTurn, TakeTurn, TurnCard
from locales import _
from rules import deeds, turns
from rules.character import Character
from rules.entries import Timing
from rules.fight import Fight, Fighter, Status
from rules.ground import Grid, Zones

# With the longest names everywhere, the rest of the card takes under 2,000.
_ORDER_ROOM = 2100
_FEWEST_IN_A_CAPTION = 10
_LAST_LINE_ROOM = 30
_MOST_ACTING = 4


@draws(TurnCard)
def draw_turn(view: View, card: Card[TurnCard]) -> Screen:
    fight = view.table.fight
    if fight is None:
        return Screen(_("The fight is over."))
    acting = fight.acting[:_MOST_ACTING]
    preface = abridged(tell(view, card.state.preface), 300)
    above = lines(
        *([preface, ""] if preface else []),
        dotted(_("⚔️ <b>Round {number}</b>", number=fight.round), timer_line(view, fight)),
    )
    below = lines(
        *(_whose_turn(view, fighter) for fighter in acting),
        deadline_line(view),
        abridged(tell(view, card.state.log), 300) or None,
        _next_up_line(view, fight),
    )
    # A caption is short, and the console needs all its room for the NPCs' numbers.
    room = CAPTION_UNITS - units(above) - units(below) - _LAST_LINE_ROOM
    order = [
        _fighter_line(view, fight, fighter, character)
        for fighter in fight.order
        if (character := view.table.find(fighter.id))
    ]
    has_map = (
        isinstance(fight.ground, Grid)
        and not view.is_private
        and _leaves_room_for_a_map(order, fight, room)
    )
    room = room if has_map else _ORDER_ROOM
    text = lines(above, abridged(_visible_order(order, fight, room), room), "", below)
    rows = [
        row for fighter in acting for row in _turn_rows(view, card, fighter, named=len(acting) > 1)
    ]
    shared = [
        button(_("⚡ Reaction"), Run(view.campaign, "react", fresh=True)),
        button(_("🗺 Map"), Run(view.campaign, "map", fresh=True))
        if fight.ground and not has_map
        else None,
        button(_("🎩 GM"), Run(view.campaign, "arrange", fresh=True)),
    ]
    return Screen(
        text,
        [
            *rows,
            shared,
            [orders_button(view), app_button(view)],
            [ending_button(view), *console_row(view)],
        ],
        picture=map_drawing(view.table) if has_map else None,
    )


def position(fight: Fight, fighter: Fighter) -> str | None:
    if isinstance(fight.ground, Zones):
        zones = [fighter.zone, *([fighter.crossing.toward] if fighter.crossing else [])]
        return " → ".join(clip(fight.ground.zones[zone].name, 20) for zone in zones)
    return str(fighter.cell) if isinstance(fight.ground, Grid) else None


def _next_up_line(view: View, fight: Fight) -> Markup | None:
    if not fight.acting:
        return _("Nobody is left standing.")
    following = turns.next_up(view.table)
    if following is None or (following.status is Status.ACTING and following not in fight.owed):
        return None
    return _("Next: {name}", name=view.table.character(following.id).name)


def timer_line(view: View, fight: Fight) -> Markup | None:
    limit = view.table.rules.turn_seconds
    if not limit:
        return None
    return _("⏸ timer paused") if fight.timer.paused else _("⏱ {time} a turn", time=seconds(limit))


def _visible_order(rows: list[Markup], fight: Fight, room: int) -> list[Markup]:
    """Everyone if they fit; otherwise the order goes on from the current turn."""
    if len(pages(rows, room)) > 1:
        start = next((i for i, f in enumerate(fight.order) if f.status is Status.ACTING), 0)
        rows = rows[start:] + rows[:start]
    return rows


def _leaves_room_for_a_map(order: list[Markup], fight: Fight, room: int) -> bool:
    """Whether enough of the order fits to be worth reading."""
    return units(lines(*_visible_order(order, fight, max(room, 1))[:_FEWEST_IN_A_CAPTION])) <= room


def _fighter_line(view: View, fight: Fight, fighter: Fighter, character: Character) -> Markup:
    acting = fighter.status is Status.ACTING
    name = spaced(
        "▶" if acting else None,
        SIDE_MARKS[fighter.side],
        bold(character.name) if acting else character.name,
    )
    known = view.is_console or (fighter.defence_known and character.is_npc)
    return dotted(
        name,
        condition(view, character),
        defence_text(character.sheet.defence) if known else None,
        position(fight, fighter),
        "⏳" if fighter.spent.delayed and fighter.status is Status.WAITING else None,
    )


def _whose_turn(view: View, fighter: Fighter) -> Markup:
    table = view.table
    character = table.character(fighter.id)
    heading = _("{name} is up", name=view.mention(table.runner_of(character), character.name))
    if not turns.is_able(table, fighter):
        return lines(heading, _("Nobody can act: the GM passes the turns."))
    return lines(
        heading,
        budget_line(view, character),
        _("Prepared: Advantage on the first check") if fighter.prepared else None,
    )


def budget_line(view: View, character: Character) -> Markup:
    left, numbers = view.sight.remaining_budget(character), view.sees_numbers(character.who)
    parts: list[Line] = [
        spaced(_(TIMINGS[timing]), count_mark(count))
        for timing, count in (
            (Timing.ACTION, left.actions),
            (Timing.BONUS_ACTION, left.bonus_actions),
        )
        if count
    ]
    if left.metres:
        parts.append(metres(left.metres) if numbers else _("movement"))
    return _("Left: {what}", what=joined(parts) or _("nothing"))


def _turn_rows(view: View, card: Card[TurnCard], fighter: Fighter, *, named: bool) -> list[Row]:
    table = view.table
    character = table.character(fighter.id)
    name = short_name(character.name, 12) if named else None

    def choice(label: Markup, chosen: Choice) -> Button:
        return button(dotted(label, name), TakeTurn(card.id, fighter.id, chosen))

    # An NPC always has the button, or its absence would tell the players something.
    has_abilities = bool(deeds.usables(character)) or not view.sees_numbers(character.who)
    end = button(dotted(_("End turn"), name), EndTurn(card.id, fighter.id), "primary")
    if not turns.is_able(table, fighter):
        return [[end]]
    check = button(dotted(_("🎲 Check"), name), RunFor(fighter.id, "check", fresh=True))
    return [
        [
            choice(_("⚔️ Attack"), Choice.ATTACK),
            choice(_("⚡ Abilities"), Choice.USE) if has_abilities else None,
        ],
        [
            choice(_("Other action…"), Choice.ACT),
            choice(_("👣 Move"), Choice.MOVE),
        ],
        [
            # In a player's private chat it would be a practice roll.
            None if view.is_private and not view.is_console else check,
            choice(_("Delay"), Choice.DELAY) if turns.can_delay(table, fighter) else None,
            end,
        ],
    ]
