"""Takes docs/screenshot.png from a real game.

Run `pytest tests/browser/readme_picture.py`, on a machine that has an emoji font.
"""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from games.rules import YARD, Position
from tests.browser.playing import INSTANT, glance
from tests.browser.tables import begin_game
from tests.clients import seat_on_turn
from tests.servers import ROOT

MARGIN = 36


def shot(page):
    picture = Image.open(io.BytesIO(page.screenshot()))
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), 18, fill=255)
    return picture, corners


def test_take_the_picture(browse, visit):
    common = {"settings": INSTANT, "reduced_motion": "reduce"}
    desktop = browse("Åse", viewport={"width": 1400, "height": 800}, **common)
    phone = browse("Priya", viewport={"width": 400, "height": 800}, color_scheme="dark", **common)
    code, mateo, layla = begin_game([desktop, phone], [visit("Mateo"), visit("Layla")])
    sockets = [mateo, layla, desktop.visitor.watch(code), phone.visitor.watch(code)]
    for socket, phrase in ((layla, "good_luck"), (sockets[2], "thanks"), (mateo, "nice_move")):
        socket.send("chat", phrase=phrase)
        socket.sync()

    def lively(state):
        pieces = Position.parse(state["position"]).pieces
        out = [sum(YARD < step < 56 for step in own) for own in pieces]
        priyas_turn = seat_on_turn(state)["name"] == "Priya"
        return min(out) >= 2 and priyas_turn and len(state["moves"]) > 1

    # Always moving the last piece fills the track.
    while (state := mateo.state)["status"] == "playing" and not lively(state):
        mover = next(each for each in sockets if each.visitor.id == seat_on_turn(state)["player"])
        if state["roll"] is None:
            mover.send("roll", seq=state["seq"])
        else:
            mover.send("move", seq=state["seq"], origin=state["moves"][0]["origin"])
        for socket in sockets:
            socket.until(lambda after, seq=state["seq"]: after["seq"] > seq)
    for page in (desktop, phone):
        assert glance(page, state["seq"])["phase"] != "over", "The game was too short: try again"
        expect(page.locator(".bubble")).to_have_count(0)

    sheet = Image.new("RGB", (1400 + 400 + 3 * MARGIN, 800 + 2 * MARGIN), "#4a27a8")
    for page, left in ((desktop, MARGIN), (phone, 1400 + 2 * MARGIN)):
        picture, corners = shot(page)
        sheet.paste(picture, (left, MARGIN), corners)
    small = sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    small.save(ROOT / "docs" / "screenshot.png", optimize=True)
