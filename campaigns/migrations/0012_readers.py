from typing import Any

from django.db import migrations, models


def name_readers(apps: Any, schema_editor: object) -> None:
    apps.get_model("campaigns", "Event").objects.exclude(confidant=None).update(readers=models.F("confidant"))


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0011_changing_games")]

    operations = [
        migrations.AddField(model_name="event", name="readers", field=models.TextField(blank=True, default="")),
        migrations.RunPython(name_readers),
        migrations.RemoveField(model_name="event", name="confidant"),
        migrations.AlterField(
            model_name="event",
            name="visibility",
            field=models.CharField(
                choices=[("table", "Table"), ("mc", "Mc"), ("whisper", "Whisper")], default="table", max_length=10
            ),
        ),
    ]
