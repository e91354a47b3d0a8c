"""The translator. Message ids are English; each update is handled in its chat's language.

Translations are HTML, and their parameters are escaped here unless they are `Markup` already.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from markupsafe import Markup, escape

from rules.words import fold

DEFAULT_LANGUAGE = "ru"
SOURCE_LANGUAGE = "en"
# Each in its own language, so that anyone can find theirs.
LANGUAGES = {"ru": "Русский", "en": "English"}

_language = ContextVar("language", default=DEFAULT_LANGUAGE)


@cache
def catalogue(language: str) -> NullTranslations:
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    compiled = BytesIO()
    with files("locales").joinpath(language, "messages.po").open("rb") as source:
        write_mo(compiled, read_po(source, locale=language))
    compiled.seek(0)
    return GNUTranslations(compiled)


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str, /, **parameters: object) -> Markup:
    return _fill(catalogue(_language.get()).gettext(message), parameters)


def pgettext(context: str, message: str, /, **parameters: object) -> Markup:
    return _fill(catalogue(_language.get()).pgettext(context, message), parameters)


def ngettext(singular: str, plural: str, n: int, /, **parameters: object) -> Markup:
    template = catalogue(_language.get()).ngettext(singular, plural, abs(n))
    return _fill(template, {"n": n, **parameters})


def N_(message: str) -> str:
    """Marks a message that is translated later, by `_`."""
    return message


def words(spellings: str) -> tuple[str, ...]:
    """What people may type for one keyword, folded: a comma-separated list in the catalogue."""
    return _words(_language.get(), spellings)


@cache
def _words(language: str, spellings: str) -> tuple[str, ...]:
    """Every language is read in every chat; the chat's own comes first."""
    lists = (catalogue(each).gettext(spellings) for each in (language, *LANGUAGES))
    return tuple(dict.fromkeys(fold(word) for listed in lists for word in listed.split(",")))


def _fill(template: str, parameters: dict[str, object]) -> Markup:
    if parameters:
        template = template.format_map({key: escape(value) for key, value in parameters.items()})
    return Markup(template)
