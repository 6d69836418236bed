import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_rewrite_stored_texts"),
        ("characters", "0003_worked_out_armor"),
        ("moves", "0002_help"),
    ]

    operations = [
        migrations.AlterField(
            model_name="roll",
            name="character",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="characters.character",
            ),
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(
                condition=models.Q(("character", None)), fields=["session", "character"], name="npc_rolls"
            ),
        ),
    ]
