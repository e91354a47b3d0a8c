"""Cleaning up people's text before it is typeset."""

import re
import unicodedata
from typing import Any

# The templates hide whatever the fonts lack, but slowly, and the spaces around it stay.
# So the commonest of it goes here: East Asian scripts and emoji.
_UNDRAWABLE = re.compile(
    "[\u2e80-\u9fff\uac00-\ud7af\U0001f000-\U0001faff\ufe00-\ufe0f\u200d\u20e3]"
)
_MARKS = "\u0300-\u036f\u0483-\u0489"
_PILED_MARKS = re.compile(f"([{_MARKS}]{{2}})[{_MARKS}]+")
_SPACES = re.compile(r"[^\S\n]+")
_LINE_BREAK = re.compile(r" ?\n ?")
_BLANK_LINES = re.compile(r"\n{3,}")
# Typst lets a word run off the page. Every column has room for a word shorter than this.
_LONG_WORD = re.compile(r"\S{21,}")
_PIECE = re.compile(f".{{1,4}}[{_MARKS}]*")
# A text with more lines than this, and this short, is run together rather than fill pages.
_MANY_LINES = 20
_SHORT_LINE = 8
MAY_BREAK = "\u200b"


def clean_strings(value: Any) -> Any:
    """The same data with every string in it cleaned."""
    match value:
        case str():
            return _clean(value)
        case list():
            return [clean_strings(item) for item in value]
        case dict():
            return {key: clean_strings(item) for key, item in value.items()}
    return value


def _clean(text: str) -> str:
    text = _UNDRAWABLE.sub("", unicodedata.normalize("NFC", text))
    text = _PILED_MARKS.sub(r"\1", text)
    text = _LINE_BREAK.sub("\n", _SPACES.sub(" ", text))
    text = _BLANK_LINES.sub("\n\n", text).strip()
    if text.count("\n") > max(_MANY_LINES, len(text) / _SHORT_LINE):
        text = " ".join(text.split())
    return _LONG_WORD.sub(lambda word: MAY_BREAK.join(_PIECE.findall(word[0])), text)
