"""Takes docs/screenshot.png from a real game. Run `pytest tests/browser/readme_picture.py`."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from games.rules import YARD, Position
from tests.browser.playing import INSTANT, glance
from tests.browser.tables import begin_game
from tests.clients import play, seat_on_turn
from tests.servers import ROOT

MARGIN = 36


def shot(page):
    picture = Image.open(io.BytesIO(page.screenshot()))
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), 18, fill=255)
    return picture, corners


def test_take_the_picture(browse, visit):
    common = {"settings": INSTANT, "reduced_motion": "reduce"}
    desktop = browse("Åse", viewport={"width": 1240, "height": 720}, **common)
    phone = browse("Priya", viewport={"width": 370, "height": 720}, color_scheme="dark", **common)
    code, mateo, layla = begin_game([desktop, phone], [visit("Mateo"), visit("Layla")])
    sockets = [mateo, layla, desktop.visitor.watch(code), phone.visitor.watch(code)]
    for socket, phrase in ((layla, "good_luck"), (sockets[2], "thanks"), (mateo, "nice_move")):
        socket.send("chat", phrase=phrase)
        socket.sync()

    def lively(state):
        pieces = Position.parse(state["position"]).pieces
        out = sum(step != YARD for own in pieces for step in own)
        priyas_turn = seat_on_turn(state)["name"] == "Priya"
        return out >= 10 and priyas_turn and len(state["moves"]) > 1

    state = play(sockets, until=lively)
    for page in (desktop, phone):
        assert glance(page, state["seq"])["phase"] != "over", "The game was too short: try again"
        expect(page.locator(".bubble")).to_have_count(0)

    sheet = Image.new("RGB", (1240 + 370 + 3 * MARGIN, 720 + 2 * MARGIN), "#4a27a8")
    for page, left in ((desktop, MARGIN), (phone, 1240 + 2 * MARGIN)):
        picture, corners = shot(page)
        sheet.paste(picture, (left, MARGIN), corners)
    small = sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    small.save(ROOT / "docs" / "screenshot.png", optimize=True)
