"""Evenings that break off with as much as possible left open, each in a database of its own.

`play` returns everyone at the table, the GM first, and the exported files by name. The test module
of the same name finishes the evening from every release's record, so an evening that is on record
keeps its figures: something new to store goes into a new one.
"""

from tests.compatibility.evenings import crypt, prelude, skirmish

EVENINGS = {"skirmish": skirmish, "prelude": prelude, "crypt": crypt}
