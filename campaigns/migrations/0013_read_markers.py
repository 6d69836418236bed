from typing import Any

from django.db import migrations, models


def mark_all_read(apps: Any, schema_editor: Any) -> None:
    latest = apps.get_model("campaigns", "Campaign").objects.filter(pk=models.OuterRef("campaign")).values("seq")
    apps.get_model("campaigns", "Member").objects.update(read_seq=models.Subquery(latest))


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0012_readers")]

    operations = [
        migrations.AddField(model_name="member", name="read_seq", field=models.PositiveIntegerField(default=0)),
        migrations.AddField(model_name="member", name="read_summary", field=models.PositiveIntegerField(default=0)),
        migrations.RunPython(mark_all_read, migrations.RunPython.noop),
    ]
