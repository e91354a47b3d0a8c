"""Handlers see the game through a projection. These attributes would go round it."""

import ast
from pathlib import Path

import handlers

UNPROJECTED = {"table", "stored", "changing", "undoable"}


def reaches_in(source):
    return [
        f"{node.lineno}: game.{node.attr}"
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and node.attr in UNPROJECTED
        if ast.unparse(node.value).rpartition(".")[2].lstrip("_") == "game"
    ]


def test_no_handler_reads_the_whole_table():
    files = list(Path(handlers.__file__).parent.rglob("*.py"))
    found = {path.name: lines for path in files if (lines := reaches_in(path.read_text()))}

    assert len(files) > 100
    assert found == {}


def test_that_check_sees_a_handler_that_does():
    assert reaches_in("request.game.table.fight\nself._game.stored") != []
    assert reaches_in("request.table.fight") == []
