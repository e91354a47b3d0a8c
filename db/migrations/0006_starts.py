from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0005_revision")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Incoming",
            name="starts",
            field=fields.IntField(default=0, db_default=0),
        ),
    ]
