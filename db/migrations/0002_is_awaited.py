from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("rankroll", "0001_initial")]

    initial = False

    operations = [
        ops.AddField(
            model_name="CharacterRow",
            name="is_awaited",
            field=fields.BooleanField(default=False, db_default=False),
        ),
    ]
