"""A table on a TV, and what may lie where on a phone."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.fingers import tap
from tests.browser.proxy import Proxy
from tests.browser.tables import begin_game, dialog, press_button, prompt
from tests.clients import play, seat_on_turn

TV = {"width": 1920, "height": 1080}
COUNT_LOCKS = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
    window.locks += 1;
    return { release: () => { window.locks -= 1; } };
} } });"""
# What is on screen of an element is also cut by the boxes that it scrolls in.
COVERING = """(selector) => {
    const seen = (element) => {
        let { left, top, right, bottom } = element.getBoundingClientRect();
        for (let box = element.parentElement; box; box = box.parentElement) {
            if (getComputedStyle(box).overflowY === "visible") continue;
            const clip = box.getBoundingClientRect();
            [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
        }
        return { left, top, right, bottom };
    };
    const meet = (a, b) => Math.min(a.right, b.right) > Math.max(a.left, b.left)
        && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
    const kept = [".game-board", ".controls"].map((part) => seen(document.querySelector(part)));
    return [...document.querySelectorAll(selector)]
        .filter((element) => kept.some((part) => meet(seen(element), part)))
        .map((element) => element.textContent);
}"""


def reaction_of(page, socket):
    return page.locator(f".plate[data-seat-id='{socket.seat['id']}'] .reaction")


def test_a_tv_in_the_hosts_browser_follows_an_evening(browse, visit, server):
    with closing(Proxy(server.port)) as network:
        tv = browse("Åse", at=network, viewport=TV)
        tv.add_init_script(COUNT_LOCKS)
        code = tv.visitor.open_table(players=3, private=True, turn_seconds=None)
        tv.goto(f"/t/{code}/screen/")
        expect(tv.locator("#screen-progress")).to_have_text("Waiting for 2 more players")
        assert tv.locator(".screen-qr").bounding_box()["height"] > 800

        onlooker = browse(phone=True)
        onlooker.goto(f"/t/{code}/")
        press_button(dialog(onlooker, "name"), "Just watch")
        expect(onlooker.get_by_role("button", name="Take a seat")).to_be_visible()
        onlooker.close()

        host = visit(at=server)
        host.http.cookies, host.id = tv.visitor.http.cookies, tv.visitor.id
        sockets = åse, bo = [host.watch(code), visit("Bo").sit(code)]
        expect(tv.locator("#screen-seats li")).to_have_text(["Åse", "Bo", "Free seat"])
        for socket in sockets:
            socket.ready()
        åse.send("start")
        assert tv.locator(".game-board").bounding_box()["height"] >= 960
        expect(tv.locator(".game")).to_have_attribute("data-phase", "wait")
        bo.status("playing")
        bo.send("react", reaction="clap")
        expect(reaction_of(tv, bo)).to_have_text("👏")

        network.drop()
        expect(tv.locator("#screen-line")).to_have_text("Reconnecting…")
        bo.send("resign")
        network.mend()
        expect(tv.locator("#screen-winner")).to_have_text("Åse wins!")
        assert tv.evaluate("locks") == 1

        for socket in sockets:
            socket.status("over")
            socket.send("rematch", accept=True)
        for socket in sockets:
            socket.status("waiting")
            socket.ready()
        expect(tv.locator(".game")).to_have_attribute("data-phase", "wait")
        expect(tv.locator("#screen-winner")).to_be_hidden()


def test_no_reaction_question_challenge_or_toast_covers_a_phones_board_or_roll(browse, visit):
    page = browse("Åse", phone=True)
    code, friend = begin_game([page], [visit("Bo")], turn_seconds=300)
    sockets = [friend, page.visitor.watch(code)]
    play(sockets, until=lambda state: seat_on_turn(state)["player"] == page.visitor.id)
    expect(page.locator(".roll")).to_be_visible()
    everything = ".reactions, .reaction, .bubble, .prompt, .toast"

    tap(page.get_by_role("button", name="😂"))
    assert friend.next("reaction")["reaction"] == "laugh"
    friend.send("react", reaction="angry")
    friend.send("chat", text="A line that is long enough to need all the room that it can get")
    expect(reaction_of(page, friend)).to_have_text("😠")
    expect(page.locator(".bubble")).to_be_visible()
    assert page.evaluate(COVERING, everything) == []

    options = {"players": 2, "house_rules": ["quick", "bonus_roll"]}
    challenger = visit("Cy")
    challenger.socket("lobby").sync()
    challenger.post("challenges", player=page.visitor.id, options=options)
    expect(page.get_by_role("button", name="Accept")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate(COVERING, everything) == []

    friend.send("timer_off", accept=True)
    page.evaluate(
        """(text) => dispatchEvent(
            new CustomEvent("challenge-sent", { detail: { type: "notice", id: 1, text } }))""",
        "The server restarts at ten. " * 10,
    )
    expect(page.locator("[data-notice]")).to_be_attached()
    expect(prompt(page, "timer-off").get_by_role("button").first).to_be_in_viewport(ratio=1)
    assert page.evaluate(COVERING, everything) == []

    page.visitor.call("PATCH", "me/settings", chat=False)
    page.reload()
    expect(page.locator(".roll")).to_be_visible()
    expect(page.locator(".reactions")).to_have_count(0)
