import campaigns.models.base
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0016_secrets'),
    ]

    operations = [
        migrations.CreateModel(
            name='Order',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=20, primary_key=True, serialize=False)),
                ('of', models.CharField(max_length=30)),
                ('ids', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['id'],
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'of'), name='one_order_of_a_list')],
            },
        ),
    ]
