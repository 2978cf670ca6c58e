from ludo_site.storage import lighten


def test_lightening_keeps_the_code_and_its_line_numbers():
    code = b"""/**
 * Why.
 */
function f() {
  // Because.
  /** @type {string} */ const url = "ws://host/*";
  return url; /* stays */
}"""
    lines = ["", "", "", "function f() {", "", ' const url = "ws://host/*";']
    assert lighten(code).decode().split("\n") == [*lines, "return url; /* stays */", "}"]
