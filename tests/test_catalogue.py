"""The three failures of a translation that nothing else would show."""

import ast
import re
from string import Formatter

import pytest

from locales import ngettext, update

TRANSLATORS = {"_", "N_", "ngettext", "pgettext", "words"}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def forms(value):
    return list(value) if isinstance(value, tuple | list) else [value]


def calls():
    for package in ("bot", "handlers", "webapp"):
        for path in (update.ROOT / package).rglob("*.py"):
            tree = ast.parse(path.read_text(encoding="utf-8"))
            in_f_strings = {
                inner
                for node in ast.walk(tree)
                if isinstance(node, ast.JoinedStr)
                for inner in ast.walk(node)
            }
            for node in ast.walk(tree):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TRANSLATORS:
                    yield f"{path.name}:{node.lineno}", node, node in in_f_strings


@pytest.fixture(scope="module", params=update.TRANSLATED)
def catalogue(request):
    return update.read(request.param)


def test_the_catalogue_has_exactly_the_messages_of_the_source(catalogue):
    def keys(messages):
        return {(each.context, each.id) for each in messages if each.id}

    assert keys(catalogue) == keys(update.extract()), "run `make messages`"


def test_nothing_is_missing_or_fuzzy(catalogue):
    assert [each.id for each in catalogue if each.fuzzy or not all(forms(each.string))] == []


def test_translations_keep_their_placeholders_and_tags(catalogue):
    for message in (each for each in catalogue if each.id):
        source = forms(message.id)[-1]
        for text in forms(message.string):
            assert placeholders(text) == placeholders(source), source
            assert sorted(re.findall("<[^>]*>|&", text)) == sorted(re.findall("<[^>]*>|&", source))


def test_no_message_hides_in_an_f_string():
    assert [place for place, _, in_f_string in calls() if in_f_string] == []


def test_every_call_supplies_its_placeholders():
    for place, call, _ in calls():
        message = call.args[call.func.id == "pgettext"]
        given = {keyword.arg for keyword in call.keywords}
        if (
            call.func.id in ("N_", "words")
            or None in given
            or not isinstance(message, ast.Constant)
        ):
            continue
        assert placeholders(message.value) - {"n"} == given - {"n"}, place


@pytest.mark.parametrize(
    "expected", ["1 раунд", "2 раунда", "5 раундов", "11 раундов", "21 раунд", "-2 раунда"]
)
def test_russian_plurals(expected):
    assert ngettext("{n} round", "{n} rounds", int(expected.split()[0])) == expected
