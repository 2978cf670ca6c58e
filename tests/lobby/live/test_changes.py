"""Changes applied in order equal the whole state."""

import json
import random
import subprocess

import pytest

from lobby.live.state_frame import States
from lobby.models import Table
from lobby.tables import editing
from tests.clients import start, step
from tests.lobby.scenes import Scene
from tests.servers import ROOT

APPLY_AS_A_PAGE = """
import { readFileSync } from "node:fs";
import { onStates } from "./static/js/network/changes.js";
const [listeners, seen] = [{}, []];
const line = { on: (type, listener) => (listeners[type] = listener), send: (f) => seen.push(f) };
onStates(line, (state) => seen.push(state));
for (const frame of JSON.parse(readFileSync(0, "utf8"))) listeners[frame.type](frame);
console.log(JSON.stringify(seen));
"""
TABLES = [
    {"turn_seconds": 20, "computers": ["easy"], "house_rules": ["places", "two_pieces"]},
    {"turn_seconds": None, "variant": "twist5", "minutes": 120},
    {"turn_seconds": None, "variant": "german", "computers": ["easy"], "house_rules": ["teams"]},
    {"turn_seconds": 20, "variant": "popular6", "computers": ["easy"] * 3},
]


def as_a_page(frames):
    """The states that the page's own script makes of these frames, and what it sends."""
    command = ["node", "--input-type=module", "--eval", APPLY_AS_A_PAGE]
    output = subprocess.check_output(command, input=json.dumps(frames), cwd=ROOT, text=True)
    return json.loads(output)


@pytest.mark.parametrize("options", TABLES)
def test_changes_applied_in_order_equal_the_whole_state(
    scene, clock, ann, bo, cy, options, monkeypatch
):
    # As in a room, an action takes no lock, which would count the playing time as a revision.
    monkeypatch.setattr(Scene, "view", property(lambda table: editing.read(table.code)))
    chance = random.Random(0)
    table = scene(ann, bo, cy, private=True, **options)
    Table.objects.update(server_seed="5" * 64)
    table.start()
    frames, wholes, shown = [], [], None
    for _ in range(150):
        view = table.view
        if shown is None or view.revision != shown.revision:
            states = States(view)
            frames.append(json.loads(states.frame(view.head, clock.now)))
        else:
            frames.append(json.loads(states.change(shown.head, view.head, clock.now)))
        wholes.append(json.loads(States(view).frame(view.head, clock.now)))
        shown = view
        if view.status == "over":
            break
        if chance.random() < 0.05:
            (table.disconnect if cy.id in table.online else table.connect)(cy)
        for _ in range(chance.choice([1, 1, 1, 2])):  # A room may hear of two actions as one.
            if table.view.status == "playing":
                clock.now += chance.uniform(0, 2)
                is_late = chance.random() < 0.03 and table.deadline
                table.let_time_run_out() if is_late else table.act()
    assert "change" in {frame["type"] for frame in frames}
    assert as_a_page(frames) == wholes


def test_a_page_that_misses_a_change_asks_for_the_state_and_goes_on(visit):
    sockets = start(visit("Ann"), visit("Bo"))
    page = visit("Cy").socket(f"tables/{sockets[0].state['code']}?changes=1")
    first = page.next("state")
    for socket in sockets:
        socket.until(lambda state: state["watchers"])
    changes = [(step(sockets), page.next("change"))[1] for _ in range(3)]
    page.send("resync")
    whole = page.next("state")
    last, change = step(sockets), page.next("change")

    seen = as_a_page([first, changes[0], changes[2], whole, change])
    assert [frame.get("seq", frame["type"]) for frame in seen] == [0, 1, "resync", 3, 4]
    assert (seen[-1]["position"], seen[-1]["moves"]) == (last["position"], last["moves"])
    assert "change" not in {frame["type"] for frame in sockets[0].frames}
