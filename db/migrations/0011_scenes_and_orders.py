from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0010_maps_and_notes")]

    initial = False

    operations = [
        ops.CreateModel(
            name="SceneRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "owner",
                    fields.ForeignKeyField(
                        "rankroll.User",
                        source_field="owner_id",
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("campaign_id", fields.BigIntField(null=True)),
                ("name", fields.TextField(unique=False)),
                ("revision", fields.BigIntField(default=0, db_default=0)),
                ("removed", fields.BooleanField(default=False, db_default=False)),
                ("document", fields.TextField(unique=False)),
                ("before", fields.TextField(null=True, unique=False)),
            ],
            options={"table": "scenes", "app": "rankroll", "pk_attr": "id"},
            bases=["Row"],
        ),
        ops.AddField(
            model_name="Campaign",
            name="current_scene",
            field=fields.TextField(null=True, unique=False),
        ),
        ops.AddField(
            model_name="Campaign",
            name="orders",
            field=fields.TextField(null=True, unique=False),
        ),
        ops.AddField(
            model_name="Draft",
            name="scene_id",
            field=fields.BigIntField(null=True),
        ),
    ]
