"""What the combat screens ask about a weapon or an ability."""

from handlers.framework.call import Call
from locales import _
from rules import deeds
from rules.character import Character
from rules.entries import Ability, Cost, Usable


def name_of(using: Usable) -> str:
    return using.name or _("bare hands")


def is_area(using: Usable) -> bool:
    return isinstance(using, Ability) and using.area


def costs_effort(using: Usable) -> bool:
    return isinstance(using, Ability) and using.cost is Cost.EFFORT


def is_weapon_of(actor: Character, entry_id: int) -> bool:
    """Bare hands count."""
    return entry_id == deeds.UNARMED or any(each.id == entry_id for each in deeds.weapons(actor))


def ask_effort(call: Call) -> int:
    prompt = _("How much effort? That is how much Exhaustion it costs.")
    return call.ask_number("effort", prompt, range(1, 11))
