import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage

from ludo_site.hosting.static_files import HashedModules, lighten
from tests.servers import ROOT


def test_lightening_drops_comments_and_keeps_what_is_in_strings():
    code = b"""/** Why. */
function f() {
  // Because.
  const url = "ws://host/*";
  return `${url}
    // no comment`;
}"""
    assert (
        lighten(code) == b'function f(){const url="ws://host/*";return`${url}\n    // no comment`;}'
    )


def test_styles_keep_the_spaces_that_mean_something():
    code = b"/* Why. */\n.a :is(b) {\n  margin: calc(1px + 2px) 0;\n}\n"
    assert lighten(code, "css/a.css") == b".a :is(b){margin:calc(1px + 2px) 0}"


def test_no_script_has_a_template_literal_inside_another():
    nested = re.compile(r"\$\{(?:[^{}`]|\{[^{}`]*\}|\{)*`")
    scripts = (ROOT / "static" / "js").rglob("*.js")
    assert [path.name for path in scripts if nested.search(path.read_text())] == []


def collect(folder, scripts):
    source, collected = FileSystemStorage(folder / "source"), HashedModules(folder / "collected")
    for name, code in scripts.items():
        for storage in (source, collected):
            storage.save(name, ContentFile(code.encode()))
    outcomes = collected.post_process({name: (source, name) for name in scripts})
    assert not [outcome for *_, outcome in outcomes if isinstance(outcome, Exception)]
    return collected


def test_a_change_renames_every_script_that_imports_it_however_long_the_chain(tmp_path):
    chain = {f"js/{n}.js": f'import {{ a }} from "./{n + 1}.js";' for n in range(30)}
    before, after = (
        collect(tmp_path / code, {**chain, "js/30.js": code, "js/apart.js": "c"}) for code in "ab"
    )
    assert not [name for name in chain if before.url(name) == after.url(name)]
    assert before.url("js/apart.js") == after.url("js/apart.js")
    with after.open(after.stored_name("js/0.js")) as first:
        assert after.stored_name("js/1.js").removeprefix("js/") in first.read().decode()


def test_a_sheet_takes_in_those_that_it_imports_and_still_finds_their_pictures(tmp_path):
    sheets = {
        "css/page.css": '@import url("parts/a.css");\nb { top: 0; }',
        "css/parts/a.css": '@import url("../c.css");\na { mask: url("../../img/a.svg"); }',
        "css/c.css": 'c { fill: url("#gold"); mask: url("data:,x"); }',
        "img/a.svg": "<svg/>",
    }
    collected = collect(tmp_path, sheets)
    picture = collected.stored_name("img/a.svg")
    with collected.open(collected.stored_name("css/page.css")) as page:
        assert page.read().decode() == (
            f'c{{fill:url("#gold");mask:url("data:,x")}}a{{mask:url("../{picture}")}}b{{top:0}}'
        )


def test_scripts_that_import_each_other_are_named(tmp_path):
    circle = {"js/a.js": 'import "./b/b.js";', "js/b/b.js": 'await import("../a.js");'}
    with pytest.raises(ImproperlyConfigured, match=r"js/a\.js, js/b/b\.js"):
        collect(tmp_path, circle)


def test_a_collected_file_comes_compressed_and_may_be_kept_for_good(visit):
    http = visit().http
    path = re.search(r'"(/static/css/[^"]+)"', http.get("/").text)[1]
    file = http.get(path)
    assert file.headers["Content-Type"].startswith("text/css")
    assert file.headers["Content-Encoding"] == "gzip"
    assert file.headers["X-Content-Type-Options"] == "nosniff"
    assert "immutable" in file.headers["Cache-Control"]
    plain = {"Accept-Encoding": "identity"}
    assert http.get(path, headers=plain).content == file.content
    assert http.get(path, headers={**plain, "Range": "bytes=2-5"}).content == file.content[2:6]
    assert not {"etag", "last-modified", "server"} & file.headers.keys()
    assert (http.head(path).status_code, http.head(path).content) == (200, b"")
    unhashed = http.get("/static/img/preview.png")
    assert "immutable" not in unhashed.headers["Cache-Control"]
    again = http.get(unhashed.url, headers={"If-None-Match": unhashed.headers["ETag"]})
    assert again.status_code == 304
    for wrong in ("js", "js/", "js/nothing.js", "%2e%2e/secret-key", "%00", "x" * 5000):
        assert http.get(f"/static/{wrong}").status_code == 404


def test_while_debugging_files_come_straight_from_the_source(start_server, visit):
    http = visit(at=start_server(LUDO_DEBUG="on")).http
    source = ROOT / "static" / "js" / "watchdog.js"
    assert http.get("/static/js/watchdog.js").text == source.read_text()
