"""A whole sheet, and the odds of what may be rolled from it."""

from game import access
from game.transaction import Game
from handlers.framework.text import Line, number, plain, signed, spaced
from handlers.framework.view import View
from handlers.presentation import sheet_text
from handlers.presentation.entries import particulars, title, toggle_label
from handlers.presentation.harm import exhaustion_text, hp_text
from handlers.presentation.rolls.toggle_rows import forecast
from handlers.presentation.status import life_of
from handlers.presentation.targets import target_label, targets_for
from handlers.presentation.terms import (
    ENTRY_KINDS,
    SECTIONS,
    metres,
    percent,
    stage_text,
    stat_name,
)
from locales import _
from rules import deeds, rolling
from rules.character import Character
from rules.deeds import Aim
from rules.entries import Ability, Cost, Counter, Entry, Gauge, Item, Trial, Usable
from rules.plans import Plan, toggles_for
from rules.purposes import is_a_free_reaction
from rules.ranks import Stat
from webapp import entry_form
from webapp.json_types import Json
from webapp.reading import NotAtTheTable


def open_sheet(view: View, character_id: int) -> Character:
    character = view.table.find(character_id) if view.sight.knows(character_id) else None
    if character is None or not view.sees_numbers(character.who):
        raise NotAtTheTable
    return character


def sheet_json(game: Game, view: View, character: Character) -> Json:
    sheet, is_mine = character.sheet, access.controls(game, character)
    weapons, abilities = deeds.weapons(character), deeds.usables(character)
    usable = {each.id for each in (*abilities, *weapons)}
    return {
        "id": character.id,
        "name": sheet.name,
        "archetype": sheet.archetype,
        "isMine": is_mine,
        "portrait": sheet.portrait[-12:],
        "figures": [plain(each) for each in _figures(view, character) if each],
        "stats": [
            {
                "key": stat,
                "label": plain(stat_name(stat)),
                "rank": sheet.rank_now(stat),
                "modifier": signed(sheet.modifier(stat)),
            }
            for stat in Stat
        ],
        "sections": [
            {
                "key": section,
                "label": plain(_(label)),
                "kind": plain(_(ENTRY_KINDS[section])),
                "entries": [_entry_json(each, usable) for each in sheet.section(section)],
            }
            for section, label in SECTIONS.items()
        ],
        "weapons": [
            *({"id": each.id, "name": each.name} for each in weapons),
            {"id": deeds.UNARMED, "name": plain(_("Bare hands"))},
        ],
        "usualWeapon": deeds.default_weapon(character),
        "abilities": [
            {"id": each.id, "name": each.name, "isReaction": is_a_free_reaction(each)}
            for each in abilities
        ],
        "description": sheet.description,
        "backstory": sheet.backstory,
    }


def odds_json(view: View, character: Character, plan: Plan, entry_id: int | None) -> Json:
    """Of a check, or with an entry of its use."""
    using = None if entry_id is None else deeds.usable(character, entry_id)
    aim = Aim(actor=character.id, entry=entry_id or deeds.UNARMED, plan=plan)
    plan = deeds.plan_for(character, using, aim) if using else plan
    check = rolling.compose(view.table, character, plan, using)
    trial = deeds.trial_of(using) if using else Trial.CHECK
    toggles = [] if trial is Trial.NONE else toggles_for(character.sheet, plan.stat, using)
    aimed_at = targets_for(view, aim) if using and deeds.needs_target(using) else []
    attack = check if trial is Trial.ATTACK else None
    return {
        "isRolled": trial is not Trial.NONE,
        "about": plain(particulars(using)) if using and using.id else "",
        "modifier": plain(
            spaced(stat_name(plan.stat) if plan.stat else "d20", signed(check.modifier))
        ),
        "working": plain(forecast(check) or ""),
        "chance": None if check.chance is None else percent(check.chance),
        "toggles": [
            {"id": each.mechanic.id, "label": plain(toggle_label(each.entry, each.mechanic))}
            for each in toggles
        ],
        "needsTarget": bool(using and deeds.needs_target(using)),
        "heals": isinstance(using, Ability) and using.heals,
        "isArea": isinstance(using, Ability) and using.area,
        "byEffort": isinstance(using, Ability) and using.cost is Cost.EFFORT,
        "targets": [
            {
                "id": each.id,
                "label": plain(target_label(view, aim, character, each, attack)),
                "warning": plain(_warning(view, character, using, each)) if using else "",
            }
            for each in aimed_at
        ],
    }


def _warning(view: View, actor: Character, using: Usable, target: Character) -> str:
    aimed = deeds.aimed_at(view.table, actor, using, target)
    if aimed.is_walled_off:
        return _("🧱 {name} is behind a wall.", name=target.name)
    return _("⚠️ {name} is too far.", name=target.name) if aimed.is_out_of_reach else ""


def _figures(view: View, character: Character) -> list[Line]:
    sheet, player = character.sheet, view.table.player_of(character)
    fatigue = sheet.fatigue(view.table.rules)
    has_points = player and not character.place.leader
    return [
        _("Rank {rank}", rank=sheet.rank),
        spaced("❤️", hp_text(sheet.hp, sheet.max_hp)),
        life_of(view, character),
        spaced("🛡", _("Defence"), number(sheet.defence)),
        spaced(_("Speed"), metres(sheet.speed)),
        exhaustion_text(fatigue.points, fatigue.next_threshold),
        *map(stage_text, fatigue.reached),
        _("✨ Inspiration {points}", points=player.points.inspiration)
        if player and has_points
        else None,
        spaced(_("Weight"), number(sheet.load)) if sheet.load else None,
        sheet_text.health_line(character),
    ]


def _entry_json(entry: Entry, usable: set[int], holder: Entry | None = None) -> Json:
    used = next((each.id for each in entry.walk() if each.id in usable), None)
    is_a_namesake = holder is not None and holder.name == entry.name
    return {
        "id": entry.id,
        "section": entry.section,
        "title": plain(_(ENTRY_KINDS[entry.section]) if is_a_namesake else title(entry)),
        "details": plain(particulars(entry)),
        "text": entry.text,
        "use": used,
        "isCounted": isinstance(entry, Gauge | Counter)
        or (isinstance(entry, Item) and entry.count > 1),
        "values": entry_form.values_of(entry),
        "inner": _entry_json(entry.inner, set(), entry) if entry.inner else None,
    }
