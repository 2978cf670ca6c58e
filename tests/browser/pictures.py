"""Draws the rules' diagrams, the link preview and the app icons with the site's own board.

Run `python -m tests.browser.pictures` after changing the board's look or a diagram's position.
"""

from PIL import Image
from playwright.sync_api import sync_playwright

from games.rules import YARD, Position, geometry
from ludo_site.help.diagrams import DIAGRAMS, Arrow, Diagram
from tests.chromium import CHROMIUM
from tests.servers import ROOT

DRAWINGS = ROOT / "templates" / "help" / "diagrams"
LOGOS = [path.parent.relative_to(ROOT / "static") for path in ROOT.glob("static/**/logo.svg")]
# Nothing listens here: the browser is handed the checkout's files.
STUDIO = "http://localhost"
SHEETS = "".join(
    f'<link rel="stylesheet" href="/css/{name}.css">'
    for name in ("tokens", "base", "surfaces", "board")
)

DRAW = """async ({geometry, crop, position, scene}) => {
  const { Board } = await import("/js/board/board.js");
  await (await import("/js/board/looks.js")).loadLook(geometry);
  const board = new Board(geometry, { crop });
  board.show(position, { ...scene, pace: 0 });
  const svg = board.element;
  document.body.replaceChildren(svg);
  const round = (text) => text.replace(/\\d+\\.\\d{3,}/g, (number) => +Number(number).toFixed(2));
  // The Content-Security-Policy allows no style attribute in a page.
  for (const piece of svg.querySelectorAll("[style]")) {
    const { a, e, f } = new DOMMatrix(piece.style.transform);
    piece.setAttribute("transform", `translate(${e} ${f}) scale(${a})`);
    piece.removeAttribute("style");
  }
  const view = svg.getBoundingClientRect();
  const unseen = [...svg.querySelectorAll("*")].filter((part) => {
    const box = part.getBoundingClientRect();
    // A head or a foot alone at the edge would only puzzle.
    const cut = part.matches(".piece") ? box.height / 2 : 0;
    return box.right <= view.left || box.left >= view.right
      || box.bottom - cut <= view.top || box.top + cut >= view.bottom;
  });
  for (const part of unseen) part.remove();
  return round(svg.outerHTML).replace(/ rotate\\(0\\)| scale\\(1\\)| class=""/g, "")
    .replace(/><\\/(rect|path|circle|ellipse)>/g, "/>");
}"""


def open_studio(context):
    def serve(route):
        path = route.request.url.removeprefix(STUDIO)
        if path == "/":
            route.fulfill(body=f"<!doctype html>{SHEETS}<body>", content_type="text/html")
        else:
            route.fulfill(path=ROOT / "static" / path.lstrip("/"))

    page = context.new_page()
    page.route("**/*", serve)
    page.goto(f"{STUDIO}/")
    return page


def draw(page, diagram):
    position = Position.parse(diagram.position)
    marks = [
        {
            "seat": position.turn,
            "origin": arrow.origin,
            "target": 0 if arrow.origin == YARD else arrow.origin + diagram.roll,
            "kind": "blocked" if arrow.stopped else "move",
        }
        for arrow in diagram.arrows
    ]
    locks = {"centre": position.locks.centre, "yard": position.locks.yard}
    guide = diagram.guide and "full"
    arguments = {
        "geometry": geometry(position.variant, position.house_rules),
        "crop": diagram.crop,
        "position": diagram.position,
        "scene": {"marks": marks, "guide": guide, "locks": diagram.locks and locks},
    }
    return page.evaluate(DRAW, arguments) + "\n"


def photograph(page, name, width, height, html, background="none"):
    page.set_viewport_size({"width": width, "height": height})
    stage = f"position:fixed;inset:0;display:grid;place-items:center;background:{background}"
    page.evaluate(
        """async (html) => {
          document.body.style.background = "none";
          document.body.innerHTML = html;
          await Promise.all([...document.images].map((image) => image.decode()));
        }""",
        f'<div style="{stage}">{html}</div>',
    )
    path = ROOT / "static" / f"{name}.png"
    page.screenshot(path=path, omit_background=True)
    Image.open(path).quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


def draw_icons(page, folder):
    # A maskable icon may be cut down to the circle in its middle four fifths.
    for name, size, share, background in (
        ("icon-192", 192, 100, "none"),
        ("icon-512", 512, 100, "none"),
        ("icon-maskable", 512, 68, "var(--paper)"),
        ("icon-apple", 180, 84, "var(--paper)"),
    ):
        logo = f'<img src="/{folder}/logo.svg" style="width:{share}%">'
        photograph(page, f"{folder}/{name}", size, size, logo, background)


def draw_preview(page, folder):
    """No words: the site's name is a setting, and its readers have many languages."""
    game = "classic x,4,24,56/x,x,6,33/x,0,17,53/x,8,20,56 r 0"
    classic = draw(page, Diagram(game, 3, (Arrow(4),)))
    twist = draw(page, Diagram("twist5 x,1,9,20/x,x,2,17/x,x,0,3/x,x,x,3 r r"))

    def put(picture, left, top, width, degrees):
        place = f"left:{left}px;top:{top}px;width:{width}px;rotate:{degrees}deg"
        shadow = "filter:drop-shadow(0 14px 0 #0003)"
        return f'<div style="position:absolute;{place};{shadow}">{picture}</div>'

    logo = f'<img src="/{folder}/logo.svg" style="width:100%">'
    scene = (
        put(twist, 830, 150, 330, 9) + put(classic, 330, 40, 540, -4) + put(logo, 50, 190, 240, -8)
    )
    photograph(page, f"{folder}/preview", 1200, 630, scene, "#4a27a8")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        studio = open_studio(browser.new_context())
        DRAWINGS.mkdir(exist_ok=True)
        for name, diagram in DIAGRAMS.items():
            (DRAWINGS / f"{name}.svg").write_text(draw(studio, diagram))
        for folder in LOGOS:
            draw_preview(studio, folder)
            draw_icons(studio, folder)
