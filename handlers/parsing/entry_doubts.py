"""Asking what was meant, where a typed entry can be read in more than one way."""

from dataclasses import replace

from markupsafe import Markup

from handlers.framework.call import Call
from handlers.framework.text import clip, lines, signed, spaced
from handlers.parsing.details.splitting import Split
from handlers.parsing.entries import (
    Typed,
    as_a_shell,
    as_relief,
    as_split,
    is_count_a_label,
    is_count_doubtful,
    is_relief_doubtful,
    with_bonus,
    with_longer_name,
)
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from locales import _
from rules.entries import Entry, Item, Section
from rules.limits import Limit
from rules.mechanics import Kind
from rules.words import fold

_LARGEST_ENCHANTMENT = 5

Readings = dict[str, tuple[Markup, Typed]]


def settle(call: Call, found: Split, section: Section, held: Entry | None) -> Typed:
    """Asks about each doubt in a line. `held` is the entry that already has its name."""
    if held is None and is_relief_doubtful(found):
        prompt = what_is(found.name, spaced(_("Exhaustion"), signed(-(found.says.price or 0))))
        meanings = {False: _("What it costs"), True: _("What it removes")}
        found = as_relief(found) if call.choose("relief", prompt, meanings) else found
    if held is None and section is Section.ABILITIES and (shell := as_a_shell(found)):
        figure = found.says.roll or found.name.rpartition(" ")[2]
        other = _("Damage") if found.says.roll else _("Part of the name")
        meanings = {True: _("Shell"), False: other}
        found = shell if call.choose("shell", what_is(shell.name, figure), meanings) else found
    says = found.says
    if found.is_stray_a_rule:
        prompt = _(
            "I cannot make a rule of “{typed}” here. Where do these words go?",
            typed=clip(found.stray, 60),
        )
        if (a.A_SHELL | w.TEMPORARY).occurs_in(fold(found.stray).split()):
            prompt = lines(prompt, _("A Shell is put on with /shell."))
        readings = {"text": (_("In the description"), as_split(found)), **_in_the_name(found)}
        if _choose(call, "stray", prompt, readings) is not readings["text"][1]:
            return readings["name"][1]
    elif found.is_stray_after_dice and not (says.damage_type or says.heals):
        prompt = _("What is “{typed}”?", typed=clip(found.stray, 60))
        options = {"type": _("A type of damage"), "text": _("A description")}
        if call.choose("word", prompt, options) == "type":
            Limit.NAME.check(len(found.stray))
            found = replace(found, stray="", says=replace(says, damage_type=fold(found.stray)))
    if says.change is not None and (readings := _of_a_signed_number(found, section, held)):
        prompt = what_is(found.name, signed(says.change))
        return _choose(call, "signed", prompt, readings | _in_the_name(found))
    if held is None and is_count_a_label(found):
        return with_longer_name(found)
    if held is None and is_count_doubtful(found):
        readings = {"count": (_("Count"), as_split(found)), **_in_the_name(found)}
        return _choose(call, "count", what_is(found.name, says.count), readings)
    return as_split(found)


def what_is(name: str, number: object) -> Markup:
    return _("{name}: what is {number}?", name=clip(name, 64), number=number)


def _choose(call: Call, key: str, prompt: Markup, readings: Readings) -> Typed:
    labels = {each: label for each, (label, _typed) in readings.items()}
    return readings[call.choose(key, prompt, labels, columns=1)][1]


def _in_the_name(found: Split) -> Readings:
    fits = len(found.longer_name) <= Limit.NAME.maximum
    return {"name": (_("Part of the name"), with_longer_name(found))} if fits else {}


def _of_a_signed_number(found: Split, section: Section, held: Entry | None) -> Readings:
    """What a lone signed number may mean. Empty where it plainly changes an amount."""
    to_damage = {
        "damage": (_("A bonus to damage"), with_bonus(found, Kind.DAMAGE, follows_use=True))
    }
    to_defence = {"defence": (_("A bonus to Defence"), with_bonus(found, Kind.DEFENCE))}
    to_checks = {"checks": (_("A bonus to all checks"), with_bonus(found, Kind.BONUS))}
    to_hit = {
        "own": (_("A bonus to its own roll"), with_bonus(found, Kind.BONUS, follows_use=True))
    }
    toggle = with_bonus(found, Kind.BONUS, situation=found.name.lower())
    when_it_applies = {"toggle": (_("A bonus when it applies"), toggle)}
    match section:
        case Section.TRAITS | Section.EFFECTS:
            return when_it_applies | to_checks | to_defence
        case Section.ABILITIES:
            return to_hit | to_damage if found.says.roll else when_it_applies | to_defence
        case Section.ITEMS if _may_be_enchanted(found, held):
            item = toggle.new_entry(section) if held is None else held
            is_a_weapon = isinstance(item, Item) and item.weapon
            more = {"count": (_("Count"), as_split(found))}
            if is_a_weapon or w.WEAPONS.occurs_in(fold(found.name).split()):
                return more | to_damage | to_hit
            return more | to_defence | when_it_applies
    return {}


def _may_be_enchanted(found: Split, held: Entry | None) -> bool:
    """«Меч +1» may be a better sword; «Факел +1» is one more torch."""
    says = found.says
    if found.is_count_first or not 0 < (says.change or 0) <= _LARGEST_ENCHANTMENT:
        return False
    if isinstance(held, Item) and (held.count > 1 or held.consumable):
        return False
    is_gear = isinstance(held, Item) and bool(held.weapon or held.mechanics)
    is_described = bool(found.stray) or says.given().keys() != {"change"}
    return is_gear or is_described or (w.WEAPONS | w.GEAR).occurs_in(fold(found.name).split())
