"""The pages on the protocol and the limits keep in step with the code."""

import re

from lobby.live import messages
from tests.servers import ROOT
from tests.wire.test_junk import routes
from wire.refusals import Refusal

PACKAGES = ("accounts", "games", "lobby", "ludo_site", "wire")
SOURCE = "\n".join(path.read_text() for name in PACKAGES for path in (ROOT / name).rglob("*.py"))
PROTOCOL = (ROOT / "docs/protocol.md").read_text()


def missing(words, pattern):
    assert words
    return {word for word in words if not re.search(pattern.format(word), PROTOCOL)}


def test_every_rate_is_listed_with_its_figures():
    page = (ROOT / "docs/limits.md").read_text()
    rows = re.findall(r"^\| `([\w-]+)` .* \| (\d+) in (\d+) (second|minute)", page, re.MULTILINE)
    listed = {
        (name, count, str(int(period) * (60 if unit == "minute" else 1)))
        for name, count, period, unit in rows
    }
    assert listed == set(re.findall(r'= Limit\("([\w-]+)", (\d+), (\d+)\)', SOURCE))
    assert len(listed) == SOURCE.count("= Limit(")


def test_every_route_is_described():
    api = [route for route in routes() if route.startswith("api/v1/")]
    assert not missing({re.sub(r"\(\?P<.*?\)|<.*?>", "[A-Z]+", path) for path in api}, "/{}[`?]")


def test_every_refusal_is_described():
    assert not missing(set(re.findall(r'Refusal\(\s*"(\w+)"', SOURCE)), "`{}`")


def test_the_listed_statuses_are_those_of_their_codes():
    rows = re.findall(r"^\| (\d{3}) \| (`.*`) \|$", PROTOCOL, re.MULTILINE)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed["bad_request"] == 400
    assert listed == {code: Refusal(code, "").status for code in listed}


def test_every_message_to_a_table_is_described():
    tags = {kind.__struct_config__.tag for kind in messages.decoder.type.__args__}
    assert not missing(tags, '`{{"type": "{}"')


def test_every_field_of_a_state_is_described(visit):
    host = visit("Host")
    state = host.watch(host.open_table(private=True)).state
    assert not missing({*state, *state["seats"][0]}, '[`"]{}[`"]')
