"""A walk through every page and dialog that a player can meet, in any language.

Each leg yields a screen's name and the phone that shows it. test_accessibility.py runs axe on
them, and screenshots.py photographs them.
"""

import email
import email.policy
import json
import re

from playwright.sync_api import expect

from ludo_site.help.topics import TOPICS
from tests.browser.finding import dialog, go
from tests.browser.playing import INSTANT, play_until, press
from tests.browser.tables import begin_game, host_a_table, prompt
from tests.clients import play, start

PASSWORD = "four pieces home"
TAP = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); window.line = this; }
}"""
HEAR = "(data) => line.onmessage({data})"


def start_site(start_server, folder):
    """A site that writes its mails to a folder."""
    site = start_server(
        EMAIL_URL=f"filemail:///{folder}",
        LUDO_PUBLIC_URL="http://ludo.test",
        LUDO_SUPPORT_EMAIL="help@example.org",
    )
    site.mails = folder
    return site


def mailed_path(site, to):
    """Where the link in the newest mail to this address leads."""
    files = sorted(site.mails.iterdir(), key=lambda file: file.stat().st_mtime, reverse=True)
    mails = (email.message_from_bytes(f.read_bytes(), policy=email.policy.default) for f in files)
    text = next(mail for mail in mails if mail["To"] == to).get_content()
    return re.search(r"http://ludo\.test(\S+)", text)[1]


def button(page, english):
    """The foremost button whose label is this, in the page's language."""
    label = page.evaluate("(text) => django.gettext(text)", english)
    return page.get_by_role("button", name=label, exact=True).last


def in_dialog(page, name, screen=None):
    expect(dialog(page, name)).to_be_visible()
    yield screen or name, page
    page.keyboard.press("Escape")
    expect(dialog(page, name)).to_have_count(0)


def submit(page, **fields):
    for name, value in fields.items():
        page.fill(f"main [name={name}]", value)
    with page.expect_navigation():
        page.locator("main form [type=submit], main form button:not([type])").first.click()
    page.wait_for_selector("html[data-started]")
    return page


def cut_off(page, code):
    """Act out the server's word, which would take a quarter of an hour or a member of staff."""
    page.evaluate(HEAR, json.dumps({"type": "error", "code": code, "message": "…", "fatal": True}))
    expect(dialog(page, code)).to_be_visible()
    return page


def front(browse, visit, site):
    page = go(browse(), "/")
    yield "front", page
    page.locator("#site-menu summary").click()
    yield "menu", page
    page.keyboard.press("Escape")
    page.locator("#open-settings").click()
    yield from in_dialog(page, "settings")
    for way, more in (("computer", "summary"), ("screen", "[name=players][value='4']")):
        page.locator(f"[data-play={way}][data-choose]").click()
        dialog(page, "options").locator(more).click()
        yield from in_dialog(page, "options", f"options-{way}")
    page.locator("[data-play=friends]").first.click()
    yield from in_dialog(page, "name")
    page.keyboard.type("matrix")
    yield from in_dialog(page, "terminal")
    yield "empty-lobby", go(page, "/lobby/")


def help_and_errors(browse, visit, site):
    page = browse()
    for topic in TOPICS.values():
        yield topic.name, go(page, f"/{topic.route}")
    yield "no-table", go(page, "/t/ZZZZZZ/")
    go(page, "/nowhere").locator(".language-switcher summary").click()
    yield "404", page
    page.locator("[name=language]").first.evaluate("(button) => { button.value = 'xx'; }")
    with page.expect_navigation():
        page.locator("[name=language]").first.click()
    yield "400", page
    go(page, "/accounts/login/").context.clear_cookies(name="csrftoken")
    yield "csrf", submit(page, login="Zoë", password=PASSWORD)
    page.route("**/js/pages/*", lambda route: route.abort())
    page.goto("/")
    expect(page.locator("#script-failed")).to_be_visible()
    yield "script-failed", page


def account(browse, visit, site):
    page = go(browse(), "/accounts/signup/")
    address = "zoe@example.org"
    fields = {"username": "Zoë", "email": address, "password1": PASSWORD, "password2": PASSWORD}
    yield "sign-up", submit(page, **{**fields, "password1": "password"})
    submit(page, **fields)
    yield "confirm-email", go(page, mailed_path(site, address))
    submit(page)
    yield "account", go(page, "/accounts/")
    yield "reauthenticate", go(page, "/accounts/reauthenticate/?next=/accounts/2fa/totp/activate/")
    yield "authenticator", submit(page, password=PASSWORD)
    for path in ("email", "password/change", "2fa", "delete", "logout"):
        yield path.replace("/", "-"), go(page, f"/accounts/{path}/")
    submit(page)
    yield "sign-in", submit(go(page, "/accounts/login/"), login="Zoë", password="wrong")
    yield "reset", go(page, "/accounts/password/reset/")
    yield "reset-sent", submit(page, email=address)
    yield "new-password", go(page, mailed_path(site, address))


def lobby(browse, visit, site):
    page, other = browse("Åse"), visit("प्रिया")
    other.sit(other.open_table(variant="twist7", house_rules=["quick", "real_shells"]))
    start(visit("محمد"), visit("Wolfgang Amadeus"), private=False)
    page.visitor.call("PUT", f"players/{other.id}/favourite")
    page.add_init_script(TAP)
    name = go(page, "/lobby/").locator(f"#people-online button[data-person='{other.id}']")
    expect(name).to_be_visible()
    yield "lobby", page
    name.click()
    yield from in_dialog(page, "player")
    name.click()
    button(page, "Report").click()
    yield from in_dialog(page, "report")
    page.locator("[data-play=public]").first.click()
    yield from in_dialog(page, "options", "options-public")
    other.post("challenges", player=page.visitor.id)
    expect(page.locator("[data-challenge]")).to_be_visible()
    yield "challenge", page
    button(page, "Decline").click()
    yield "lobby-idle", cut_off(page, "idle")
    yield "people", go(page, "/people/")


def waiting_room(browse, visit, site):
    page = browse("Åse")
    friend = visit("Wolfgang Amadeus").sit(host_a_table(page, players=4, house_rules=["quick"]))
    friend.send("chat", text="👋 🎲")
    expect(page.locator(".chat-text")).to_have_count(1)
    yield "waiting-room", page
    button(page, "Add a computer").click()
    yield from in_dialog(page, "add-computer")
    page.locator(".chair button.icon").last.click()
    yield from in_dialog(page, "confirm")
    page.visitor.post(f"tables/{page.url.split('/')[-2]}/leave")
    yield from in_dialog(page, "lost-seat")

    six = {"variant": "popular6", "players": 6, "house_rules": ["teams"], "minutes": 30}
    friend = visit("Bo").sit(host_a_table(page, **six, computers=["easy"] * 3))
    friend.send("colour", colour="blue")
    friend.ready()
    yield "waiting-room-teams", page
    button(page, "Add someone on this device").click()
    yield from in_dialog(page, "add-local")
    friend.send("add_local", name="Mia")
    friend.ready()
    friend.status("playing")
    friend.send("call", accept=True)
    prompt(page, "call").locator("button").first.click()
    expect(page.locator(".standing-team")).to_have_count(3)
    yield "result-called", page


def classic_game(browse, visit, site):
    page = browse("Åse", settings=INSTANT)
    page.add_init_script(TAP)
    _, friend, third = begin_game(
        [page], [visit("Wolfgang Amadeus"), visit("प्रिया")], turn_seconds=300
    )
    friend.send("timer_off", accept=True)
    expect(prompt(page, "timer-off")).to_be_visible()
    yield "timer-vote", page
    page.locator("#chat-button").click()
    page.locator(".phrase").first.click()
    expect(page.locator(".chat-text")).to_have_count(1)
    expect(page.locator("#chat")).to_be_hidden()
    page.locator("#chat-button").click()
    yield "chat", page
    page.keyboard.press("Escape")
    prompt(page, "timer-off").locator("button").last.click()
    page.keyboard.press("?")
    yield from in_dialog(page, "keys")
    page.locator("#menu-button").click()
    yield from in_dialog(page, "table-menu")
    for item, name in (("Share this table", "share"), ("Rules", "help"), ("Resign", "resign")):
        page.locator("#menu-button").click()
        expect(dialog(page, "table-menu")).to_be_visible()
        button(page, item).click()
        expect(page.locator(".help-text")).to_have_count(int(name == "help"))
        yield from in_dialog(page, name)
    yield "idle", cut_off(page, "idle")
    page.context.set_offline(True)
    button(page, "Back to the table").click()
    expect(dialog(page, "reconnecting")).to_be_visible()
    yield "reconnecting", page
    page.context.set_offline(False)
    expect(dialog(page, "reconnecting")).to_have_count(0)
    friend.send("resign")
    third.send("resign")
    expect(page.locator("#result .rematch")).to_be_visible()
    yield "result", page
    yield "banned", cut_off(page, "banned")


def computer_games(browse, visit, site):
    page = browse("Åse", settings=INSTANT)
    for variant in ("classic", "twist5"):
        options = {"variant": variant, "house_rules": ["quick"], "computers": ["easy"] * 3}
        page.goto(
            f"/t/{page.visitor.open_table(players=4, private=True, turn_seconds=None, **options)}/"
        )
        play_until([page], lambda page, seen: seen["choices"] > 1, press)
        yield f"game-{variant}", page
    page.locator("#moves-button").click()
    yield "moves", page
    expect(go(page, "/").locator("#my-tables")).to_be_visible()
    yield "carry-on", page


def records(browse, visit, site):
    page = browse("Sigrid")
    members = [page.visitor, visit("Wolfgang")]
    for member, name in zip(members, ("Sigrid", "Wolfgang"), strict=True):
        member.submit("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    page.visitor.http.get("/")  # takes the welcome, which is in this client's language
    page.visitor.lend_cookies(page, site.url)
    game = play(start(*members, variant="twist5", house_rules=["quick"], private=False))["game"]
    go(page, f"/games/{game}/#dice")
    expect(page.locator("#dice-verdict")).not_to_be_empty()
    expect(page.locator("#chances > svg")).to_be_visible()
    yield "replay", page
    page.locator("#link-to-turn").click()
    yield from in_dialog(page, "turn-link")
    yield "profile", go(page, f"/players/{page.visitor.id}/")
    yield "my-games", go(page, "/me/games/")
    yield "leaderboard", go(page, "/leaderboard/")


def tournament(browse, visit, site):
    page = go(browse("Åse", settings=INSTANT), "/tournaments/")
    page.fill("#tournament-title", "5B")
    page.select_option("#rounds", "2")
    yield "organise", page
    page.locator("#tournament-form .primary").click()
    page.wait_for_url("/tournaments/*/")
    home, path = page.url, f"tournaments/{page.url.split('/')[-2]}"
    friends = [visit(name) for name in ("Wolfgang Amadeus", "प्रिया", "محمد")]
    for friend in friends:
        friend.post(f"{path}/join")
    button(page, "Join as a player").click()
    expect(page.locator("#roster li")).to_have_count(4)
    yield "tournament-open", page
    page.locator("#roster button").first.click()
    yield from in_dialog(page, "entrant")
    button(page, "Chat and more").click()
    yield from in_dialog(page, "tournament-settings")
    projector = go(browse(), f"{home}screen/")
    yield "projector-open", projector

    page.visitor.post(f"{path}/next-round", round=1)
    expect(page.locator(".room-arrivals")).to_be_visible()
    yield "arrivals", page
    sockets = [friend.watch(page.url.split("/")[-2]) for friend in friends]
    for socket in sockets:
        socket.ready()
    expect(projector.locator(".lane-track")).to_have_count(4)
    yield "projector-round", projector
    yield "tournament-round", go(page, home)
    page.visitor.post(f"{path}/end")
    page.locator("#past-rounds a").wait_for()
    yield "tournament-over", page
    expect(projector.locator("#podium")).to_be_visible()
    yield "projector-podium", projector
    yield "no-tournament", go(page, "/tournaments/ZZZZZZZZ/")


def puzzle(browse, visit, site):
    page = go(browse(), "/puzzle/")
    expect(page.locator(".pick-choices")).to_be_visible()
    yield "puzzle", page
    page.keyboard.press("a")
    expect(page.locator("#puzzle-streak")).to_be_visible()
    yield "puzzle-answered", page


def beta(browse, visit, site):
    page = go(browse("Åse"), "/beta/")
    yield "beta", page
    page.fill("#beta-code", site.manage("beta", "codes").split()[0])
    page.keyboard.press("Enter")
    page.wait_for_url("/")
    page.locator(".site-footer > button").click()
    yield from in_dialog(page, "feedback")


LEGS = [
    front,
    help_and_errors,
    account,
    lobby,
    waiting_room,
    classic_game,
    computer_games,
    records,
    tournament,
    puzzle,
    beta,
]
