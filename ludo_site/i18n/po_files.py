"""The catalogs under locale/: reading them, bringing them up to date and compiling them."""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po, write_po
from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import to_locale

from ludo_site.i18n.merging import merge

DOMAINS = ("django", "djangojs")
LANGUAGES = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
# Where Babel's table differs from Unicode's rules, or has a form for millions that Django lacks.
PLURAL_FORMS = {
    **dict.fromkeys(("fr", "hi", "pt-br"), "nplurals=2; plural=(n > 1);"),
    "id": "nplurals=1; plural=0;",
}
HEADER = """\
# Made by a language model, and not yet checked by a native speaker. See docs/languages.md.
msgid ""
msgstr ""
"Language: {locale}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def path_of(language: str, domain: str) -> Path:
    return Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES", f"{domain}.po")


def _header(language: str) -> str:
    locale = to_locale(language)
    plural_forms = PLURAL_FORMS.get(language) or get_plural(locale).plural_forms
    return HEADER.format(locale=locale, plural_forms=plural_forms)


def read(language: str, domain: str) -> Catalog:
    path = path_of(language, domain)
    text = path.read_text(encoding="utf-8") if path.exists() else _header(language)
    try:
        return read_po(io.StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise CommandError(f"{path}, line {error.lineno + 1}: cannot read {error.line}") from error


def update(language: str, domain: str, template: Catalog) -> None:
    """Follow the source. Only a changed string changes the file."""
    catalog = read(language, domain)
    merge(catalog, template)
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True, include_lineno=False)
    path = path_of(language, domain)
    # Babel would write a header of its own, with dates; a translator's notes in ours stay.
    old = path.read_text(encoding="utf-8") if path.exists() else _header(language)
    header = old.partition("\n\n")[0]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{header}\n\n{body.getvalue().decode().strip()}\n", encoding="utf-8")


def compile_mo(language: str, domain: str) -> None:
    with path_of(language, domain).with_suffix(".mo").open("wb") as compiled:
        write_mo(compiled, read(language, domain))
