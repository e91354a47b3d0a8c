"""The words of an attack or a use, in any order: the weapon, the targets and the check's own."""

from dataclasses import dataclass, field

from handlers.features.combat.extra_damage import refuse_extra_damage
from handlers.features.combat.usables import (
    costs_effort,
)
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.parsing import people, situations
from handlers.parsing.checks import CheckWords
from handlers.parsing.damage_types import names_a_weapon
from handlers.parsing.dashes import ARROW, DASH_OR_COLON
from handlers.parsing.entry_names import not_found
from handlers.parsing.held_names import secret_sheet
from handlers.parsing.keywords import is_keyword
from handlers.parsing.names import find_name
from handlers.parsing.reader import Line
from handlers.parsing.real_dice import TypedFaces
from locales import _, words
from rules import deeds
from rules.character import Character
from rules.deeds import Aim
from rules.entries import Item, Trial, Usable
from rules.words import fold

# In metres.
_LONGEST_ARM = 3


@dataclass
class TypedAim:
    """A part for the reader."""

    request: Request
    actor: Character
    targets: list[Character] = field(default_factory=list)
    using: Usable | None = None
    check: CheckWords = field(default_factory=CheckWords)
    is_inspired: bool = False
    as_bonus_action: bool = False
    fallen: TypedFaces = field(default_factory=lambda: TypedFaces(amount=[]))

    def take(self, line: Line) -> bool:
        call = line.call
        if self.fallen.take(line):
            return True
        refuse_extra_damage(self.request, call, self.actor)
        if self.using and call.keyword(words("inspired, inspiration")):
            self.is_inspired = True
            return True
        if call.keyword(words("bonus action, a bonus action")):
            self.as_bonus_action = True
            return True
        if not line.previous and call.keyword((*words("attacks"), *words("please, now, let us"))):
            return True
        is_taken = (
            self._take_weapon(line)
            or self._take_targets(line)
            or self.check.take(line, dash_is_a_minus=True)
        )
        return is_taken or (not line.free and call.match(DASH_OR_COLON) is not None)

    def apply(self, line: Line, aim: Aim, using: Usable) -> None:
        check, call = self.check, line.call
        if check.stat or check.hidden:
            raise BadInput(
                _(
                    "You cannot choose a characteristic or hide the roll here: the sheet sets "
                    "the characteristic, and the roll is open."
                )
            )
        if costs_effort(using) and check.difficulty is not None:
            # A bare number is the effort.
            call.invocation.answers.setdefault("effort", str(check.difficulty))
            check.difficulty = None
        trial = deeds.trial_of(using)
        if trial is Trial.ATTACK and check.difficulty is not None:
            raise BadInput(_("An attack is rolled against Defence. A modifier has a sign: +2."))
        if trial is Trial.NONE and not check.is_empty:
            raise BadInput(
                _("“{name}” takes no check, so there is nothing to add this to.", name=using.name)
            )
        aim.plan, aim.label = check.as_own(), line.text()
        aim.plan.faces, aim.faces = self.fallen.faces, self.fallen.amount or []
        if trial is Trial.NONE:
            aim.plan.faces, aim.faces = [], aim.plan.faces + aim.faces
        stat = deeds.plan_for(self.actor, using, aim).stat
        aim.plan.toggles = situations.ids_called_for(
            self.request.own_view_of(self.actor).sheet, line.text(quoted=False), stat, using
        )
        aim.as_bonus_action |= self.as_bonus_action
        if self.is_inspired:
            aim.inspired_by = self.actor.place.owner or self.request.user.id
        self._check_the_text(line, has_situation=bool(aim.plan.toggles))

    def _take_weapon(self, line: Line) -> bool:
        call, position, actor = line.call, line.call.position, self.actor
        if self.using:
            return False
        if call.keyword(words("unarmed, bare hands")):
            self.using = deeds.usable(actor, deeds.UNARMED)
            return True
        call.keyword(words("with, using"))
        pool = [*deeds.weapons(actor), *actor.sheet.abilities]
        self.using = typed_entry(self.request, call, actor, pool, None if line.previous else 2)
        if self.using is None:
            call.position = position
        return self.using is not None

    def _take_targets(self, line: Line) -> bool:
        call, position = line.call, line.call.position
        if self.targets:
            return False
        call.keyword(words("on, at")) or call.keyword(words("to, into")) or call.match(ARROW)
        if call.keyword(words("self, me, myself")):
            self.targets = [self.actor]
        else:
            self.targets = people.typed_characters(
                self.request, call, shortest=None if line.free else 1
            )
        if not self.targets:
            call.position = position
        return bool(self.targets)

    def _check_the_text(self, line: Line, *, has_situation: bool) -> None:
        """«В спину» is a label. Any other word may be a weapon or a name that was not found."""
        call, unquoted = line.call, (each for each in line.free if not each.is_quoted)
        typed = [
            each for each in unquoted if any(map(str.isalnum, call.text[each.start : each.end]))
        ]
        spelt = [fold(call.text[each.start : each.end]) for each in typed]
        if weapon := next((word for word in spelt if names_a_weapon(word)), None):
            raise not_found(self.actor, weapon)
        is_a_manner = bool(self.targets and spelt) and spelt[0] in words(
            "in, from behind (a manner of attack)"
        )
        names = [(each.name, each) for each in self.request.nameable]
        for word in typed:
            if find_name(call.text[word.start :], names, is_keyword, None).candidates:
                raise people.about_another(call.text[word.start :])
        if typed and not (has_situation or is_a_manner):
            call.position = typed[0].start
            people.refuse_unknown_name(call)
            raise call.puzzled()


def weapon_for_the_verb(request: Request, call: Call, actor: Character, usual: int) -> int:
    """«Стреляю» is not done with the sabre, nor «рублю» with the bow."""
    typed = set(fold(call.text.partition("#")[0]).split())
    shoots = not typed.isdisjoint(words("shoot, shoots, shot"))
    if not shoots and typed.isdisjoint(words("slash, slashes, stab, stabs")):
        return usual
    weapons = deeds.weapons(actor)
    fitting = [each for each in weapons if _is_for_shooting(each) is shoots]
    is_settled = not fitting or any(each.id == usual for each in fitting)
    if is_settled or (fitting[1:] and not request.view.sees_numbers(actor.who)):
        return usual
    return choose_entry(call, actor, {each.id: each.name for each in fitting})


def _is_for_shooting(weapon: Item) -> bool:
    names = words("bow, crossbow, sling, pistol, rifle, gun")
    return (weapon.reach or 0) > _LONGEST_ARM or any(e in names for e in fold(weapon.name).split())


def typed_entry(
    request: Request, call: Call, actor: Character, pool: list[Usable], shortest: int | None = 2
) -> Usable | None:
    found = find_name(call.ahead, ((each.name, each.id) for each in pool), is_keyword, shortest)
    # An item and the ability that it grants are one thing to use.
    names = {
        deeds.usable(actor, each).id: actor.sheet.entry(each).name for each in found.candidates
    }
    if not names:
        return None
    if len(names) > 1 and not request.view.sees_numbers(actor.who):
        raise secret_sheet()
    call.skip(found.length)
    return deeds.usable(actor, choose_entry(call, actor, names))


def choose_entry(call: Call, actor: Character, names: dict[int, str]) -> int:
    if len(names) == 1:
        return next(iter(names))
    return call.choose("what", _("What does {name} use?", name=actor.name), names)
