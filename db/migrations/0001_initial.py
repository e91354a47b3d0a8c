from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField(null=True, unique=True)),
                ("thread_id", fields.BigIntField(null=True)),
                ("title", fields.TextField(unique=False)),
                ("invite", fields.CharField(unique=True, max_length=32)),
                ("language", fields.CharField(default="ru", db_default="ru", max_length=8)),
                ("rules", fields.TextField(unique=False)),
                ("fight", fields.TextField(null=True, unique=False)),
                ("turns_begun", fields.BigIntField(default=0, db_default=0)),
                ("alarm", fields.FloatField(null=True, db_index=True)),
                ("session", fields.IntField(default=0, db_default=0)),
                ("session_open", fields.BooleanField(default=False, db_default=False)),
            ],
            options={"table": "campaigns", "app": "rankroll", "pk_attr": "id"},
            bases=["Row"],
        ),
        ops.CreateModel(
            name="Incoming",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("update_id", fields.BigIntField(unique=True)),
                ("chat_id", fields.BigIntField()),
                ("received_at", fields.FloatField(db_index=True)),
                ("payload", fields.TextField(unique=False)),
                ("done", fields.BooleanField(default=False, db_index=True, db_default=False)),
            ],
            options={
                "table": "inbox",
                "app": "rankroll",
                "pk_attr": "id",
                "table_description": "An update. The row outlives its handling, to recognise a second delivery.",
            },
            bases=["Row"],
        ),
        ops.CreateModel(
            name="Outgoing",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("parcel", fields.TextField(unique=False)),
                ("held", fields.BooleanField(default=False, db_default=False)),
                ("created_at", fields.FloatField()),
            ],
            options={"table": "outbox", "app": "rankroll", "pk_attr": "id"},
            bases=["Row"],
        ),
        ops.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("telegram_id", fields.BigIntField(unique=True)),
                ("name", fields.TextField(unique=False)),
                (
                    "username",
                    fields.CharField(default="", db_index=True, db_default="", max_length=64),
                ),
                ("language", fields.CharField(default="ru", db_default="ru", max_length=8)),
                ("focus_campaign_id", fields.BigIntField(null=True)),
                ("focus_character_id", fields.BigIntField(null=True)),
            ],
            options={"table": "users", "app": "rankroll", "pk_attr": "id"},
            bases=["Row"],
        ),
        ops.CreateModel(
            name="CardRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "rankroll.Campaign",
                        source_field="campaign_id",
                        null=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                (
                    "owner",
                    fields.ForeignKeyField(
                        "rankroll.User",
                        source_field="owner_id",
                        null=True,
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("kind", fields.CharField(max_length=16)),
                ("state", fields.TextField(unique=False)),
                ("created_at", fields.FloatField(db_index=True)),
            ],
            options={
                "table": "cards",
                "app": "rankroll",
                "indexes": [Index(fields=["campaign_id", "kind", "id"])],
                "pk_attr": "id",
                "table_description": "The state behind a message with buttons.",
            },
            bases=["Row"],
        ),
        ops.CreateModel(
            name="CharacterRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "rankroll.Campaign",
                        source_field="campaign_id",
                        null=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                (
                    "owner",
                    fields.ForeignKeyField(
                        "rankroll.User",
                        source_field="owner_id",
                        null=True,
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("role", fields.CharField(max_length=16)),
                ("standing", fields.CharField(max_length=16)),
                ("important", fields.BooleanField(default=False, db_default=False)),
                ("revealed", fields.BooleanField(default=False, db_default=False)),
                ("sheet", fields.TextField(unique=False)),
                ("checks_made", fields.BigIntField(default=0, db_default=0)),
                ("last_entry_id", fields.BigIntField(default=0, db_default=0)),
            ],
            options={
                "table": "characters",
                "app": "rankroll",
                "indexes": [Index(fields=["campaign_id", "standing"])],
                "pk_attr": "id",
            },
            bases=["Row"],
        ),
        ops.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "user",
                    fields.OneToOneField(
                        "rankroll.User",
                        source_field="user_id",
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("step", fields.CharField(default="", db_default="", max_length=16)),
                ("character_id", fields.BigIntField(null=True)),
                ("campaign_id", fields.BigIntField(null=True)),
                ("wizard_card_id", fields.BigIntField(null=True)),
                ("form_card_id", fields.BigIntField(null=True)),
                ("buried", fields.BooleanField(default=False, db_default=False)),
            ],
            options={
                "table": "drafts",
                "app": "rankroll",
                "pk_attr": "id",
                "table_description": "A user's private conversation: the character being made, and any open question.",
            },
            bases=["Row"],
        ),
        ops.CreateModel(
            name="JournalEntry",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "rankroll.Campaign",
                        source_field="campaign_id",
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                (
                    "actor",
                    fields.ForeignKeyField(
                        "rankroll.User",
                        source_field="actor_id",
                        null=True,
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.SET_NULL,
                    ),
                ),
                ("at", fields.FloatField()),
                ("session", fields.IntField(default=0, db_default=0)),
                ("events", fields.TextField(unique=False)),
                ("characters", fields.TextField(default="", db_default="", unique=False)),
                ("card_id", fields.BigIntField(null=True)),
                ("before", fields.TextField(null=True, unique=False)),
                ("undoable", fields.BooleanField(default=False, db_default=False)),
                ("undone", fields.BooleanField(default=False, db_default=False)),
            ],
            options={
                "table": "journal",
                "app": "rankroll",
                "indexes": [
                    Index(fields=["campaign_id", "id"]),
                    Index(fields=["campaign_id", "undoable", "id"]),
                ],
                "pk_attr": "id",
            },
            bases=["Row"],
        ),
        ops.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "rankroll.Campaign",
                        source_field="campaign_id",
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                (
                    "user",
                    fields.ForeignKeyField(
                        "rankroll.User",
                        source_field="user_id",
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("is_master", fields.BooleanField(default=False, db_default=False)),
                ("has_left", fields.BooleanField(default=False, db_default=False)),
                ("inspiration", fields.IntField(default=0, db_default=0)),
                ("anti_inspiration", fields.IntField(default=0, db_default=0)),
                ("chosen_character_id", fields.BigIntField(null=True)),
            ],
            options={
                "table": "memberships",
                "app": "rankroll",
                "unique_together": (("campaign", "user"),),
                "pk_attr": "id",
            },
            bases=["Row"],
        ),
        ops.CreateModel(
            name="CardMessage",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "card",
                    fields.ForeignKeyField(
                        "rankroll.CardRow",
                        source_field="card_id",
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("chat_id", fields.BigIntField()),
                ("thread_id", fields.BigIntField(null=True)),
                ("message_id", fields.BigIntField(null=True)),
                ("digest", fields.CharField(default="", db_default="", max_length=16)),
            ],
            options={
                "table": "postings",
                "app": "rankroll",
                "indexes": [Index(fields=["chat_id", "message_id"])],
                "pk_attr": "id",
                "table_description": "A message that shows a card. One card may stand in the group and in a private chat.",
            },
            bases=["Row"],
        ),
    ]
