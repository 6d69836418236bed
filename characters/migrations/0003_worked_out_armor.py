from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_numbers(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Armor that differs from what is worn was set by hand."""
    gear = apps.get_model("characters", "Gear").objects
    for character in apps.get_model("characters", "Character").objects.all():
        worn = gear.filter(character=character, worn=True).aggregate(best=models.Max("armor"))["best"] or 0
        if character.armor != worn:
            character.armor_by_hand, character.armor_worn_then = character.armor, worn
            character.save(update_fields=["armor_by_hand", "armor_worn_then"])


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0002_desk"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="armor_by_hand",
            field=models.SmallIntegerField(default=None, null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="armor_worn_then",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="counter",
            name="rolled_as",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("armor_by_hand__range", (0, 5))), name="character_armor_by_hand_in_range"
            ),
        ),
        migrations.RunPython(keep_numbers, migrations.RunPython.noop),
    ]
