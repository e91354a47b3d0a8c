"""The result of an attack, an ability or an item: every roll, and all that came of it."""

from markupsafe import Markup
from msgspec.structs import replace

from handlers.framework.text import (
    Line,
    abridged,
    bold,
    bracketed,
    clip,
    italic,
    joined,
    labelled,
    lines,
    number,
    signed,
    some,
    spaced,
)
from handlers.framework.view import View
from handlers.presentation import dice
from handlers.presentation.events import tell
from handlers.presentation.terms import defence_text, difficulty_text, metres, stat_name
from locales import N_, _
from rules import consequences
from rules.checks import Check
from rules.events import Exhausted, Spent, UseCounted
from rules.on_use import Cleansing, Relief, Resistance, first, wards_by_roll
from rules.plays import Deed, Play, Roll, Secrecy, Target


def deed_text(view: View, play: Play) -> Markup:
    unseen = _("🔒 The others see only what comes of it.")
    return lines(_outcome(view, play), italic(unseen) if play.secrecy is Secrecy.SECRET else None)


def _outcome(view: View, play: Play) -> Markup:
    deed, roll = play.deed, play.rolls[0]
    assert deed
    itemised = view.sees_numbers(roll.who)
    if play.cancelled:
        cancelled = _(
            "🌑 Anti-Inspiration cancels the ability: its results and its cost are taken back."
        )
        return lines(_heading(roll, deed), cancelled)
    single = deed.attack and len(deed.targets) == 1
    blocks: list[Line] = [
        _heading(roll, deed),
        italic(clip(deed.text, 1000 if deed.is_open_ended else 300))
        if deed.text and (deed.is_ability or deed.is_open_ended) and itemised
        else None,
        *_obstacles(deed),
        clip(play.label, 300) or None,
        _("✨ Outside its rules, for Inspiration ({name})", name=deed.inspired_by)
        if deed.inspired_by
        else None,
        dice.reroll_lines(roll.rerolls, names_dice=roll.check is not None),
    ]
    if roll.check and single:
        blocks.append(
            dice.check_lines(_against(roll, deed, deed.targets[0]), itemised=itemised, attack=True)
        )
    elif roll.check:
        check = replace(roll.check, difficulty=None) if deed.attack else roll.check
        blocks.append(dice.check_lines(check, itemised=itemised))
        blocks += [_target_line(roll, deed, target) for target in deed.targets if deed.attack]
    blocks.append(_amount(play, deed, itemised))
    blocks += [_reaction(view, play, roll) for roll in play.rolls[1:] if counts(deed, roll)]
    return abridged([*blocks, _nothing_removed(view, deed), *tell(view, deed.consequences)])


def counts(deed: Deed, answer: Roll) -> bool:
    """Whether a roll made in answer is shown: one who was not hit had nothing to resist."""
    is_hit = any(each.hit and answer.who and each.who.id == answer.who.id for each in deed.targets)
    return is_hit or not first(deed.on_use, Resistance)


def _amount_name(deed: Deed) -> Markup:
    if wards_by_roll(deed.on_use):
        return _("Shell")
    return _("Healing") if deed.heals else _("Damage")


def _nothing_removed(view: View, deed: Deed) -> Markup | None:
    removes = any(isinstance(each, Cleansing | Relief) for each in deed.on_use)
    is_told = all(view.sees_numbers(each.who) for each in deed.targets)
    has_acted = any(
        each.change < 0 if isinstance(each, Exhausted) else not isinstance(each, Spent | UseCounted)
        for each in deed.consequences
    )
    is_idle = removes and deed.landed and is_told and not has_acted
    # A secret effect may well have gone.
    return italic(_("Nothing seems to have changed.")) if is_idle else None


def _shifted_defence(defence: int, shift: int) -> Markup:
    shifted = bracketed(_("{shift} from the GM", shift=signed(shift))) if shift else None
    return spaced(defence_text(defence + shift), shifted)


def _heading(roll: Roll, deed: Deed) -> Markup:
    check = roll.check
    if deed.actor is None:
        return spaced("🎲", joined([roll.name, _("Healing") if deed.heals else _("Damage")], " — "))
    against: Line = None
    if deed.attack and len(deed.targets) == 1:
        against = _shifted_defence(deed.targets[0].defence, deed.defence_shift)
    elif check and not deed.attack:
        against = difficulty_text(check.difficulty)
    what = deed.name or _("Attack")
    return lines(
        spaced("⚔️" if deed.attack else "⚡", joined([roll.name, bold(what)], " — ")),
        joined([_aimed_at(deed.targets), against]) or None,
    )


def _obstacles(deed: Deed) -> list[Line]:
    """Warnings of a wall or of distance. The GM takes the deed back, or lets it stand."""
    walled = [each.who.name for each in deed.targets if each.is_walled_off]
    far = [each.who.name for each in deed.targets if each.is_out_of_reach]
    return [
        _("⚠️ Behind a wall: {names}. The GM decides.", names=some(walled, 8)) if walled else None,
        _("⚠️ Too far: {names}. The GM decides.", names=some(far, 8)) if far else None,
    ]


def _aimed_at(targets: list[Target]) -> Markup | None:
    targets = [replace(each, who=each.instead_of or each.who) for each in targets]
    names = some([*map(_target_name, targets)], 8)
    if len(targets) > 1:
        return _("Targets: {names}", names=names)
    return _("Target: {names}", names=names) if targets else None


def _target_name(target: Target) -> Markup:
    """Most weapons state no reach, so anything past the next cell is worth saying."""
    far = metres(target.distance) if target.distance and target.distance > 1 else None
    return spaced(target.who.name, bracketed(far))


def _against(roll: Roll, deed: Deed, target: Target) -> Check:
    assert roll.check
    return replace(roll.check, difficulty=target.defence + deed.defence_shift)


def _target_line(roll: Roll, deed: Deed, target: Target) -> Markup:
    outcome = _against(roll, deed, target).outcome
    assert outcome
    return labelled(
        joined([target.who.name, _shifted_defence(target.defence, deed.defence_shift)]),
        dice.verdict(outcome, attack=True),
    )


def _amount(play: Play, deed: Deed, itemised: bool) -> Markup | None:
    rolled, kind = play.rolls[0].dice, _amount_name(deed)
    if not deed.landed:
        return None
    if deed.entered is not None:
        return labelled(kind, spaced(bold(deed.entered), bracketed(_("GM"))))
    if rolled is None:
        return None
    notation = clip(dice.shown_notation(rolled, itemised=itemised), 60)
    doubled = bracketed(_("doubled")) if rolled.expression != deed.expression else None
    working = dice.roll_lines(rolled, 800, extra=deed.bonuses, itemised=itemised)
    entered = dice.entered_mark(play.rolls[0].entered)
    return labelled(spaced(kind, notation, doubled, entered), working)


def _reaction(view: View, play: Play, roll: Roll) -> Markup:
    assert roll.check and roll.check.stat and play.deed
    resists = N_("🎲 {name} resists ({stat} against {total}):")
    reacts = N_("⚡ {name} reacts ({stat} against {total}):")
    heading = _(
        resists if first(play.deed.on_use, Resistance) else reacts,
        name=roll.name,
        stat=stat_name(roll.check.stat),
        total=number(consequences.total_to_resist(play)),
    )
    working = dice.check_in_brief(roll.check, itemised=view.sees_numbers(roll.who))
    return lines(spaced(heading, working), dice.reroll_lines(roll.rerolls[-1:]))
