"""How smooth a capture is on a slow phone: `python -m tests.bench.capture_frames`.

Chromium plays captures on the board alone, at a phone's size, with its CPU throttled.
"""

from playwright.sync_api import sync_playwright

from games.rules import Position, geometry
from tests.browser.pictures import open_studio
from tests.chromium import CHROMIUM

THROTTLE = 4
CAPTURES = 5
SMOOTH_MS = 33
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2}
# Every seat is taken, and red has a capture with this roll.
SCENES = {
    "classic x,2,4,30/x,x,9,25/x,3,33,56/x,x,6,41 r 0": 3,
    "popular6 x,2,4,30/x,x,9,72/x,3,33,82/x,x,6,41/x,x,1,5/x,x,2,7 r 0": 3,
    "german x,2,4,41/x,x,9,37/x,3,13,43/x,x,6,42 r 0": 3,
    "twist5 x,x,2,4/x,x,0,9/x,x,1,6/x,x,0,3 r -": 1,
}

FRAMES = """async ({geometry, before, after, move, captures}) => {
  const { Board } = await import("/js/board/board.js");
  await (await import("/js/board/looks.js")).loadLook(geometry);
  await (await import("/js/board/piece-layer.js")).loadEffects();
  const board = new Board(geometry);
  document.body.replaceChildren(board.element);
  const frame = () => new Promise((done) => requestAnimationFrame(() => done(performance.now())));
  const lengths = [];
  for (let i = 0; i < captures; i++) {
    board.show(before, { guide: true, offer: [move] });
    await new Promise((done) => setTimeout(done, 400));
    let last = await frame();
    const end = last + board.show(after, { guide: true, move }).rests;
    while (last < end) {
      const now = await frame();
      lengths.push(now - last);
      last = now;
    }
  }
  return lengths;
}"""


def frame_lengths(page, before, roll):
    move = next(move for move in before.moves(roll) if move.captures is not None)
    scene = {
        "geometry": geometry(before.variant, before.house_rules),
        "before": str(before),
        "after": str(before.play(roll, move)),
        "move": {"seat": before.turn, "origin": move.origin, "target": move.target},
        "captures": CAPTURES,
    }
    return page.evaluate(FRAMES, scene)


def main():
    with sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=CHROMIUM).new_context(**PHONE)
        page = open_studio(context)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        for text, roll in SCENES.items():
            position = Position.parse(text)
            lengths = frame_lengths(page, position, roll)
            smooth = sum(length < SMOOTH_MS for length in lengths) / len(lengths)
            print(
                f"{position.variant}: {smooth:.1%} of {len(lengths)} frames under {SMOOTH_MS} ms,"
                f" the longest {max(lengths):.0f} ms"
            )


if __name__ == "__main__":
    main()
