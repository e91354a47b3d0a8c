"""The comparison of public functions and classes, on a small module changed in one way each."""

import sys
from types import ModuleType

import pytest

from tests.compatibility import api

IMPORTS = "from enum import Enum\nfrom msgspec import Struct\n"


@pytest.fixture
def losses(monkeypatch):
    def install(source):
        module = ModuleType("sample")
        monkeypatch.setitem(sys.modules, "sample", module)
        exec(IMPORTS + source, vars(module))
        return module

    def compare(old, new):
        released = api.describe([install(old)])
        install(new)
        return [loss.removeprefix("sample:") for loss in api.losses(released)]

    return compare


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("def f(a): ...", "def f(a, b=1, *, c=2): ..."),
        ("def f(a, b): ...", "def f(a, b=1): ..."),
        ("def f(*, a, b): ...", "def f(b, a): ..."),
        ("def f(a, /): ...", "def f(a): ..."),
        ("def _f(a): ...", ""),
        ("from textwrap import dedent", ""),
        ("def dedent(text): ...", "from textwrap import dedent"),
        ("class A:\n def f(self): ...", "class B:\n def f(self): ...\nclass A(B): ..."),
        ("class A(Struct):\n a: int", "class A(Struct):\n a: int\n b: int = 0"),
        ("class A(Enum):\n X = 1", "class A(Enum):\n X = 1\n Y = 2"),
    ],
)
def test_a_change_that_keeps_old_calls_passes(losses, old, new):
    assert losses(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "loss"),
    [
        ("def f(): ...", "def g(): ...", "f: gone"),
        ("def f(*, a): ...", "def f(): ...", "f: a is gone"),
        ("def f(a): ...", "def f(b): ...", "f: a is gone"),
        ("def f(a, b): ...", "def f(b, a): ...", "f: its positional arguments were (a, b)"),
        ("def f(a): ...", "def f(*, a): ...", "f: its positional arguments were (a)"),
        ("def f(*a): ...", "def f(b=0, *a): ...", "f: its positional arguments were ()"),
        ("def f(a): ...", "def f(a, /): ...", "f: a can no longer be named"),
        ("def f(a=1): ...", "def f(a): ...", "f: a is now required"),
        ("def f(a): ...", "def f(a, *, b): ...", "f: b is new and required"),
        ("def f(**a): ...", "def f(): ...", "f: ** is gone"),
        ("class A:\n def f(self): ...", "class A: ...", "A.f: gone"),
        ("class A:\n f = property()", "class A:\n def f(self): ...", "A.f: has to be called"),
        ("class A:\n def f(self): ...", "class A:\n f = property()", "A.f: cannot be called"),
        ("class A(Struct):\n a: int = 0", "class A(Struct):\n a: int", "A: a is now required"),
        ("class A(Enum):\n X = 1", "class A(Enum):\n Y = 1", "A.X: gone"),
        ("from textwrap import dedent\n__all__ = ['dedent']", "", "dedent: gone"),
    ],
)
def test_a_change_that_breaks_old_calls_is_named(losses, old, new, loss):
    assert loss in losses(old, new)


def test_a_module_that_has_moved_is_named():
    assert api.losses({"rules.nowhere:f": ""}) == ["rules.nowhere:f: gone"]
