"""Photos, documents and stickers, kept in memory."""

import mimetypes
from dataclasses import dataclass, field
from typing import Literal

from sandbox.users import Json, without_blanks

FileKind = Literal["photo", "document", "sticker"]


@dataclass(frozen=True)
class StoredFile:
    id: str
    kind: FileKind
    data: bytes = field(repr=False)
    name: str | None = None

    @property
    def path(self) -> str:
        return f"{self.kind}s/{self.id}"

    def identity(self) -> Json:
        return {"file_id": self.id, "file_unique_id": f"u-{self.id}", "file_size": len(self.data)}

    def as_message_fields(self) -> Json:
        # The bytes are never decoded, so every picture claims the same size.
        picture = self.identity() | {"width": 512, "height": 512}
        if self.kind == "photo":
            return {"photo": [picture]}
        if self.kind == "sticker":
            still = {"type": "regular", "is_animated": False, "is_video": False}
            return {"sticker": picture | still}
        mime_type, _ = mimetypes.guess_type(self.name or "")
        return {
            "document": self.identity() | without_blanks(file_name=self.name, mime_type=mime_type)
        }


class FileStore:
    def __init__(self) -> None:
        self.by_id: dict[str, StoredFile] = {}
        # A path works only once getFile has handed it out.
        self.downloadable: dict[str, StoredFile] = {}

    def add(self, kind: FileKind, data: bytes, name: str | None = None) -> StoredFile:
        file = StoredFile(f"{kind}-{len(self.by_id) + 1}", kind, data, name)
        self.by_id[file.id] = file
        return file
