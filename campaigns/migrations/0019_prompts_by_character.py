from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0018_pictures"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="prompt",
            index=models.Index(fields=["campaign", "state", "character", "-id"], name="prompts_by_character"),
        ),
    ]
