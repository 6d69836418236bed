import campaigns.models.base
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0018_pictures"),
    ]

    operations = [
        migrations.CreateModel(
            name="Image",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaigns.models.base.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("width", models.PositiveSmallIntegerField()),
                ("height", models.PositiveSmallIntegerField()),
                ("size", models.PositiveIntegerField()),
                ("caption", models.CharField(blank=True, default="", max_length=80)),
                ("shown", models.BooleanField(default=False)),
                ("shown_seq", models.PositiveIntegerField(default=0)),
                ("pins", models.JSONField(default=dict)),
                ("removed", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "uploader",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.member"
                    ),
                ),
            ],
            options={
                "verbose_name": "picture",
                "ordering": ["id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ImageFiles",
            fields=[
                (
                    "image",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="pictures.image",
                    ),
                ),
                ("small", models.BinaryField()),
                ("medium", models.BinaryField()),
                ("full", models.BinaryField()),
            ],
        ),
    ]
