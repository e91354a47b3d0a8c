"""Puts this checkout on record as a release: `python -m tests.compatibility.freeze NAME`."""

import argparse

from db.version import DATA_VERSION
from tests.compatibility import api, names, records, schema, stored


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the release's version or commit")
    folder = records.FOLDER / parser.parse_args().name
    if folder.exists():
        parser.error(f"{folder.name} is on record already, and a record is never rewritten")
    folder.mkdir(parents=True)
    described = {"version": DATA_VERSION, **schema.describe(stored.roots())}
    records.save(folder, "schema.json", described)
    records.save(folder, "rules.json", api.describe(api.modules_of("rules")))
    records.save(folder, "names.json", names.describe())


if __name__ == "__main__":
    main()
