"""The records of past releases: one folder each, written once by that release's own code."""

import json
from pathlib import Path

FOLDER = Path(__file__).with_name("releases")
RELEASES = sorted(path.name for path in FOLDER.glob("*") if path.is_dir())


def folder_of(record, evening):
    """The first release had one evening, which lies beside its lists of names."""
    return record if evening == "skirmish" else record / evening


def having(evening):
    return [
        name for name in RELEASES if (folder_of(FOLDER / name, evening) / "chats.json").exists()
    ]


def load(release, name):
    return json.loads((FOLDER / release / name).read_bytes())


def save(folder, name, document):
    (folder / name).write_text(_laid_out(document) + "\n", encoding="utf-8")


def _laid_out(value, depth=0):
    """One line for each class or function."""
    if depth == 2 or not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    indent = "\n" + " " * depth
    lines = (f"{indent} {json.dumps(k)}: {_laid_out(v, depth + 1)}" for k, v in value.items())
    return "{" + ",".join(lines) + indent + "}"
