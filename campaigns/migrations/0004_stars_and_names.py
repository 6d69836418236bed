from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_nudges_and_indexes")]

    operations = [
        # The names change in Python alone: the table and the column keep theirs.
        migrations.AlterModelTable("tries", "campaigns_tries"),
        migrations.RenameModel("Tries", "AttemptCount"),
        migrations.AlterField("campaign", "nudges", models.PositiveIntegerField(db_column="nudges", default=0)),
        migrations.RenameField("campaign", "nudges", "unlogged_writes"),
        migrations.AddField("campaign", "star_changes", models.PositiveIntegerField(default=0)),
        migrations.AddField("event", "star_change", models.PositiveIntegerField(null=True)),
        migrations.AddIndex(
            "event",
            models.Index(
                condition=models.Q(star_change__isnull=False), fields=["campaign", "star_change"], name="events_by_star"
            ),
        ),
    ]
