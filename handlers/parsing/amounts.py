"""Who gets how much damage or healing, and of what types."""

import re
from dataclasses import dataclass, field

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing import choosing, copies, difficulties, people, rule_words, shares, sums
from handlers.parsing.damage_types import known_type, type_meant_by
from handlers.parsing.dashes import DASH_OR_COLON, LONE_DASH
from handlers.parsing.keywords import and_words, take_spelt_number, unit_words
from handlers.parsing.late_names import LateName, after_an_exception, late_name
from handlers.parsing.reader import Line, ends_a_phrase
from handlers.parsing.sums import Sum
from handlers.presentation.terms import key_name
from locales import _, words
from locales.forms import can_be, is_a_dative, is_counted_by, same_word
from rules import dice
from rules.character import Character
from rules.dice import Constant, Expression
from rules.entries import PHYSICAL
from rules.limits import Limit
from rules.words import fold

IN_FULL = Limit.NUMBER.maximum
_AMOUNT = re.compile(r"[-−–—+(]*\s*[dкд]?[0-9%]", re.IGNORECASE)
_NUMBER_AND_LETTERS = re.compile(r"([0-9]+)(?=[^\W\d_]{2})")
_NOT_AN_AMOUNT = re.compile(r"[0-9]+-?[^\W\d_]+(?![^\s,;])")
_LOSS = re.compile(r"[-−–—](?=\s*[dкд]?[0-9])", re.IGNORECASE)
_SUM_WITH_A_PLUS = re.compile(r".\s*[0-9]*([dкд])?[0-9]+\s*\+", re.IGNORECASE)
# As in «огонь 2 + яд 3».
_PLUS_AND_A_TYPE = re.compile(r"\+(?=\s*[^\W\d_]{2,20}\s+[dкд]?[0-9])", re.IGNORECASE)
_TYPE_WORD = re.compile(r"\[?([^\W\d_]+)\]?(?=$|[\s,;+.!)])")


@dataclass
class Portion:
    targets: list[Character] = field(default_factory=list)
    sum: Sum | None = None
    # Each word that tells a type: where it stands, and the type.
    types: list[tuple[int, str]] = field(default_factory=list)
    start: int = 0
    passes_shells: bool = False


@dataclass
class Portions:
    """A part for the reader. A line may have several: «Мира 5, Торн 3»."""

    request: Request
    heals: bool = False
    portions: list[Portion] = field(default_factory=lambda: [Portion()])

    def take(self, line: Line) -> bool:
        return (
            self._take_names(line)
            or self._take_amount(line)
            or self._take_piercing(line)
            or _ask_about_each_turn(line)
            or self._take_unit(line)
            or self._take_type(line)
            or self._take_factor(line)
        )

    def _take_names(self, line: Line) -> bool:
        call, portion = line.call, self.portions[-1]
        if not portion.targets and call.keyword(words("self, me, myself")):
            portion.targets = [choosing.own_character(self.request)]
            return True
        call.takes_amount = portion.sum is None
        if rest := after_an_exception(self.request, line, portion.targets):
            portion.targets = rest
            return True
        name = late_name(self.request, line) if call.position else None
        if name is None and portion.sum and portion.targets:
            return self._take_next_share(line)
        if name is None:
            is_expected = not (portion.targets or line.free)
            return is_expected and self._add_names(line, portion, None if call.position else 1)
        if line.previous and can_be(line.previous, "NUMR"):
            # «Двум гоблинам» does not say which two.
            call.position = line.free[-1].start
            raise call.puzzled()
        is_led_up_to = line.previous in words("to, for, on (before a name)")
        if line.after_a_preposition and not is_led_up_to:
            return False
        # In «укус волка» the wolf is not hurt.
        is_owner = (
            not (name.is_exact or is_led_up_to or line.after_a_joint)
            and can_be(line.previous, "NOUN")
            and not can_be(fold(call.next_word()), "datv")
        )
        if is_owner or (line.previous and not name.candidates and not name.stands_alone):
            return False
        start = call.start
        if portion.sum and name.candidates and name.after.fork().one_of(_factors()):
            raise people.about_another(call.ahead)
        if not portion.targets:
            line.drop(start, words("to, for, on (before a name)"))
        elif portion.sum and _amount_follows(name) and (line.after_a_joint or not line.previous):
            portion = Portion(start=start)
            self.portions.append(portion)
        elif not (line.after_a_joint and name.stands_alone) and not self._is_meant(line, name):
            return call.position > start
        line.drop(start, and_words())
        return self._add_names(line, portion, None)

    def _take_next_share(self, line: Line) -> bool:
        call, start = line.call, line.call.start
        if (line.previous and not line.after_a_joint) or not shares.is_ahead(self.request, call):
            return False
        line.drop(start, and_words())
        self.portions.append(Portion(start=start))
        call.takes_amount = True
        return self._add_next_names(line)

    def _add_next_names(self, line: Line) -> bool:
        call, (*earlier, portion) = line.call, self.portions
        portion.targets = shares.take_unnamed(self.request, call, [e.targets for e in earlier])
        if not (portion.targets or self._add_names(line, portion, shares.SHORTEST_BEGINNING)):
            raise copies.unknown_name(call.next_word())
        return True

    def _is_meant(self, line: Line, name: LateName) -> bool:
        """Asks whether a second name is a target: in «Орк бьёт Миру на 5» only one is hurt."""
        call, portion, position = line.call, self.portions[-1], line.call.position
        if portion.sum and not name.stands_alone:
            return False
        readings = {"instead": _("It is the target"), "too": _("One more target")}
        chosen = line.ask(name.length, readings)
        if chosen:
            call.position = position
            portion.targets = [] if chosen == "instead" else portion.targets
        return chosen is not None

    def _add_names(self, line: Line, portion: Portion, shortest: int | None) -> bool:
        line.call.takes_amount = portion.sum is None
        named = people.typed_characters(self.request, line.call, shortest=shortest)
        portion.targets = people.together(portion.targets, named)
        return bool(named)

    def _take_amount(self, line: Line) -> bool:
        call, portion, position = line.call, self.portions[-1], line.call.position
        if portion.sum:
            return (
                portion.sum.take_more(line)
                or bool(call.match(_PLUS_AND_A_TYPE))
                or self._take_another_amount(line, portion.sum)
            )
        after = call.fork()
        is_introduced = after.keyword((*words("for"), *words("each, apiece")))
        if self.heals and after.keyword(words("fully, in full")):
            portion.sum = _constant(IN_FULL, call.start, after.position)
            call.position = after.position
            return True
        if not is_introduced and line.previous and _is_part_of_the_text(line):
            return False
        call.position = after.position
        portion.sum = self._sum(line)
        if portion.sum is None:
            call.position = position
        return portion.sum is not None

    def _sum(self, line: Line) -> Sum | None:
        call, start = line.call, line.call.start
        if sums.spelt_count(call):
            return Sum.take(line)
        if (value := take_spelt_number(call)) is not None:
            return _constant(value, start, call.position)
        glued = call.sees(_NUMBER_AND_LETTERS)
        if glued and (unit := call.fork(len(glued[0]))).keyword(unit_words()):
            call.position = unit.position
            return Sum.at(start, call.position, dice.parse(glued[1])[0])
        if not call.sees(_AMOUNT) and not (sums.is_loose_die(call) and not line.previous):
            return None
        if not (call.position and call.match(LONE_DASH)) and call.sees(_LOSS):
            self._take_minus(call)
        joint = _PLUS_AND_A_TYPE.search(call.text, start)
        typed = Sum.take(line, is_first=True, end=joint.start() if joint else None)
        sums.check_the_end(line)
        return typed

    def _take_minus(self, call: Call) -> None:
        """«−5 ОЗ» is 5 damage, but a bare «−5» may as well take damage back."""
        in_a_sum = call.sees(_SUM_WITH_A_PLUS)
        if in_a_sum and (self.heals or not in_a_sum[1]):
            return
        if self.heals:
            raise BadInput(_("The amount cannot be below zero."))
        if not _ends_in_health(call):
            prompt = _("Damage cannot be below zero. Deal it with no minus? To give HP back: /heal")
            options = {True: _("💥 Damage")} | ({False: _("Keep the minus")} if in_a_sum else {})
            call.spends = True
            if not call.choose("minus", prompt, options, columns=1):
                return
        call.match(_LOSS)

    def _take_another_amount(self, line: Line, earlier: Sum) -> bool:
        """As in «5 Мире, 3 Торну», «5 огнём и 3 ядом» or «2d6 1d4»."""
        portion, after, start = self.portions[-1], line.call.fork(), line.call.start
        has_dice = after.sees(rule_words.DICE) is not None
        is_for_each = after.keyword(words("each, apiece"))
        if not has_dice and difficulties.number(after) is None:
            if is_for_each and after.sees(rule_words.DICE):
                raise _two_amounts(line, earlier)
            return False
        after.keyword(unit_words())
        is_apart = line.after_a_joint or not line.previous
        if not has_dice and portion.targets and is_apart:
            is_whole = late_name(self.request, line, at=after) is not None
            is_given_to = is_a_dative(fold(after.next_word()))
            if is_whole or (is_given_to and shares.is_a_target(self.request, after)):
                line.drop(start, and_words())
                self.portions.append(Portion(start=start))
                is_taken = self._take_amount(line)
                line.call.keyword(unit_words())
                line.call.takes_amount = False
                return is_taken and (is_whole or self._add_next_names(line))
        following = fold(after.next_word())
        is_before_a_type = type_meant_by(following, self.request.view.sight)
        if is_for_each and (is_before_a_type or not after.next_word()[:1].isalpha()):
            raise _two_amounts(line, earlier)
        is_after_a_type = len(portion.types) > len(earlier.stretches)
        is_a_term = has_dice or (portion.types and (is_before_a_type or is_after_a_type))
        is_a_part = is_before_a_type not in (None, PHYSICAL) and can_be(following, "ablt")
        if is_a_part and not (is_a_term or line.after_a_preposition):
            # «15, из них 5 огнём» is not all fire.
            raise _two_amounts(line, earlier)
        if not is_a_term or line.after_a_preposition or line.previous in words("or"):
            return False
        line.drop(start, and_words())
        return earlier.take_more(line, sign="+")

    def _take_piercing(self, line: Line) -> bool:
        """As in «сквозь броню». The words stay in the label."""
        after = line.call.fork()
        is_typed = after.keyword(words("armour-piercing (damage)")) or (
            after.keyword(words("through, past, ignoring, pierces"))
            and after.keyword(words("armour, armor, shell, shells, shield (what is passed)"))
        )
        if self.heals or not is_typed or line.previous in words("without, not, no"):
            return False
        start = line.call.start
        if not line.previous:
            line.keep(after.position - start)
        elif line.ask_until(after, {True: _("It passes the Shells")}):
            line.keep_since(start)
        else:
            # As in «стрела не прошла сквозь броню».
            return True
        self.portions[-1].passes_shells = True
        return True

    def _take_unit(self, line: Line) -> bool:
        if line.previous:
            return False
        call = line.call
        return call.keyword(words("takes, gets, loses, each one")) or call.keyword(unit_words())

    def _take_type(self, line: Line) -> bool:
        call, sight = line.call, self.request.view.sight
        found = None if self.heals else call.sees(_TYPE_WORD)
        word = fold(found[1]) if found else ""
        kind = type_meant_by(word, sight) or self._type_of_an_item(word) if word else None
        if not (found and kind) or line.previous in words("without, not, no"):
            return False
        self.portions[-1].types.append((call.start, kind))
        is_the_types_name = kind != PHYSICAL or known_type(word, sight) or not can_be(word, "NOUN")
        after = call.fork(len(found[0]))
        is_an_epithet = after.next_word()[:1].isalpha() and not (
            known_type(word, sight) or after.keyword((*unit_words(), *and_words()))
        )
        if is_the_types_name and not (line.previous or is_an_epithet):
            call.skip(len(found[0]))
        else:
            line.keep(len(found[0]))
        return True

    def _type_of_an_item(self, word: str) -> str | None:
        """«Мечом» is whatever the sword at this table deals."""
        weapons = (
            item for each in self.request.nameable for item in each.sheet.items if item.weapon
        )
        return next(
            (item.damage_type for item in weapons if same_word(fold(item.name), word)), None
        )

    def _take_factor(self, line: Line) -> bool:
        """As in «половина» or «x2». Always asked about; a sum with words in it cannot take one."""
        after, typed = line.call.fork(), self.portions[-1].sum
        factor = after.one_of(_factors())
        if factor is None and (times := after.times()):
            factor = f"*{times}"
        if factor is None:
            return False
        if typed is None or typed.stretches[1:]:
            line.ask_until(after, {})
            return True
        product = dice.parse(f"({typed.expression}){factor}")[0]
        if line.ask_until(after, {True: product.show(key_name)}):
            [stretch] = typed.stretches
            self.portions[-1].sum = Sum.at(stretch.start, stretch.end, product)
        return True


def types_by_stretch(portion: Portion) -> list[list[str]]:
    """The types of each stretch of the sum. They follow their terms, unless the first leads."""
    starts = [each.start for each in portion.sum.stretches] if portion.sum else [0]
    lead = (
        bool(portion.types)
        and portion.types[0][0] < starts[0]
        and portion.types[-1][0] < starts[-1]
    )
    types: list[list[str]] = [[] for _start in starts]
    for position, kind in portion.types:
        before = sum(start < position for start in starts)
        kinds = types[before if lead else max(0, before - 1)]
        kinds += [] if kind in kinds else [kind]
    return types


def _ask_about_each_turn(line: Line) -> bool:
    after = line.call.fork()
    if not after.keyword(words("each turn, every turn, each round, every round")):
        return False
    line.ask_until(after, {}, _("This command acts once. What repeats each turn is an /effect."))
    return True


def _two_amounts(line: Line, earlier: Sum) -> BadInput:
    """In «2 гоблинам по 3» the first number is no amount."""
    first = earlier.stretches[0]
    return BadInput(
        _(
            "I see two amounts: “{first}” and “{second}”. Name the targets, then one amount.",
            first=clip(line.call.text[first.start : first.end], 40),
            second=clip(line.call.ahead, 40),
        )
    )


def _constant(value: int, start: int, end: int) -> Sum:
    return Sum.at(start, end, Expression((Constant(value),)))


def _factors() -> dict[str, tuple[str, ...]]:
    return {"/2": words("half, halved"), "*2": words("double, doubled")}


def _ends_in_health(arguments: Arguments) -> bool:
    return any(word in words("hp, health") for word in fold(arguments.ahead).split()[1:3])


def _amount_follows(name: LateName) -> bool:
    after = name.after.fork()
    after.match(DASH_OR_COLON)
    after.keyword((*words("for"), *words("each, apiece")))
    amount = after.sees(_AMOUNT)
    # «Стража 3 человека» counts people.
    after.skip(len(after.next_word()))
    counts = not ends_a_phrase(after) and can_be(fold(after.next_word()), "NOUN", "anim", "gent")
    return amount is not None and not counts


def _is_part_of_the_text(line: Line) -> bool:
    """Whether the next word is no amount, like the 3 in «падение с 3 этажа 2d6»."""
    after = line.call.fork()
    if after.sees(rule_words.DICE):
        return False
    value = after.number()
    if value is None:
        return after.sees(_NOT_AN_AMOUNT) is not None or not after.sees(_AMOUNT)
    following = fold(after.next_word())
    is_counting = (
        following not in unit_words() and following.isalpha() and is_counted_by(value, following)
    )
    return line.after_a_preposition or (is_counting and any(map(str.isdigit, after.ahead)))
