from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("moves", "0001_initial")]

    # The name changes in Python alone: the table keeps its own.
    operations = [migrations.AlterModelTable("sway", "moves_sway"), migrations.RenameModel("Sway", "Help")]
