"""The board alone, on positions that a game would reach only by luck."""

import pytest
from playwright.sync_api import expect

from games.rules import Position

MOUNT = """async (variant) => {
    const {Board} = await import("/static/js/board/board.js");
    const {loadGeometry} = await import("/static/js/board/geometry.js");
    window.picked = [];
    window.board = new Board(await loadGeometry(variant), {onPick: (step) => picked.push(step)});
    document.querySelector("main").replaceChildren(board.element);
}"""


@pytest.fixture
def show(browse):
    page = browse("Åse", phone=True)
    page.goto(f"/t/{page.visitor.open_table(private=True)}/")
    expect(page.locator("#table")).to_have_attribute("data-scene", "waiting")

    def show(text, roll=None):
        position = Position.parse(text)
        moves = position.moves(roll) if roll else ()
        offer = [{"origin": move.origin, "target": move.target} for move in moves]
        page.evaluate(MOUNT, position.variant)
        page.evaluate("([text, offer]) => board.show(text, {offer})", [text, offer])
        return page

    return show


def piece(page, seat, step):
    return page.locator(f".piece[data-colour='{seat}'][data-step='{step}']")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_top(locator):
    return locator.evaluate(
        "(piece, [x, y]) => piece.contains(document.elementFromPoint(x, y))", list(middle(locator))
    )


def test_all_on_a_shared_square_show_and_tapping_any_of_them_moves_mine(show):
    page = show("twist5 x,x,4,4/x,x,x,8/x,x,x,12/- r -", roll=1)
    sharing = [*piece(page, 0, 4).all(), piece(page, 1, 8), piece(page, 2, 12)]
    for one in sharing:
        assert on_top(one)
        page.touchscreen.tap(*middle(one))
    assert page.evaluate("picked") == [4, 4, 4, 4]


def test_a_crowd_forms_a_pile_for_each_colour_with_its_count(show):
    page = show("twist5 x,4,4,4/x,x,8,8/x,x,x,12/- r -")
    expect(page.locator(".board .count")).to_have_text(["×3", "×2"])
    assert on_top(piece(page, 2, 12))


def test_a_finger_that_just_misses_a_piece_still_moves_it(show):
    page = show("classic x,x,3,20/-/x,x,x,0/- r 0", roll=3)
    x, y = middle(piece(page, 0, 3))
    page.touchscreen.tap(x - 22, y)
    page.touchscreen.tap(x - 100, y)
    assert page.evaluate("picked") == [3]


def test_every_colour_has_its_own_shape_and_shows_on_a_star_that_all_six_share(show):
    page = show("popular6 x,8/x,73/x,60/x,47/x,34/x,21 r 0 rules=two_pieces", roll=1)
    sharing = [piece(page, seat, step) for seat, step in enumerate((8, 73, 60, 47, 34, 21))]
    assert len({one.locator(".emblem").get_attribute("d") for one in sharing}) == 6
    for one in sharing:
        assert on_top(one)
        page.touchscreen.tap(*middle(one))
    assert page.evaluate("picked") == [8] * 6


def test_a_choice_has_one_letter_at_both_ends_and_its_head_or_letter_plays_it(show):
    page = show("classic x,x,1,20/-/x,x,x,0/- r 0", roll=1)
    page.set_viewport_size({"width": 900, "height": 1200})
    expect(page.locator(".offered[data-origin='1'] text")).to_have_text(["A", "A"])
    expect(page.locator(".offered[data-origin='20'] text")).to_have_text(["B", "B"])
    for part in (piece(page, 0, 20).locator(".piece-gleam"), page.locator(".letter").first):
        page.touchscreen.tap(*middle(part))
    assert page.evaluate("picked") == [20, 1]


CAPTURE = """() => board.show(
    "classic x,x,x,30/-/x,x,x,x/- y 0", {move: {seat: 0, origin: 27, target: 30}, pace: 1000}
)"""
MOVING = "[...document.querySelectorAll('.piece')].filter((p) => p.getAnimations().length).length"


def test_a_capture_is_animated_and_a_jump_to_another_position_cuts_it_short(show):
    page = show("classic x,x,x,27/-/x,x,x,4/- r 0")
    page.evaluate("import('/static/js/board/piece-layer.js').then((layer) => layer.loadEffects())")
    times = page.evaluate(CAPTURE)
    expect(page.locator(".effect .burst")).to_be_attached()
    assert 0 < times["lands"] < times["rests"]
    assert page.evaluate(MOVING) == 2
    expect(piece(page, 2, -1)).to_have_count(4)

    page.evaluate("board.show('classic x,x,x,41/-/x,x,x,x/- r 0')")
    assert page.evaluate("board.element.getAnimations({subtree: true}).length") == 0
    expect(page.locator(".effect")).to_have_count(0)


def test_nothing_moves_for_someone_who_asked_for_less_motion(show):
    page = show("classic x,x,x,27/-/x,x,x,4/- r 0", roll=3)
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate("board.element.getAnimations({subtree: true}).length") == 0
    assert page.evaluate(CAPTURE) == {"lands": 0, "rests": 0}
    assert page.evaluate(MOVING) == 0
