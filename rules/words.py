"""Comparing and cleaning what people type."""

import re
import unicodedata

# Postgres refuses NUL and lone surrogates; direction overrides would flip the text after them.
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")


def clean(text: str) -> str:
    return _UNFIT.sub("", text).strip()


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def fold(text: str) -> str:
    """The form in which two spellings of a word are equal."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("ё", "е").split())


def file_stem(name: str) -> str:
    """A name that is safe as a file's on any system."""
    return re.sub(r"[^\w-]+", "_", name).strip("_-") or "rankroll"
