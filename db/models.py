"""The tables. Keys are our own: a chat's Telegram id can change.

Documents are JSON kept as text, which both databases return exactly as it was written.
Times are seconds since the epoch.
"""

from tortoise import fields
from tortoise.models import Model


class Row(Model):
    id = fields.BigIntField(primary_key=True)

    class Meta:
        abstract = True


class User(Row):
    telegram_id = fields.BigIntField(unique=True)
    name = fields.TextField()
    username = fields.CharField(64, db_default="", default="", db_index=True)
    language = fields.CharField(8, db_default="ru", default="ru")
    # What commands in the private chat act on: a campaign, or else a character outside any.
    focus_campaign_id: int | None = fields.BigIntField(null=True)
    focus_character_id: int | None = fields.BigIntField(null=True)
    # Where they want their menus; empty until they say.
    controls = fields.CharField(16, db_default="", default="")
    has_private_chat = fields.BooleanField(db_default=False, default=False)

    class Meta:
        table = "users"


class Campaign(Row):
    # None once the campaign is archived.
    chat_id: int | None = fields.BigIntField(unique=True, null=True)
    thread_id: int | None = fields.BigIntField(null=True)
    title = fields.TextField()
    invite = fields.CharField(32, unique=True)
    language = fields.CharField(8, db_default="ru", default="ru")
    rules = fields.TextField()
    fight: str | None = fields.TextField(null=True)
    next_map: str | None = fields.TextField(null=True)
    current_scene: str | None = fields.TextField(null=True)
    orders: str | None = fields.TextField(null=True)
    turns_begun = fields.BigIntField(db_default=0, default=0)
    # Rises with every change to the game, so that a front end can tell when to look again.
    revision = fields.BigIntField(db_default=0, default=0)
    # When the turn timer next needs attention.
    alarm: float | None = fields.FloatField(null=True, db_index=True)
    session = fields.IntField(db_default=0, default=0)
    session_open = fields.BooleanField(db_default=False, default=False)

    class Meta:
        table = "campaigns"


class Membership(Row):
    campaign: fields.ForeignKeyRelation[Campaign] = fields.ForeignKeyField("rankroll.Campaign")
    campaign_id: int
    user: fields.ForeignKeyRelation[User] = fields.ForeignKeyField("rankroll.User", db_index=True)
    user_id: int
    is_master = fields.BooleanField(db_default=False, default=False)
    has_left = fields.BooleanField(db_default=False, default=False)
    inspiration = fields.IntField(db_default=0, default=0)
    anti_inspiration = fields.IntField(db_default=0, default=0)
    chosen_character_id: int | None = fields.BigIntField(null=True)

    class Meta:
        table = "memberships"
        unique_together = (("campaign", "user"),)


class CharacterRow(Row):
    campaign: fields.ForeignKeyNullableRelation[Campaign] = fields.ForeignKeyField(
        "rankroll.Campaign", null=True
    )
    campaign_id: int | None
    owner: fields.ForeignKeyNullableRelation[User] = fields.ForeignKeyField(
        "rankroll.User", null=True, db_index=True
    )
    owner_id: int | None
    role = fields.CharField(16)
    standing = fields.CharField(16)
    important = fields.BooleanField(db_default=False, default=False)
    revealed = fields.BooleanField(db_default=False, default=False)
    leader_id: int | None = fields.BigIntField(null=True)
    # The sheet's deepest secret, so that one with none need not be read to be projected.
    secrecy = fields.CharField(8, db_default="", default="")
    # Copied from the sheet, since reading a command looks at everyone's. None if not copied.
    name: str | None = fields.TextField(null=True)
    damage_types: str | None = fields.TextField(null=True)
    sheet = fields.TextField()
    checks_made = fields.BigIntField(db_default=0, default=0)
    last_entry_id = fields.BigIntField(db_default=0, default=0)
    is_awaited = fields.BooleanField(db_default=False, default=False)

    class Meta:
        table = "characters"
        indexes = (
            ("campaign_id", "standing"),
            # All but the sheet, which SQLite would read through to reach the columns after it.
            (
                "campaign_id",
                "standing",
                "name",
                "damage_types",
                "owner_id",
                "role",
                "important",
                "revealed",
                "checks_made",
                "last_entry_id",
                "is_awaited",
                "leader_id",
                "secrecy",
            ),
        )


class CardRow(Row):
    """The state behind a message with buttons."""

    campaign: fields.ForeignKeyNullableRelation[Campaign] = fields.ForeignKeyField(
        "rankroll.Campaign", null=True
    )
    campaign_id: int | None
    owner: fields.ForeignKeyNullableRelation[User] = fields.ForeignKeyField(
        "rankroll.User", null=True, db_index=True
    )
    owner_id: int | None
    kind = fields.CharField(16)
    state = fields.TextField()
    created_at = fields.FloatField(db_index=True)

    class Meta:
        table = "cards"
        indexes = (("campaign_id", "kind", "id"),)


class CardMessage(Row):
    """A message that shows a card. One card may stand in the group and in a private chat."""

    card: fields.ForeignKeyRelation[CardRow] = fields.ForeignKeyField(
        "rankroll.CardRow", db_index=True
    )
    card_id: int
    chat_id = fields.BigIntField()
    thread_id: int | None = fields.BigIntField(null=True)
    # None until the message has been sent.
    message_id: int | None = fields.BigIntField(null=True)
    # Of what was last drawn, so that a redraw that changes nothing costs no message.
    digest = fields.CharField(16, db_default="", default="")
    for_one_person = fields.BooleanField(db_default=False, default=False)
    has_picture = fields.BooleanField(db_default=False, default=False)

    class Meta:
        table = "postings"
        indexes = (("chat_id", "message_id"),)

    @property
    def is_one_person(self) -> bool:
        """Such a message has no id. One that went to everybody after all has."""
        return self.for_one_person and self.message_id is None


class Draft(Row):
    """A user's private conversation: the character being made, and any open question."""

    user: fields.OneToOneRelation[User] = fields.OneToOneField("rankroll.User")
    user_id: int
    step = fields.CharField(16, db_default="", default="")
    character_id: int | None = fields.BigIntField(null=True)
    # The campaign the character is being made for.
    campaign_id: int | None = fields.BigIntField(null=True)
    wizard_card_id: int | None = fields.BigIntField(null=True)
    # The form that the next typed message answers.
    form_card_id: int | None = fields.BigIntField(null=True)
    # Whether other messages have pushed the question up, out of sight.
    buried = fields.BooleanField(db_default=False, default=False)
    # The scene being prepared, which a typed map is for.
    scene_id: int | None = fields.BigIntField(null=True)

    class Meta:
        table = "drafts"


class JournalEntry(Row):
    campaign: fields.ForeignKeyRelation[Campaign] = fields.ForeignKeyField("rankroll.Campaign")
    campaign_id: int
    actor: fields.ForeignKeyNullableRelation[User] = fields.ForeignKeyField(
        "rankroll.User", null=True, on_delete=fields.SET_NULL, db_index=True
    )
    actor_id: int | None
    at = fields.FloatField()
    session = fields.IntField(db_default=0, default=0)
    events = fields.TextField()
    # The characters it concerns, as ",3,17,".
    characters = fields.TextField(db_default="", default="")
    card_id: int | None = fields.BigIntField(null=True)
    # What it changed, as it was before; kept only while the entry can be undone.
    before: str | None = fields.TextField(null=True)
    undoable = fields.BooleanField(db_default=False, default=False)
    undone = fields.BooleanField(db_default=False, default=False)

    class Meta:
        table = "journal"
        indexes = (("campaign_id", "id"), ("campaign_id", "undoable", "id"))


class Note(Row):
    campaign: fields.ForeignKeyRelation[Campaign] = fields.ForeignKeyField(
        "rankroll.Campaign", db_index=True
    )
    campaign_id: int
    owner: fields.ForeignKeyRelation[User] = fields.ForeignKeyField("rankroll.User", db_index=True)
    owner_id: int
    text = fields.TextField()

    class Meta:
        table = "notes"


class SceneRow(Row):
    owner: fields.ForeignKeyRelation[User] = fields.ForeignKeyField("rankroll.User", db_index=True)
    owner_id: int
    # The campaign that it was made for, if any. Not a foreign key: the scene outlives it.
    campaign_id: int | None = fields.BigIntField(null=True)
    name = fields.TextField()
    # Rises with every edit, so that a button drawn before one cannot mean another NPC.
    revision = fields.BigIntField(db_default=0, default=0)
    # A person's last deleted scene is kept, so that it can be brought back.
    removed = fields.BooleanField(db_default=False, default=False)
    document = fields.TextField()
    # As it was before the last edit.
    before: str | None = fields.TextField(null=True)

    class Meta:
        table = "scenes"

    @staticmethod
    def is_for(campaign_id: int | None, *, made_for: int | None) -> bool:
        """Whether a scene is offered in this campaign. One made for none is offered in all."""
        return made_for in (None, campaign_id)


class Incoming(Row):
    """An update. The row outlives its handling, to recognise a second delivery."""

    update_id = fields.BigIntField(unique=True)
    chat_id = fields.BigIntField()
    received_at = fields.FloatField(db_index=True)
    # Emptied when the update has been handled, and kept if it had to be set aside.
    payload = fields.TextField()
    done = fields.BooleanField(db_default=False, default=False, db_index=True)
    # For a tap, who made it and on which message, as "person:message".
    tap = fields.CharField(48, db_default="", default="")
    # How many processes are known to have begun on it. If it is not done, they have died.
    starts = fields.IntField(db_default=0, default=0)

    class Meta:
        table = "inbox"


class Outgoing(Row):
    chat_id = fields.BigIntField(db_index=True)
    parcel = fields.TextField()
    # Waits until its reader opens the private chat.
    held = fields.BooleanField(db_default=False, default=False)
    created_at = fields.FloatField()

    class Meta:
        table = "outbox"


# Not a `Row`, so it stays out of backups, which state their own version.
class DataVersion(Model):
    """Its only row says how new the data may be."""

    id = fields.IntField(primary_key=True)
    version = fields.IntField()

    class Meta:
        table = "data_version"


# Not a `Row` either: a backup may be restored beside another server.
class ServerFact(Model):
    """Something that has been found out about the Bot API server."""

    name = fields.CharField(32, primary_key=True)
    found_at = fields.FloatField()

    class Meta:
        table = "server_facts"
