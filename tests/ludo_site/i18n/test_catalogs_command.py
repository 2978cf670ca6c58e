"""`catalogs`, on a project of three strings."""

import gettext
import io

import pytest
from django.core.management import CommandError, call_command

from ludo_site.i18n import borrowed, extraction, po_files

TEMPLATE = """{% translate "Roll" %}
{% blocktranslate %}<b>{{ name }}</b> won{% endblocktranslate %}"""
SCRIPT = 'ngettext("%(count)s piece", "%(count)s pieces", count);'
TRANSLATIONS = {
    "de": ["Würfeln", "<b>%(name)s</b> siegt", "eine Figur", "%(count)s Figuren"],
    "ar": ["ارمِ", "فاز <b>%(name)s</b>", "لا قطع", "قطعة", "قطعتان", *["%(count)s قطع"] * 3],
}


def run(*arguments):
    """Whether the command passed, and what it printed."""
    printed = io.StringIO()
    try:
        call_command("catalogs", *arguments, stdout=printed)
    except CommandError as error:
        return False, f"{printed.getvalue()}{error}"
    return True, printed.getvalue()


def edit(language, old, new):
    paths = [po_files.path_of(language, domain) for domain in po_files.DOMAINS]
    path = next(path for path in paths if old in path.read_text())
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture(autouse=True)
def project(tmp_path, settings, monkeypatch):
    for name, text in {"templates/page.html": TEMPLATE, "static/js/page.js": SCRIPT}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    monkeypatch.setattr(extraction, "ROOT", tmp_path)
    monkeypatch.setattr(borrowed, "templates", dict)
    monkeypatch.setattr(borrowed, "refusals", list)
    for language, (roll, won, *pieces) in TRANSLATIONS.items():
        run(language)
        edit(language, 'Roll"\nmsgstr ""', f'Roll"\nmsgstr "{roll}"')
        edit(language, 'won"\nmsgstr ""', f'won"\nmsgstr "{won}"')
        for index, form in enumerate(pieces):
            edit(language, f'msgstr[{index}] ""', f'msgstr[{index}] "{form}"')
    return tmp_path


def test_whole_catalogs_pass_and_may_say_a_single_number_in_words():
    passed, printed = run("--check", "de", "ar")
    assert passed, printed


@pytest.mark.parametrize(
    ("language", "old", "new", "fault"),
    [
        ("de", '"Würfeln"', '""', "missing: 'Roll'"),
        ("de", '"Würfeln"', '" "', "missing: 'Roll'"),
        ("de", '"eine Figur"', '""', "missing: ('%(count)s piece'"),
        ("de", 'msgid "Roll"', '#, fuzzy\nmsgid "Roll"', "fuzzy: 'Roll'"),
        ("de", "%(name)s</b> siegt", "%(Name)s</b> siegt", "different placeholders"),
        ("de", "%(name)s</b> siegt", "%(name)</b> siegt", "different placeholders"),
        ("de", "%(name)s</b> siegt", "Er</b> siegt", "different placeholders"),
        ("de", "Würfeln", "100 % Würfeln", "different placeholders"),
        ("de", "%(count)s Figuren", "Figuren", "different placeholders"),
        ("de", "</b> siegt", " siegt", "different markup"),
        ("de", 'msgid "Roll"', 'msgid "Throw"', "unused: 'Throw'"),
        ("ar", '\nmsgstr[5] "%(count)s قطع"', "", "missing: ('%(count)s piece'"),
    ],
)
def test_a_fault_fails_the_check_and_is_named(language, old, new, fault):
    edit(language, old, new)
    passed, printed = run("--check", language)
    assert not passed
    assert fault in printed


def test_a_new_string_fails_the_check_which_changes_nothing(project):
    (project / "templates/new.txt").write_text('{% translate "Pass" %}')
    before = po_files.path_of("de", "django").read_text()
    passed, printed = run("--check", "de")
    assert not passed
    assert "missing: 'Pass'" in printed
    assert po_files.path_of("de", "django").read_text() == before


def test_updating_keeps_translations_adds_and_drops_strings_and_compiles(project):
    (project / "templates/page.html").write_text('{% translate "Roll" %}{% translate "Pass" %}')
    run("de")
    strings = {entry.id: entry.string for entry in po_files.read("de", "django") if entry.id}
    assert strings == {"Roll": "Würfeln", "Pass": ""}
    assert gettext.translation("django", project / "locale", ["de"]).gettext("Roll") == "Würfeln"


def test_a_changed_string_keeps_its_translation_as_fuzzy_until_it_is_checked(project):
    def shown():
        with po_files.path_of("de", "django").with_suffix(".mo").open("rb") as compiled:
            return gettext.GNUTranslations(compiled).gettext("<b>%(name)s</b> has won!")

    for wording in ("has won", "has won!"):
        (project / "templates/page.html").write_text(TEMPLATE.replace("won", wording))
        run("de")
        run("de")
    entry = po_files.read("de", "django")["<b>%(name)s</b> has won!"]
    assert (entry.string, entry.fuzzy) == ("<b>%(name)s</b> siegt", True)
    assert entry.user_comments == ["was: <b>%(name)s</b> won"]
    assert shown() == "<b>%(name)s</b> has won!"
    assert "fuzzy: '<b>%(name)s</b> has won!'" in run("--check", "de")[1]

    edit("de", "fuzzy, ", "")
    run("de")
    assert shown() == "<b>%(name)s</b> siegt"
    assert "was:" not in po_files.path_of("de", "django").read_text()


@pytest.mark.parametrize(
    ("script", "kept"),
    [
        (SCRIPT.replace("pieces", "game pieces"), ("eine Figur", "%(count)s Figuren")),
        ('gettext("%(count)s pieces");', "%(count)s Figuren"),
    ],
)
def test_a_changed_plural_is_kept_as_fuzzy_too(project, script, kept):
    (project / "static/js/page.js").write_text(script)
    run("de")
    entries = [entry for entry in po_files.read("de", "djangojs") if entry.id]
    assert [(entry.string, entry.fuzzy) for entry in entries] == [(kept, True)]


def test_a_new_string_borrows_nothing_from_one_that_is_still_used(project):
    (project / "templates/new.txt").write_text('{% translate "Rolls" %}')
    run("de")
    assert po_files.read("de", "django")["Rolls"].string == ""


def test_a_translation_that_fits_no_new_string_stays_until_the_catalog_is_complete(project):
    (project / "templates/page.html").write_text(TEMPLATE.replace("Roll", "Throw the die"))
    run("de")
    run("de")
    assert '#~ msgstr "Würfeln"' in po_files.path_of("de", "django").read_text()
    edit("de", 'die"\nmsgstr ""', 'die"\nmsgstr "Wirf"')
    run("de")
    assert "Würfeln" not in po_files.path_of("de", "django").read_text()


def test_a_catalog_that_cannot_be_read_is_named_with_its_line():
    edit("de", 'msgstr "Würfeln"', 'msgtsr "Würfeln"')
    passed, printed = run("--check", "de")
    assert not passed
    assert "de/LC_MESSAGES/django.po, line 12" in printed


def test_an_unknown_language_is_refused_with_the_known_ones():
    assert run("xx") == (False, f"There are catalogs for {', '.join(po_files.LANGUAGES)}, not xx.")
