from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0012_threat_map"),
    ]

    operations = [
        migrations.AddField(
            model_name="castmember",
            name="portrait",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
        migrations.AddField(
            model_name="character",
            name="portrait",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
    ]
