from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0004_data_version")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Campaign",
            name="revision",
            field=fields.BigIntField(default=0, db_default=0),
        ),
    ]
