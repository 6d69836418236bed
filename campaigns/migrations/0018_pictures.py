from collections import Counter

from django.apps.registry import Apps
from django.db import migrations, models


def give_colours(apps: Apps, schema_editor: object) -> None:
    """In the order of joining, round the eight that there are."""
    members = apps.get_model("campaigns", "Member").objects
    seated: Counter[str] = Counter()
    for pk, campaign in list(members.filter(removed=False).order_by("pk").values_list("pk", "campaign")):
        members.filter(pk=pk).update(colour=seated[campaign] % 8)
        seated[campaign] += 1


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0017_orders"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="colour",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="notepage",
            name="images",
            field=models.JSONField(default=list),
        ),
        migrations.RunPython(give_colours, migrations.RunPython.noop),
    ]
