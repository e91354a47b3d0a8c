"""Words that do a notation's work after dice: «4к6 без меньшего», «2к6 пополам»."""

import re

from msgspec import structs

from handlers.framework.arguments import Arguments
from handlers.parsing import difficulties, rule_words
from handlers.parsing.keywords import and_words, is_keyword, sign_words
from handlers.parsing.reader import Line, ends_a_phrase
from handlers.parsing.sums import Sum
from handlers.presentation import entry_words as w
from handlers.presentation.phrases import Phrases
from handlers.presentation.terms import key_name
from locales import N_, words
from rules import dice
from rules.dice.tokens import DiceTerm, Selection, SelectionMode
from rules.words import fold

_MINUS = re.compile(r"[-−–]\s*(?=[^\W\d_])")
_LESS_A_NUMBER = re.compile(r"[-−] ?[0-9]+$")
_HIGHEST, _LOWEST = Phrases(N_("highest, best")), Phrases(N_("lowest, worst"))


def take(line: Line, typed: Sum) -> bool:
    """For the word that stands right after the sum."""
    takers = (_take_selection, _take_explosion, _take_factor, _ask_about_a_reroll)
    return any(each(line, typed) for each in takers)


def _take_selection(line: Line, typed: Sum) -> bool:
    after, tokens = line.call.fork(), typed.expression.tokens
    selection = _selection(after)
    if selection is None:
        return False
    pools = [each for each in tokens if isinstance(each, DiceTerm) and each.count > 1]
    # In «4к6 минус 1 худший» the sum has already taken the count.
    is_after_a_term = (
        bool(_LESS_A_NUMBER.search(str(typed.expression)))
        and _end_meant(fold(line.call.next_word())) is not None
    )
    if (
        is_after_a_term
        or len(pools) != 1
        or pools[0].selection
        or not 0 < selection.count < pools[0].count
    ):
        line.ask_until(after, {})
        return True
    _change_the_pool(typed, pools[0], structs.replace(pools[0], selection=selection))
    line.call.position = after.position
    return True


def _selection(after: Arguments) -> Selection | None:
    """«Без худшего», «три лучших» or «берём больший», but not «лучший удар»."""
    after.keyword(and_words())
    drops = after.keyword(words("drop, without (a die)")) or bool(after.match(_MINUS))
    has_a_verb = drops or after.keyword(words("keep, take (a die)"))
    count = difficulties.number(after)
    is_high = after.word(lambda word: _end_meant(fold(word)))
    if is_high is None:
        return None
    count = difficulties.number(after) if count is None and has_a_verb else count
    after.keyword(words("die, dice, result"))
    if not has_a_verb:
        drops = after.keyword(words("drop, discard (after a die)"))
        has_a_verb = drops or after.keyword(words("keep, take (a die)"))
    following = fold(after.next_word())
    if not (ends_a_phrase(after) or not following.isalpha() or _goes_on(following, has_a_verb)):
        return None
    modes: tuple[SelectionMode, SelectionMode] = ("dl", "dh") if drops else ("kl", "kh")
    return Selection(modes[is_high], 1 if count is None else count)


def _end_meant(word: str) -> bool | None:
    return True if word in _HIGHEST else False if word in _LOWEST else None


def _goes_on(word: str, has_a_verb: bool) -> bool:
    is_a_sign = any(word in each for each in sign_words().values())
    is_a_rule = is_keyword(word) or is_a_sign or word in words("against, vs")
    return is_a_rule or (has_a_verb and word in w.TO)


def _take_explosion(line: Line, typed: Sum) -> bool:
    """«Взрывные», but not «взрывные стрелы»."""
    after, tokens = line.call.fork(), typed.expression.tokens
    if not (after.keyword(words("exploding, explode")) and ends_a_phrase(after)):
        return False
    pools = [each for each in tokens if isinstance(each, DiceTerm)]
    if len(pools) != 1 or pools[0].fate or pools[0].sides == 1:
        line.ask_until(after, {})
        return True
    _change_the_pool(typed, pools[0], structs.replace(pools[0], exploding=True))
    line.call.position = after.position
    return True


def _change_the_pool(typed: Sum, old: DiceTerm, new: DiceTerm) -> None:
    tokens = tuple(new if each is old else each for each in typed.expression.tokens)
    typed.expression = structs.replace(typed.expression, tokens=tokens)


def _ask_about_a_reroll(line: Line, _typed: Sum) -> bool:
    after = line.call.fork()
    is_by_face = after.keyword(words("reroll, rerolling")) and (
        after.keyword(words("ones, twos")) or after.number() is not None
    )
    if is_by_face:
        typed = line.call.text[line.call.start : after.position]
        line.ask_until(after, {}, rule_words.not_had(typed, N_("rerolling by face")))
    return is_by_face


def _take_factor(line: Line, typed: Sum) -> bool:
    after = line.call.fork()
    factor = after.one_of({"/2": words("half, halved"), "*2": words("double (the dice)")})
    if factor is None or not ends_a_phrase(after):
        return False
    if typed.stretches[1:] or typed.expression.repeats > 1:
        line.ask_until(after, {})
        return True
    product = dice.parse(f"({typed.expression}){factor}")[0]
    if line.ask_until(after, {True: product.show(key_name)}):
        typed.expression = product
    return True
