"""Whether the disk under a SQLite file lasts, and whether it has room."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from db.address import Address, SqliteFile
from locales import _

# Hosts that start every deploy on a new disk, by a variable that each sets. The last is ours.
_WIPING_HOSTS = (
    "RENDER",
    "RAILWAY_PROJECT_ID",
    "RAILWAY_ENVIRONMENT",
    "RAILWAY_ENVIRONMENT_NAME",
    "FLY_APP_NAME",
    "KOYEB_APP_NAME",
    "K_SERVICE",
    "RANKROLL_IMAGE",
)
# Even when these are mounted apart, they are no volumes.
_SCRATCH = (Path("/tmp"), Path("/dev"), Path("/run"))


@dataclass(frozen=True)
class Disk:
    """What the host keeps from one deploy to the next."""

    is_wiped: bool = False
    has_volumes: bool = True
    # Where the host says that its volume is. Otherwise any mounted folder counts as one.
    volume: str = ""

    @classmethod
    def of_host(cls, get: Callable[[str], str]) -> "Disk":
        is_heroku = bool(get("DYNO"))
        return cls(
            is_wiped=is_heroku or any(map(get, _WIPING_HOSTS)),
            has_volumes=not is_heroku,
            volume=get("RAILWAY_VOLUME_MOUNT_PATH"),
        )

    def loses(self, address: Address) -> bool:
        if not (self.is_wiped and isinstance(address, SqliteFile)):
            return False
        path = address.path.resolve()
        if self.volume:
            return not path.is_relative_to(Path(self.volume).resolve())
        mounts = (each for each in path.parents[:-1] if os.path.ismount(each))
        return not self.has_volumes or next(mounts, None) in (None, *_SCRATCH)

    def warning(self) -> Markup:
        if not self.has_volumes:
            return _(
                "This host wipes its disk, and every campaign in SQLite with it. Set "
                "DATABASE_URL to a Postgres database."
            )
        return _(
            "The SQLite file is not on a volume, so the next deploy will wipe every campaign. "
            "Point DATABASE_URL at a file on a volume, or at a Postgres database."
        )


def free_bytes(file: SqliteFile) -> int:
    return shutil.disk_usage(file.nearest_folder).free
