from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0006_starts")]

    initial = False

    operations = [
        ops.CreateModel(
            name="ServerFact",
            fields=[
                (
                    "name",
                    fields.CharField(primary_key=True, unique=True, db_index=True, max_length=32),
                ),
                ("found_at", fields.FloatField()),
            ],
            options={
                "table": "server_facts",
                "app": "rankroll",
                "pk_attr": "name",
                "table_description": "Something that has been found out about the Bot API server.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="CardMessage",
            name="for_one_person",
            field=fields.BooleanField(default=False, db_default=False),
        ),
        ops.AddField(
            model_name="CardMessage",
            name="has_picture",
            field=fields.BooleanField(default=False, db_default=False),
        ),
        ops.AddField(
            model_name="User",
            name="controls",
            field=fields.CharField(default="", db_default="", max_length=16),
        ),
        ops.AddField(
            model_name="User",
            name="has_private_chat",
            field=fields.BooleanField(default=False, db_default=False),
        ),
    ]
