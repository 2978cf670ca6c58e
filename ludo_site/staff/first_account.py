"""There is no default password, so a new site must be told how to get its first staff account."""

from accounts.models import User


def reminder() -> str:
    """What to print at start-up; nothing once someone can open the admin."""
    if User.objects.filter(is_staff=True, is_active=True).exists():
        return ""
    return "No staff account yet. To make one for /admin/, run: ludo createsuperuser"
