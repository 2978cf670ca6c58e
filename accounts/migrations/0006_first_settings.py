from django.db import migrations, models

import accounts.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_more_gates"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="settings",
            field=models.JSONField(blank=True, default=accounts.models.first_settings),
        ),
    ]
