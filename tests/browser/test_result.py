from playwright.sync_api import expect

from tests.browser.finding import pick_game
from tests.browser.tables import (
    begin_game,
    choose_from_menu,
    dialog,
    give_name,
    more_after_the_game,
    press_button,
)
from tests.clients import play, start, step
from tests.games.stored import roll_twice
from tests.staff import sign_up

WITNESSED = """() => JSON.parse(localStorage.getItem("ludo:dice-log")).at(-1)"""
HIGHLIGHTS = """async (record) =>
    (await import("/static/js/table/ending/highlights.js")).highlightsOf(record, 56, "die")"""


def resign(page):
    choose_from_menu(page, "Resign")
    press_button(dialog(page, "resign"), "Resign")


def test_someone_who_resigns_stays_to_watch_and_then_sees_the_places(browse, visit):
    page = browse("Åse", phone=True)
    code, bo, cy = begin_game([page], [visit("Bo"), visit("Cy")])
    resign(page)
    for socket in (bo, cy):
        socket.until(lambda state: state["seq"] == 1)
    step([bo, cy])
    expect(page.locator(".game")).to_have_attribute("data-seq", "2")

    bo.send("resign")
    expect(page.get_by_role("heading", name="Cy wins!")).to_be_focused()
    expect(page.locator(".standings .name")).to_have_text(["Cy", "Bo", "Åse"])
    game = bo.state["game"]
    more_after_the_game(page)
    for name, href in {
        "Replay and review": f"/games/{game}/",
        "Check the dice": f"/games/{game}/#dice",
        "Sign up": f"/accounts/signup/?next=%2Ft%2F{code}%2F",
    }.items():
        expect(page.get_by_role("link", name=name)).to_have_attribute("href", href)

    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Name", exact=True).fill("Åse Afterwards")
    for label in ("Password", "The password again"):
        page.get_by_label(label, exact=True).fill("blue skies 42")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_have_text("Welcome, Åse Afterwards!")
    expect(page.locator(".notice:visible")).to_have_count(0)


def test_a_latecomer_sees_the_games_highlights_and_can_save_a_picture(browse, visit):
    page = browse(phone=True)
    sockets = start(visit("Bo"), visit("Cy"), variant="twist5", house_rules=["quick"])
    state = play(sockets)
    page.goto(f"/t/{state['code']}/")
    expect(page.locator(".standings li")).to_have_count(2)
    expect(page.locator(".highlights li").first).to_be_visible()

    press_button(page, "Share")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the picture").click()
    assert saving.value.suggested_filename == f"ludo-{state['game']}.png"
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")

    def highlights(*turns):
        """Each turn is a seat, its roll, and then the pieces of seats 0 and 2."""
        record = {
            "start": "classic x,10/-/x,45/- r 0",
            "seats": [{"seat": s, "place": p, "team": None} for s, p in ((0, 1), (2, 2))],
            "turns": [{"action": "move", "seat": seat, "roll": roll} for seat, roll, *_ in turns],
            "positions": [f"classic {red}/-/{yellow}/- r 0" for *_, red, yellow in turns],
        }
        return [(h["kind"], *h["seats"], h["count"]) for h in page.evaluate(HIGHLIGHTS, record)]

    sixes = [(2, 6, "x,10", "0,45"), (2, 6, "x,10", "6,45")]
    assert highlights(*sixes, (0, 5, "x,15", "6,45"), (0, 4, "x,19", "x,6")) == [
        ("comeback", 0, 42),
        ("big_capture", 0, 46),
        ("sixes", 2, 2),
    ]
    tied = highlights(*sixes, (0, 6, "x,16", "6,45"), (0, 6, "x,22", "6,45"))
    assert tied == [("comeback", 0, 42), ("squares", 0, 12)]


def test_a_result_whose_styles_failed_during_the_game_asks_for_them_again(browse, visit):
    page = browse("Åse", phone=True)
    page.route("**/css/result.*", lambda route: route.abort(), times=1)
    code, friend = begin_game([page], [visit("Bo")])
    sockets = [friend, page.visitor.watch(code)]
    with page.expect_event("requestfailed", lambda request: "/css/result." in request.url):
        for _ in range(12):
            step(sockets)
    friend.send("resign")
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(page.locator("#result")).to_have_css("flex-direction", "column")


def test_on_one_screen_one_of_the_players_can_resign(browse):
    page = browse("Åse")
    page.goto(f"/t/{page.visitor.open_table(players=3, local_names=['Bo', 'Cy'])}/")
    expect(page.locator(".game")).to_be_visible()
    choose_from_menu(page, "Resign")
    press_button(dialog(page, "resign"), "Bo")
    expect(page.locator(".plate.out .name")).to_have_text(["Bo"])


def test_all_clicking_at_once_starts_one_rematch_and_the_score_runs_on(browse):
    pages = ase, bo = browse("Åse"), browse("Bo")
    code, *_ = begin_game(pages)
    watcher = ase.visitor.watch(code)
    for _ in range(2):
        resign(bo)
        expect(ase.get_by_role("heading", name="You won!")).to_be_visible()
        expect(bo.get_by_role("heading", name="Åse wins!")).to_be_visible()
        if watcher.status("over")["game"] != watcher.frames[0]["game"]:
            break
        for page in pages:
            page.get_by_role("button", name="Play again").dispatch_event("click")
        watcher.status("playing")
        expect(bo.locator(".game:not([data-phase=over])")).to_be_visible()
    expect(ase.locator(".standing-wins")).to_have_text(["2 wins", "0 wins"])
    assert len({frame["game"] for frame in watcher.frames if frame.get("game")}) == 2


def test_an_offer_of_a_rematch_goes_when_its_maker_does(browse, visit):
    page = browse("Åse")
    code, friend = begin_game([page], [visit("Bo")])
    friend.send("resign")
    friend.send("rematch", accept=True)
    expect(page.locator(".rematch")).to_contain_text("Bo wants to play again.")
    friend.visitor.post(f"tables/{code}/leave")
    expect(page.locator(".rematch")).to_contain_text("The others have left.")
    press_button(page, "Invite someone else")
    expect(page.get_by_role("heading", name="Waiting for 1 more player")).to_be_visible()


def test_two_who_agree_can_go_on_without_a_third(browse, visit):
    page = browse("Åse")
    _, bo, cy = begin_game([page], [visit("Bo"), visit("Cy")])
    for socket in (bo, cy):
        socket.send("resign")
    bo.status("over")
    bo.send("rematch", accept=True)
    press_button(page, "Play again")
    press_button(page, "Go on without the others")
    bo.status("waiting")
    bo.ready()
    expect(page.locator(".plate")).to_have_count(2)


def test_after_a_game_alone_the_options_offer_a_harder_computer(browse):
    page = browse("Åse", phone=True)
    code = page.visitor.open_table(players=2, variant="twist5", computers=["easy"])
    page.goto(f"/t/{code}/")
    expect(page.locator(".game")).to_be_visible()
    page.visitor.watch(code).send("resign")
    press_button(more_after_the_game(page), "Change the options")
    form = dialog(page, "options")
    expect(form.get_by_label("Easy")).to_be_checked()
    form.get_by_label("Hard").check()
    form.get_by_role("radio", name="3", exact=True).check()
    press_button(form, "Start the game")
    expect(page.locator(".plate", has_text="Hard")).to_have_count(2)
    expect(page.locator("#table-name")).to_have_text("Twist 5×5")


def test_between_games_the_host_adds_a_seat_and_the_link_still_works(browse, visit):
    host, newcomer = browse("Åse"), browse(phone=True)
    code, friend = begin_game([host], [visit("Bo")])
    friend.send("resign")
    press_button(more_after_the_game(host), "Change the options")
    form = host.get_by_role("dialog")
    pick_game(form, "Twist 5×5")
    form.get_by_role("radio", name="3", exact=True).check()
    press_button(form, "Save")
    expect(host.locator(".next-game")).to_contain_text("3 players")

    newcomer.goto(f"/t/{code}/")
    give_name(newcomer, "Cy")
    expect(host.locator(".standings")).to_contain_text("Has just joined")
    friend.send("rematch", accept=True)
    for page in (host, newcomer):
        press_button(page, "Play again")
    friend.status("waiting")
    friend.ready()
    expect(newcomer.locator(".game-twist .plate")).to_have_count(3)


def test_the_browser_keeps_its_own_note_of_the_dice(browse, visit):
    page = browse("Åse")
    code, friend = begin_game([page], [visit("Bo")])
    sockets = [friend, page.visitor.watch(code)]
    for seq in range(1, 9):
        step(sockets)
        expect(page.locator(".game")).to_have_attribute("data-seq", str(seq))

    actions = {f["seq"]: f["last"] for f in friend.frames if f.get("last")}
    rolls = {str(seq): last["roll"] for seq, last in actions.items() if last["action"] != "move"}
    noted = page.evaluate(WITNESSED)
    assert noted.pop("seed") in friend.state["player_seeds"]
    assert noted == {
        "rolls": rolls,
        **{key: friend.state[key] for key in ("game", "commitment", "player_seeds")},
    }


def test_the_card_shows_each_change_of_rating_or_why_there_is_none(browse, visit):
    winner, loser = sign_up(visit(), "Card Winner"), sign_up(visit(), "Card Loser")
    page = browse(phone=True)
    winner.lend_cookies(page, winner.url)

    def loser_resigns(sockets):
        page.goto(f"/t/{sockets[0].state['code']}/")
        expect(page.locator(".game")).to_be_visible()
        next(each for each in sockets if each.visitor is loser).send("resign")

    loser_resigns(start(winner, loser, private=False))
    expect(page.locator("#result")).to_contain_text("Not rated: not everyone rolled twice.")
    loser_resigns(roll_twice(start(winner, loser, private=False)))
    expect(page.locator(".standing-rating")).to_have_text(["Rating 1069 +69", "Rating 963 -37"])
    expect(page.locator("#result")).not_to_contain_text("Not rated")
