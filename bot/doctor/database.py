"""The database, its migrations and its lock."""

from collections.abc import Iterator

from bot.database import too_new
from bot.doctor.findings import Finding, fault, good, note
from db.address import Address, SqliteFile
from db.inspection import Condition
from locales import _


def check(address: Address, condition: Condition) -> Iterator[Finding]:
    yield _access(address, condition)
    if condition.is_damaged:
        return
    yield _migrations(address, condition)
    if condition.is_locked:
        yield good(_("Lock: a bot is running on this database. Another would be its standby."))
    else:
        yield good(_("Lock: free. No bot is running on this database."))
    if condition.updates_set_aside:
        yield note(
            _(
                "Updates that failed and were set aside in the last days: {count}. The log says "
                "why, and their text is in inbox.payload.",
                count=condition.updates_set_aside,
            )
        )


def _access(address: Address, condition: Condition) -> Finding:
    if condition.is_damaged:
        return fault(
            _("The file {database} is damaged. Restore it from a backup.", database=address)
        )
    if not condition.is_writable and isinstance(address, SqliteFile):
        return fault(
            _(
                "I may not write to {database} or to its folder. Give this user the right, or "
                "change DATABASE_URL.",
                database=address,
            )
        )
    if not condition.is_writable:
        return fault(
            _(
                "The database {database} is read-only. Check that DATABASE_URL does not name a "
                "replica, and that the database has not run out of room.",
                database=address,
            )
        )
    if condition.is_pooled:
        return good(_("Database: {database}, through a pooler", database=address))
    return good(_("Database: {database}", database=address))


def _migrations(address: Address, condition: Condition) -> Finding:
    if condition.is_newer:
        return fault(too_new(address))
    if condition.is_current:
        return good(_("Migrations: all are applied."))
    if not condition.may_make_tables:
        return fault(
            _(
                "Migrations: the database's user may not create tables, or the schema is missing. "
                "Grant that user CREATE on the schema."
            )
        )
    if not condition.applied:
        return note(
            _(
                "Migrations: the database is new, and the first start will fill it. If you "
                "expected campaigns here, check DATABASE_URL."
            )
        )
    return note(
        _(
            "Migrations: the database is from an earlier version, and the next start will upgrade "
            "it. Take a backup with that version first."
        )
    )
