"""Damage typed in an attack, as in «+1к6 урона», which must not be added to the check."""

import re

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import Refusal
from handlers.framework.request import Request
from handlers.framework.text import clip, code, joined, lines, spaced
from handlers.parsing.damage_types import names_a_weapon, type_meant_by
from handlers.parsing.names import find_name
from locales import _, words
from locales.forms import can_be
from rules.character import Character
from rules.words import fold

_TERM = r"[0-9]*[dкд]?[0-9]+"
_ADDED = re.compile(rf"([-+−] ?)?({_TERM})((?:[-+−]{_TERM}){{0,4}})", re.IGNORECASE)
_TERMS = re.compile(rf"[-+−]{_TERM}", re.IGNORECASE)


def refuse_extra_damage(request: Request, call: Call, actor: Character) -> None:
    after = call.fork()
    is_named = _takes_damage(after)
    after.keyword(words("and, plus"))
    figure = after.match(_ADDED)
    if figure and (is_named or _is_of_damage(request, after, actor, figure[2])):
        raise _advice(request, actor, f"{(figure[1] or '+').strip()}{figure[2]}{figure[3]}")


def _takes_damage(ahead: Arguments) -> bool:
    return ahead.keyword((*words("damage, dmg"), *words("to damage")))


def _is_of_damage(request: Request, after: Arguments, actor: Character, term: str) -> bool:
    """As before «урона», «огненного урона», and for dice «огнём»."""
    typed = after.next_word()
    word = fold(typed)
    if _takes_damage(after.fork()):
        return True
    is_a_type = type_meant_by(word, request.view.sight) and not names_a_weapon(word)
    if (is_a_type or can_be(word, "ADJF")) and _takes_damage(after.fork(len(typed))):
        return True
    if term.isdecimal() or not is_a_type:
        return False
    held = ((each.name, each) for each in (*actor.sheet.items, *actor.sheet.abilities))
    return not find_name(after.ahead, held).candidates


def _advice(request: Request, actor: Character, figure: str) -> Refusal:
    """A line to copy. A player cannot use /damage on a foe, so only the GM is told of it."""
    boosts = joined(_("{extra} to damage", extra=clip(e, 20)) for e in _TERMS.findall(figure))
    is_own = actor == request.table.current_character(request.player)
    whom = None if is_own and not request.player.is_master else actor.name
    effect = spaced("/effect", whom, _("Boost {extra} for one roll", extra=boosts))
    return Refusal(
        lines(
            _("Extra damage is not typed in an attack. Send this, and then attack:"),
            code(effect),
            _("Or deal it afterwards: /damage") if request.player.is_master else None,
        )
    )
