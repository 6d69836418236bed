import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0001_initial"),
        ("characters", "0002_desk"),
    ]

    operations = [
        migrations.AddField(
            model_name="combatant",
            name="follows",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="combatant",
            name="left_with",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="combatant",
            name="vehicle",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="characters.castmember"
            ),
        ),
        migrations.AddField(
            model_name="spender",
            name="passed",
            field=models.BooleanField(default=False),
        ),
    ]
