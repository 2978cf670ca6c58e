"""The built-in logos. Each has its own icons, and its own picture for a link's preview."""

from django.templatetags.static import static

from accounts import own_site

FOLDERS = {
    "die": "img",
    **{name: f"img/logos/{name}" for name in ("pawn", "house", "book", "cup")},
}


def url(file: str, logo: str = "") -> str:
    """The address of one of a logo's files; with no logo named, of the host's."""
    return static(f"{FOLDERS[logo or own_site.current().logo]}/{file}")
