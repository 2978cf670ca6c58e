"""Finds every string that a player reads."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils.translation import templatize

from ludo_site.i18n import borrowed

ROOT = settings.FILES_DIR
PACKAGES = ("accounts", "games", "lobby", "ludo_site", "wire")
SOURCES = {
    "django": ["templates/**/*.html", "templates/**/*.txt", *(f"{p}/**/*.py" for p in PACKAGES)],
    "djangojs": ["static/js/**/*.js"],
}
ENGLISH_ONLY = ("templates/admin/", "ludo_site/staff/")
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{
        f"{name}_lazy": DEFAULT_KEYWORDS[name]
        for name in ("gettext", "ngettext", "pgettext", "npgettext")
    },
    "gettext_noop": None,
}

Text = str | tuple[str, ...]


def source_files(domain: str) -> list[str]:
    paths = (path for pattern in SOURCES[domain] for path in ROOT.glob(pattern))
    names = (path.relative_to(ROOT).as_posix() for path in paths)
    return sorted(name for name in names if not name.startswith(ENGLISH_ONLY))


def template(domain: str) -> Catalog:
    """The domain's strings, each with the files that use it."""
    found = Catalog()
    for name in source_files(domain):
        for text, comments, context in _strings(ROOT / name):
            found.add(text, locations=[(name, 0)], auto_comments=comments, context=context)
    if domain == "django":
        for name, path in borrowed.templates().items():
            for text, _, context in _strings(path):
                if not borrowed.UNUSED.search(str(text)):
                    found.add(text, locations=[(name, 0)], context=context)
        for text in borrowed.refusals():
            found.add(text, locations=[("allauth/adapter.py", 0)])
    return found


def _strings(path: Path) -> Iterator[tuple[Text, list[str], str | None]]:
    code = path.read_text(encoding="utf-8")
    if path.suffix not in (".js", ".py"):
        # Django turns a template into calls among filler, indented as Python never is.
        code = "\n".join(line.strip() for line in templatize(code).splitlines())
    for _, text, comments, context in extract(
        "javascript" if path.suffix == ".js" else "python",
        io.BytesIO(code.encode()),
        KEYWORDS,
        comment_tags=["Translators:"],
        options={"jsx": False, "parse_template_string": True},
    ):
        yield text, comments, context
