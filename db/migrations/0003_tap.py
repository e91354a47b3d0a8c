from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0002_is_awaited")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Incoming",
            name="tap",
            field=fields.CharField(default="", db_default="", max_length=48),
        ),
    ]
