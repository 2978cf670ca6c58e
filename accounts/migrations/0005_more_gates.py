from django.db import migrations, models

import accounts.models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_outline_names")]

    operations = [
        migrations.AlterField(
            model_name="gate",
            name="name",
            field=models.CharField(
                choices=accounts.models.gate_choices,
                max_length=30,
                primary_key=True,
                serialize=False,
            ),
        ),
    ]
