import campaigns.models.base
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0017_orders'),
        ('characters', '0011_secrets'),
    ]

    operations = [
        migrations.AddField(
            model_name='threat',
            name='direction',
            field=models.CharField(blank=True, choices=[('', ''), ('north', 'north'), ('up', 'up'), ('east', 'east'), ('out', 'out'), ('south', 'south'), ('down', 'down'), ('west', 'west'), ('in', 'in')], default='', max_length=10),
        ),
        migrations.AddField(
            model_name='threat',
            name='heading',
            field=models.CharField(blank=True, choices=[('', ''), ('closer', 'closer'), ('away', 'away'), ('north', 'north'), ('up', 'up'), ('east', 'east'), ('out', 'out'), ('south', 'south'), ('down', 'down'), ('west', 'west'), ('in', 'in')], default='', max_length=10),
        ),
        migrations.AddField(
            model_name='threat',
            name='in_play',
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name='threat',
            name='moves',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='threat',
            name='ring',
            field=models.CharField(blank=True, choices=[('', ''), ('near', 'near'), ('far', 'far'), ('rumoured', 'rumoured')], default='', max_length=10),
        ),
        migrations.AddField(
            model_name='threat',
            name='type',
            field=models.CharField(blank=True, default='', max_length=80),
        ),
        migrations.AlterField(
            model_name='threat',
            name='kind',
            field=models.CharField(max_length=40),
        ),
        migrations.CreateModel(
            name='ThreatLink',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=20, primary_key=True, serialize=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('other', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.threat')),
                ('threat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.threat')),
            ],
            options={
                'ordering': ['id'],
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('threat', 'other'), name='linked_once'), models.CheckConstraint(condition=models.Q(('threat', models.F('other')), _negated=True), name='linked_to_another')],
            },
        ),
        migrations.CreateModel(
            name='ThreatMember',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=20, primary_key=True, serialize=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.castmember')),
                ('threat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.threat')),
            ],
            options={
                'ordering': ['id'],
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('threat', 'member'), name='once_in_a_threat')],
            },
        ),
    ]
