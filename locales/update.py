"""Brings the catalogues in step with the source: `python -m locales.update`."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from locales import LANGUAGES, SOURCE_LANGUAGE

ROOT = Path(__file__).parent.parent
TRANSLATED = [language for language in LANGUAGES if language != SOURCE_LANGUAGE]


def path_of(language: str) -> Path:
    return ROOT / "locales" / language / "messages.po"


def extract() -> Catalog:
    template = Catalog()
    keywords = {**DEFAULT_KEYWORDS, "words": None}
    for package in ("bot", "handlers", "webapp"):
        for _, _, message, _, context in extract_from_dir(ROOT / package, keywords=keywords):
            template.add(message, context=context)
    return template


def read(language: str) -> Catalog:
    with path_of(language).open("rb") as source:
        return read_po(source, locale=language)


def main() -> None:
    template = extract()
    for language in TRANSLATED:
        catalog = read(language)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalog:
            # Babel takes a per cent sign for a placeholder; ours are in braces.
            message.flags.clear()
        with path_of(language).open("wb") as target:
            write_po(target, catalog, width=100, ignore_obsolete=True)


if __name__ == "__main__":
    main()
