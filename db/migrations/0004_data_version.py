from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0003_tap")]

    initial = False

    operations = [
        ops.CreateModel(
            name="DataVersion",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("version", fields.IntField()),
            ],
            options={
                "table": "data_version",
                "app": "rankroll",
                "pk_attr": "id",
                "table_description": "Its only row says how new the data may be.",
            },
            bases=["Model"],
        ),
    ]
