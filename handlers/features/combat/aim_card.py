"""Drawing the card on which a use is set up. A tap on a target carries it out."""

from markupsafe import Markup
from msgspec.structs import replace

from db.cards import Card
from game.records import AimRecord
from handlers.features.combat import aim_callbacks
from handlers.features.combat.usables import (
    costs_effort,
    is_area,
)
from handlers.framework.buttons import Button, Page, Row, Run, RunOn, back, button, grid, ticked
from handlers.framework.cards import draws
from handlers.framework.text import bold, clip, dotted, joined, lines, signed, spaced
from handlers.framework.view import Personal, Screen, View
from handlers.presentation.appeals import bonus_attack_request
from handlers.presentation.entries import notation_text, particulars
from handlers.presentation.rolls import toggle_rows
from handlers.presentation.targets import marks_explained, target_label, targets_for
from handlers.presentation.terms import TIMINGS, percent, stat_name
from locales import _
from rules import deeds, inspiration, rolling
from rules.character import Character
from rules.checks import Check
from rules.deeds import Aim
from rules.entries import Ability, Item, Timing, Trial, Usable
from rules.errors import Denied
from rules.plans import toggles_for
from rules.table import Table

_TARGETS_A_PAGE = 8
_MOST_WEAPONS = 11


def how_personal(state: AimRecord) -> Personal | None:
    return Personal.ANYWHERE if state.personal and not state.awaits_master else None


@draws(AimRecord)
def draw_aim(view: View, card: Card[AimRecord]) -> Screen:
    screen = _draw(view, card)
    # On a shared message it is a menu all the same, and keeps the map above it.
    return Screen(screen.text, screen.keyboard, how_personal(card.state), is_menu=True)


def _draw(view: View, card: Card[AimRecord]) -> Screen:
    aim = card.state.aim
    leave = back(aim_callbacks.Withdraw(card.id))
    try:
        table = view.sight.table_while_aiming(aim)
        actor = table.character(aim.actor)
        using = deeds.usable(actor, aim.entry)
    except Denied:
        return Screen(_("That is no longer there."), [[leave]])
    sees_numbers, trial = view.sees_numbers(actor.who), deeds.trial_of(using)
    plan = deeds.plan_for(actor, using, aim)
    check = rolling.compose(table, actor if sees_numbers else None, plan, using)
    text = lines(
        _heading(actor, using, check, sees_numbers),
        (particulars(using) or None) if sees_numbers and isinstance(using, Ability) else None,
        toggle_rows.forecast(check) if trial is not Trial.NONE else None,
        *_notes(table, aim, using),
    )
    if card.state.awaits_master:
        allow = button(_("Allow"), aim_callbacks.Allow(card.id), "success")
        refuse = button(_("Not now"), Run(view.campaign, "disallow", str(card.id)))
        request = bonus_attack_request(view, table, aim)
        return Screen(lines(text, request), [[allow, refuse], [leave]])
    rows = _weapon_rows(card, actor, using) if sees_numbers else []
    if trial is not Trial.NONE:
        toggles = toggles_for(actor.sheet, plan.stat, using) if sees_numbers else []
        rows += toggle_rows.tuning_rows(card.id, aim.plan, toggles, card.state.page)
    rows += grid(_options(view, card, actor, using), 2)
    use = button(_("⚡ Use"), aim_callbacks.Strike(card.id, 0), "primary")
    several = card.state.several or is_area(using)
    if (aim.targets and not several) or not deeds.needs_target(using):
        return Screen(text, [*rows, [use], [leave]])
    pool, last = targets_for(view, aim), None if deeds.is_kind(using) else card.state.last_target
    pool.sort(key=lambda each: each.id != last)
    page = Page.of(pool, card.state.target_page, _TARGETS_A_PAGE)
    shown = check if sees_numbers and trial is Trial.ATTACK else None
    targets = [_target_button(view, card, actor, each, shown, several) for each in page.items]
    prompt = _("Tick everyone it hits.") if several else _("Tap the target.")
    prompt = prompt if targets else _("There is nobody to aim at.")
    turner = page.turner(lambda number: aim_callbacks.TargetPage(card.id, number))
    return Screen(
        lines(text, prompt, marks_explained(view, aim, actor, page.items)),
        [*rows, *grid(targets, 2), turner, [leave, use if several else None]],
    )


def _heading(actor: Character, using: Usable, check: Check, sees_numbers: bool) -> Markup:
    is_weapon = isinstance(using, Item) and using.weapon
    what = using.name if using.name and (sees_numbers or not is_weapon) else _("Attack")
    heading = spaced("⚔️" if is_weapon else "⚡", joined([actor.name, bold(what)], " — "))
    if not sees_numbers:
        return heading
    rolled = deeds.trial_of(using) is not Trial.NONE
    stat = (
        spaced(stat_name(check.stat) if check.stat else "d20", signed(check.modifier))
        if rolled
        else None
    )
    damage = (
        _("damage {roll}", roll=notation_text(deeds.damage_of(actor, using))) if is_weapon else None
    )
    chance = check.chance if deeds.trial_of(using) is Trial.CHECK else None
    return dotted(
        heading,
        stat,
        damage,
        None if chance is None else _("chance {chance}", chance=percent(chance)),
    )


def _notes(table: Table, aim: Aim, using: Usable) -> list[Markup | None]:
    gift = inspiration.standing_gift(table, aim.gift)
    payer = table.players.get(aim.inspired_by or 0)
    names = joined(each.name for each in map(table.find, aim.targets[:8]) if each)
    fallen = joined((", ".join(map(str, each[:20])) for each in (aim.plan.faces, aim.faces)), "; ")
    return [
        _("Effort: {effort}", effort=aim.effort) if costs_effort(using) and not payer else None,
        _("✍️ On real dice: {faces}", faces=fallen) if fallen else None,
        _("Active defence: Defence {shift}", shift=signed(aim.defence_shift))
        if aim.defence_shift
        else None,
        _("✨ Outside its rules, for Inspiration ({name})", name=table.name_of(payer))
        if payer
        else None,
        _(
            "🎁 {giver} offers Inspiration. {name} decides.",
            giver=gift.name,
            name=table.character(aim.actor).name,
        )
        if gift and not payer
        else None,
        _("Target: {names}", names=names)
        if names and not deeds.needs_masters_leave(table, aim)
        else None,
    ]


def _weapon_rows(card: Card[AimRecord], actor: Character, using: Usable) -> list[Row]:
    weapons = deeds.weapons(actor)[:_MOST_WEAPONS]
    if not (weapons and isinstance(using, Item) and using.weapon):
        return []
    names = {each.id: clip(each.name, 20) for each in weapons} | {deeds.UNARMED: _("Bare hands")}
    return grid(
        (
            button(ticked(name, entry == using.id), aim_callbacks.Wield(card.id, entry))
            for entry, name in names.items()
        ),
        3,
    )


def _options(view: View, card: Card[AimRecord], actor: Character, using: Usable) -> list[Button]:
    aim, options = card.state.aim, []
    # The GM's and the other players' buttons are of no use on a card that they cannot see.
    is_apart = card.state.personal
    if is_apart and not (actor.is_npc or deeds.secret_of(actor, using)):
        options.append(button(_("👥 Show the table"), aim_callbacks.Share(card.id)))
    if deeds.trial_of(using) is Trial.ATTACK and view.campaign and (actor.is_npc or not is_apart):
        options.append(button(_("🛡 Defence ± (GM)"), RunOn(card.id, "parry")))
    if deeds.needs_target(using) and actor.is_npc and not is_area(using):
        label = ticked(_("💥 Several targets"), card.state.several)
        options.append(button(label, aim_callbacks.Widen(card.id, not card.state.several)))
    if (
        card.state.turn is not None
        and deeds.timing_of(using, replace(aim, as_bonus_action=False)) is Timing.ACTION
    ):
        label = ticked(_(TIMINGS[Timing.BONUS_ACTION]), aim.as_bonus_action)
        options.append(button(label, aim_callbacks.Hurry(card.id, not aim.as_bonus_action)))
    is_rolled = deeds.trial_of(using) is not Trial.NONE or deeds.damage_of(actor, using)
    if is_rolled and (key := toggle_rows.real_dice_button(view, card, is_the_masters=actor.is_npc)):
        options.append(key)
    if isinstance(using, Ability):
        options += _inspiration_options(view, card, actor.place.owner)
    return options


def _inspiration_options(view: View, card: Card[AimRecord], owner: int | None) -> list[Button]:
    table, aim, options = view.table, card.state.aim, []
    if inspiration.has_point(table, owner):
        is_on = aim.inspired_by == owner
        press = aim_callbacks.Inspire(card.id, on=not is_on, gift=False)
        options.append(button(ticked(_("✨ For Inspiration"), is_on), press))
    if gift := inspiration.standing_gift(table, aim.gift):
        is_on = aim.inspired_by == gift.giver
        press = aim_callbacks.Inspire(card.id, on=not is_on, gift=True)
        options.append(button(ticked(_("🎁 Accept the gift"), is_on), press))
    elif inspiration.can_be_gifted(table, owner) and not (view.is_private or card.state.personal):
        options.append(button(_("🎁 Give"), aim_callbacks.OfferForUse(card.id)))
    return options


def _target_button(
    view: View,
    card: Card[AimRecord],
    actor: Character,
    target: Character,
    check: Check | None,
    several: bool,
) -> Button:
    chosen = target.id in card.state.aim.targets
    return button(
        target_label(view, card.state.aim, actor, target, check, chosen=chosen),
        aim_callbacks.Mark(card.id, target.id, not chosen)
        if several
        else aim_callbacks.Strike(card.id, target.id),
    )
