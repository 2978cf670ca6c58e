import re

from ludo_site.hosting.static_files import lighten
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
    nested = re.compile(r"\$\{[^}]*`")
    scripts = (ROOT / "static" / "js").rglob("*.js")
    assert [path.name for path in scripts if nested.search(path.read_text())] == []
