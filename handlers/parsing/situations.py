"""Which of a sheet's toggles the words of a check call for: «страх» switches on Дисциплина."""

import re

from handlers.parsing.keywords import is_a_preposition
from locales import words
from locales.forms import are_related
from rules.entries import Usable
from rules.plans import Toggle, toggles_for
from rules.ranks import Stat
from rules.sheet import Sheet
from rules.words import fold

_PHRASE = re.compile(r"[^,;/()]+")
_WORD = re.compile(r"[^\W_]+")
# Nobody names a situation further on than this, and each word is compared with every toggle's.
_MOST_WORDS = 24


def called_for(
    sheet: Sheet, topic: str, stat: Stat | None, using: Usable | None = None
) -> list[Toggle]:
    """Those whose situation or entry the topic names. «Без Дисциплины» keeps one off."""
    toggles = toggles_for(sheet, stat, using) if topic else []
    wanted, unwanted = _affirmed_and_denied(topic) if toggles else ([], [])
    return [each for each in toggles if _is_named(each, wanted) and not _is_named(each, unwanted)]


def ids_called_for(
    sheet: Sheet, topic: str, stat: Stat | None, using: Usable | None = None
) -> list[int]:
    return [each.mechanic.id for each in called_for(sheet, topic, stat, using)]


def _affirmed_and_denied(topic: str) -> tuple[list[str], list[str]]:
    affirmed, denied = list[str](), list[str]()
    for phrase in _PHRASE.findall(fold(topic)):
        into = affirmed
        for word in _WORD.findall(phrase):
            if word in words("without, not, no"):
                into = denied
            elif _carries_meaning(word):
                into.append(word)
    return affirmed[:_MOST_WORDS], denied[:_MOST_WORDS]


def _is_named(toggle: Toggle, typed: list[str]) -> bool:
    """By all the words of a situation or a name, or by nothing but some of them."""
    situations = re.sub(
        r"\b(?:{})\b".format("|".join(words("and, or"))), ",", fold(toggle.mechanic.situation)
    )
    for phrase in [*_PHRASE.findall(situations), fold(toggle.entry.name)] if typed else []:
        own = [*filter(_carries_meaning, _WORD.findall(phrase))]
        if own and (_are_among(own, typed) or _are_among(typed, own)):
            return True
    return False


def _are_among(some: list[str], others: list[str]) -> bool:
    return all(any(are_related(word, other) for other in others) for word in some)


def _carries_meaning(word: str) -> bool:
    fillers = (*words("roll, check, rolling, save"), *words("and, or"))
    return len(word) > 1 and not is_a_preposition(word) and word not in fillers
