from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0007_controls")]

    initial = False

    operations = [
        ops.AddField(
            model_name="CharacterRow",
            name="damage_types",
            field=fields.TextField(null=True, unique=False),
        ),
        ops.AddField(
            model_name="CharacterRow",
            name="name",
            field=fields.TextField(null=True, unique=False),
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
                ]
            ),
        ),
    ]
