"""Comparing and cleaning what people type."""

import re
import unicodedata
from functools import lru_cache

# Postgres refuses NUL and lone surrogates; direction overrides would flip the text after them.
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
# What draws nothing. A joiner is kept between two emoji, which it makes into one.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180e\u200b\u200c\u200e\u200f\u2060-\u2064]"
    r"|(?<![^\w\s])\u200d|\u200d(?![^\w\s])"
)
_FILLERS = str.maketrans("\u2800\u3164\u115f\u1160\uffa0", "     ", "\u200d\ufe0e\ufe0f")
_MIXED_WORD = re.compile(r"\b(?=[^\W\d_]*[а-яё])(?=[^\W\d_]*[a-z])[^\W\d_]+", re.IGNORECASE)
_LOOK_ALIKES = str.maketrans("ABCEHKMOPTXaceopxy", "АВСЕНКМОРТХасеорху")
# Reading one command folds the same few words and names dozens of times.
_LONGEST_REMEMBERED = 64


def clean(text: str) -> str:
    return _UNFIT.sub("", text).strip()


def visible(text: str) -> str:
    return clean(_INVISIBLE.sub("", text))


def one_line(text: str) -> str:
    return " ".join(visible(text).split())


def fold(text: str) -> str:
    """The form in which two spellings of a word are equal, as are any two that look the same."""
    return _fold_remembered(text) if len(text) <= _LONGEST_REMEMBERED else _fold(text)


def _fold(text: str) -> str:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text).translate(_FILLERS))
    text = _MIXED_WORD.sub(lambda word: word[0].translate(_LOOK_ALIKES), text)
    return " ".join(text.casefold().replace("ё", "е").split())


_fold_remembered = lru_cache(maxsize=4096)(_fold)


def file_stem(name: str) -> str:
    """A name that is safe as a file's on any system."""
    return re.sub(r"[^\w-]+", "_", name).strip("_-") or "rankroll"


def mentions(text: str, name: str) -> bool:
    """Whether the name stands in the text as whole words."""
    wanted = " ".join(re.findall(r"\w+", fold(name)))
    return bool(wanted) and f" {wanted} " in " {} ".format(" ".join(re.findall(r"\w+", fold(text))))
