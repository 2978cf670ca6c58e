from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("ludo_site", "0003_notices")]

    operations = [
        migrations.AlterField(
            model_name="tally", name="subject", field=models.CharField(max_length=40)
        ),
    ]
