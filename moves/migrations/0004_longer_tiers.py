from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('moves', '0003_npc_rolls'),
    ]

    operations = [
        migrations.AlterField(
            model_name='roll',
            name='tier',
            field=models.CharField(blank=True, max_length=8),
        ),
    ]
