"""A press on a callback button, and what the bot answered."""

from dataclasses import dataclass

from sandbox.messages import Message
from sandbox.users import Json, User

# How long a tap can be answered, by a toast or by a one-person message.
ANSWER_SECONDS = 15
STALE_QUERY = "query is too old and response timeout expired or query ID is invalid"


@dataclass(eq=False)
class Tap:
    id: str
    by: User
    message: Message
    data: str
    pressed_at: float
    answered: bool = False
    text: str | None = None
    alert: bool = False
    url: str | None = None

    def to_json(self) -> Json:
        message = self.message
        inaccessible = {"message_id": message.id, "chat": message.origin, "date": 0}
        return {
            "id": self.id,
            "from": self.by.to_json(),
            "message": inaccessible if message.deleted else message.to_json(),
            "chat_instance": str(message.origin["id"]),
            "data": self.data,
        }
