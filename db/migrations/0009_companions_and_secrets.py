from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0008_character_list")]

    initial = False

    operations = [
        ops.RemoveIndex(
            model_name="CharacterRow",
            name=None,
            fields=[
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
            ],
        ),
        ops.AddField(
            model_name="CharacterRow",
            name="leader_id",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="CharacterRow",
            name="secrecy",
            field=fields.CharField(default="", db_default="", max_length=8),
        ),
        ops.AddIndex(
            model_name="CharacterRow",
            index=Index(
                fields=[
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
                ]
            ),
        ),
    ]
