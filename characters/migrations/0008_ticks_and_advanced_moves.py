from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('characters', '0007_pieces_of_blocks'),
    ]

    operations = [
        migrations.AddField(
            model_name='character',
            name='advanced',
            field=models.JSONField(default=list, verbose_name='advanced moves'),
        ),
        migrations.AddField(
            model_name='character',
            name='ticks',
            field=models.JSONField(default=dict),
        ),
    ]
