"""Reading an entry from one line: a name, its details, and a description."""

import re
from dataclasses import dataclass, field, replace

from handlers.framework.refusals import BadInput, Refusal
from handlers.parsing.details import secrecy
from handlers.parsing.details.applying import apply, starting_point
from handlers.parsing.details.damage import HEALING_NAMES
from handlers.parsing.details.model import Details, TypedMechanic
from handlers.parsing.details.nominative import is_a_verb
from handlers.parsing.details.scanner import Known, Scanner
from handlers.parsing.details.splitting import Split, split
from handlers.parsing.details.summons import named_in
from handlers.parsing.keywords import read_stat
from handlers.parsing.new_character import read_name
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import LONGEST_BARE_NAME, is_spent_by_its_name
from locales import _
from locales.forms import can_be, is_an_ordinary_word
from rules.entries import Ability, AnyEntry, Entry, Gauge, Item, Section
from rules.errors import RuleError
from rules.limits import Limit
from rules.mechanics import Kind, Mechanic, Scope
from rules.on_use import Relief, Summoning, Warding, first
from rules.words import fold, visible

_PLAIN_FROM_HERE = re.compile(r"(?:^|(?<=\s))#(?![0-9])")
_END_OF_A_NAME = re.compile(r"[:\n]")
_MOST_OF_ONE_THING = 10
_SIZED = re.compile(r"(.+?) (?:на )?([0-9]{1,4})")
_RANK = re.compile(r"\b[A-FS]{1,3}\b")


@dataclass
class Typed:
    """An entry's line with every doubt settled."""

    name: str
    says: Details = field(default_factory=Details)
    text: str | None = None
    # A name in quotes is never a preset's.
    is_plain: bool = False

    @property
    def is_only_a_name(self) -> bool:
        return self.text is None and not self.says.given()

    def new_entry(self, section: Section) -> AnyEntry:
        """A preset of this name or a blank, with the details on it."""
        is_its_own = self.is_plain or self.says.stops or self.says.on_use
        entry = starting_point(section, self.name, is_plain=bool(is_its_own))
        says = self.says
        is_bare = not (self.is_plain or says.roll or says.effect or first(says.on_use, Summoning))
        if isinstance(entry, Ability) and is_bare and (summons := named_in(self.name)):
            says = replace(says, on_use=[*says.on_use, summons])
        is_a_blow = says.roll and says.effect and not (says.heals or says.area or self.is_plain)
        if isinstance(entry, Item) and is_a_blow and w.WEAPONS.occurs_in(fold(self.name).split()):
            # A club that stuns is still a weapon.
            entry.weapon = True
        replace(self, says=says).apply_to(entry, replacing=True)
        if isinstance(entry, Item) and not self.is_plain:
            entry.consumable |= is_spent_by_its_name(entry)
        return entry

    def as_a_stack(self) -> Item:
        """For a place where there is none of it yet, so «+3» is three."""
        says = replace(self.says, count=self.says.count or self.says.change, change=None)
        item = replace(self, says=says).new_entry(Section.ITEMS)
        assert isinstance(item, Item)
        return item

    def apply_to(self, entry: Entry, *, replacing: bool = False) -> None:
        entry.text = entry.text if self.text is None else self.text
        apply(self.says, entry, replacing=replacing)


def split_line(
    line: str, section: Section, known: Known | None = None, *, is_listed: bool = False
) -> Split:
    Limit.TEXT.check(len(line) // 4)
    line, known = visible(line), known or Known()
    said = secrecy.find(line)
    found = _split(said.rest if said else line, section, known, is_listed=is_listed)
    if said:
        found.says = replace(found.says, secret=said.whose, hidden=known.secret)
    return found


def _split(line: str, section: Section, known: Known, *, is_listed: bool) -> Split:
    """What stands after a # is plain text: more of the name, or the description."""
    mark = _PLAIN_FROM_HERE.search(_END_OF_A_NAME.split(line, maxsplit=1)[0])
    if mark is None or any(each in line[: mark.start()] for each in '«“„"'):
        return split(Scanner(line, section, known), is_listed=is_listed)
    found = split(Scanner(line[: mark.start()], section, known), is_listed=is_listed)
    if found.says.given() or found.text:
        found.text = " ".join(filter(None, (found.text, line[mark.end() :].strip())))
        return found
    name, *text = _END_OF_A_NAME.split(line[mark.end() :], maxsplit=1)
    return Split(f"{found.name} {name}", text=text[0].strip() if text else None, is_plain=True)


def as_split(found: Split) -> Typed:
    """The reading in which stray words open the description."""
    text = ". ".join(filter(None, (found.stray, found.text))) or found.text
    Limit.TEXT.check(len(text or ""))
    says = found.says
    is_named_for_healing = HEALING_NAMES.occurs_in(fold(found.name).split())
    if says.roll and says.heals is None and not (says.damage_type or says.weapon):
        says = replace(says, heals=is_named_for_healing or None)
    return Typed(read_name(found.name), says, text, found.is_plain)


def is_relief_doubtful(found: Split) -> bool:
    """Whether «−1 Истощение» may be what it removes, since it does nothing else to pay for."""
    says = found.says
    acts = says.roll or says.effect or says.on_use or says.mechanics or says.trial or says.duration
    return bool(says.may_be_relief) and not acts


def as_relief(found: Split) -> Split:
    relief = Relief(points=found.says.price)
    says = replace(found.says, cost=None, price=None, resource=None, on_use=[relief])
    return replace(found, says=says)


def as_a_shell(found: Split) -> Split | None:
    """The reading in which the figure of «Огненный щит 5» or «Барьер 2к6» is a shell's size."""
    says, name, points = found.says, found.name, None
    if found.is_plain or says.on_use or says.damage_type or says.heals is not None:
        return None
    if not says.roll and (sized := _SIZED.fullmatch(name)):
        name, points = sized[1], int(sized[2])
    nouns = (word for word in fold(name).split() if word in a.A_SHELL)
    is_a_shell = any(each.isascii() or can_be(each, "sing", "nomn") for each in nouns)
    if not (is_a_shell and (points or says.roll)):
        return None
    says = replace(says, on_use=[Warding(points=points)], heals=False if says.roll else None)
    return replace(found, name=name, says=says)


def with_longer_name(found: Split) -> Typed:
    """The reading in which a lone number and stray words belong to the name."""
    count = None if found.is_count_bare else found.says.count
    says = replace(found.says, change=None, count=count)
    return as_split(replace(found, name=found.longer_name, says=says, stray=""))


def with_bonus(
    found: Split, kind: Kind, *, situation: str = "", follows_use: bool = False
) -> Typed:
    """The reading in which a lone signed number is this bonus."""
    # «Кольцо ловкости +2» names its characteristic.
    stats = [stat for stat in map(read_stat, situation.split()) if stat][:1]
    situation = "" if stats else situation[: Limit.NAME.maximum]
    scope = Scope.SITUATIONAL if situation else Scope.AUTOMATIC
    mechanic = Mechanic(kind=kind, value=found.says.change or 0, scope=scope, situation=situation)
    mechanic.stats = stats
    mechanics = [*found.says.mechanics, TypedMechanic(mechanic, follows_use)]
    return as_split(replace(found, says=replace(found.says, change=None, mechanics=mechanics)))


def is_count_a_label(found: Split) -> bool:
    """Whether a number is surely part of the name, as in «Ключ от двери 12» and «Глок 17 2к6»."""
    if found.says.roll and is_count_doubtful(found):
        return True
    parts = fold(found.name).split()
    return (
        found.is_count_bare
        and w.PREPOSITIONS.occurs_in(parts[1:][-2:])
        and not _is_counted(parts[0])
    )


def is_count_doubtful(found: Split) -> bool:
    """«Стрелы 20» and «Факел 3» are counts; «Агент 47» and «Глок 17» may be names."""
    parts, count = fold(found.name).split(), found.says.count or 0
    if not found.is_count_bare or any(map(_is_counted, parts[:2])):
        return False
    is_a_thing = parts[0].isascii() or (
        is_an_ordinary_word(parts[0]) and not can_be(parts[0], "anim")
    )
    return count > _MOST_OF_ONE_THING or not is_a_thing


def _is_counted(word: str) -> bool:
    is_plural = word.endswith("s") if word.isascii() else can_be(word, "plur", "nomn")
    return is_plural or word in w.MONEY or can_be(word, "Sgtm", "inan")


def read_listed(line: str, section: Section, known: Known | None = None) -> AnyEntry:
    """One line of a sheet's list. Nobody can be asked, so a doubt is settled the safest way."""
    found = split_line(line, section, known, is_listed=True)
    says = found.says
    if _is_a_sentence(found):
        raise BadInput(_("I find no name of an entry in this line."))
    if is_relief_doubtful(found) and not (found.text or found.stray):
        found = as_relief(found)
    if says.rounds_roll or says.vague_time:
        found.stray = ", ".join(filter(None, (says.vague_time or says.rounds_roll, found.stray)))
    if says.change is not None and section is Section.TRAITS:
        typed = with_bonus(found, Kind.BONUS, situation=found.name.lower())
    elif section is Section.COUNTERS:
        typed = as_split(found)
    elif says.change is not None or is_count_a_label(found) or is_count_doubtful(found):
        typed = with_longer_name(found)
    else:
        typed = as_split(found)
    entry = typed.new_entry(section)
    if 0 in (typed.says.count, typed.says.maximum) or (
        isinstance(entry, Gauge) and says.maximum is None
    ):
        raise BadInput(_("I find no amount in this line."))
    return entry


def is_a_whole_ability(line: str) -> bool:
    """Whether it is a short name, its rank and more details, none of them another's."""
    try:
        found = split_line(line[: Limit.EXPRESSION.maximum], Section.ABILITIES, is_listed=True)
    except (Refusal, RuleError):
        return False
    is_a_name = "," not in found.name and 0 < len(found.name.split()) <= LONGEST_BARE_NAME
    rest = " ".join(filter(None, (found.stray, found.text)))
    has_details = found.says.rank and len(found.says.given()) > 1
    return bool(is_a_name and has_details and not (found.is_stray_a_rule or _RANK.search(rest)))


def _is_a_sentence(found: Split) -> bool:
    parts = fold(found.name).split()
    if found.is_plain or len(parts) <= LONGEST_BARE_NAME:
        return False
    if len(found.name) > Limit.NAME.maximum or found.says.mechanics:
        return True
    return found.name.endswith(".") or "," in found.name or any(map(is_a_verb, parts))
