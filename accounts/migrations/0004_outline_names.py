from typing import Any

from django.db import migrations

from accounts import lookalikes


def outline_names(apps: Any, schema_editor: Any) -> None:
    """Only members' names are searched, and a guest's is worked out anew on signing up."""
    Player = apps.get_model("accounts", "Player")
    members = list(Player.objects.filter(user__isnull=False).only("name"))
    for member in members:
        member.name_outline = lookalikes.outline(member.name)
    Player.objects.bulk_update(members, ["name_outline"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_longer_names_and_lookalikes")]

    operations = [migrations.RunPython(outline_names, migrations.RunPython.noop)]
