"""The disk and the picture worker."""

from collections.abc import Iterator

from bot import disks
from bot.doctor.findings import Finding, fault, good
from bot.settings import Settings
from db.address import SqliteFile
from db.outgoing import Drawing
from locales import _, current_language
from pictures.renderer import DrawingFailed, Renderer

_MEGABYTE = 2**20
_SPARE_BYTES = 50 * _MEGABYTE


def check_disk(settings: Settings) -> Iterator[Finding]:
    file = settings.database
    if not isinstance(file, SqliteFile):
        yield good(_("Disk: nothing is kept here. Watch the room in Postgres at its host."))
        return
    if settings.disk.loses(file):
        yield fault(settings.disk.warning())
    try:
        free = disks.free_bytes(file)
        # An upgrade copies the file first.
        needed = _SPARE_BYTES + (file.path.stat().st_size if file.path.is_file() else 0)
    except OSError:
        # The database's own check has named the cause.
        return
    if free < needed:
        yield fault(
            _(
                "Disk: only {free} MB are free. Make room for at least {needed} MB.",
                free=free // _MEGABYTE,
                needed=needed // _MEGABYTE + 1,
            )
        )
    else:
        yield good(_("Disk: {free} MB are free.", free=free // _MEGABYTE))


async def check_pictures() -> Finding:
    trial = Drawing("trial", {"language": current_language(), "title": "rankroll"})
    try:
        await Renderer().draw(trial, b"", pdf=False)
    except (DrawingFailed, OSError) as error:
        return fault(
            _(
                "Pictures cannot be drawn: {error}. Install the requirements again (pip install -r "
                "requirements.txt), and check that there is free memory.",
                error=str(error).strip().rpartition("\n")[2],
            )
        )
    return good(_("Pictures: a trial one has been drawn."))
