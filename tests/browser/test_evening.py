"""An evening as people spend it: slowly, with double taps, spare tabs and bad Wi-Fi."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.finding import pick_game
from tests.browser.fingers import double_tap, tap
from tests.browser.playing import INSTANT
from tests.browser.proxy import Proxy
from tests.browser.tables import (
    begin_game,
    choose_from_menu,
    dialog,
    give_name,
    host_a_table,
    more_after_the_game,
    press_button,
    seat_of,
)

A_MOMENT_MS = 1000


@pytest.fixture
def network(server):
    with closing(Proxy(server.port)) as proxy:
        yield proxy


def tap_twice(page, name):
    page.wait_for_timeout(A_MOMENT_MS)
    double_tap(page.get_by_role("button", name=name, exact=True))


def test_a_friend_joins_with_a_double_tap_a_second_tab_and_a_dropped_line(browse, visit, network):
    host = visit("Åse")
    code = host.open_table(private=True, players=3, turn_seconds=None)
    theirs = host.watch(code)
    page = browse(at=network, phone=True)
    page.goto(f"/t/{code}/")
    page.get_by_label("Your name").fill("Bo")
    tap_twice(page, "Let's play")
    expect(page.locator(".chair:not(.free)")).to_have_count(2)
    second = page.context.new_page()
    second.goto(f"/t/{code}/")
    expect(second.locator(".chair:not(.free)")).to_have_count(2)

    network.drop()
    expect(dialog(page, "reconnecting")).to_be_visible()
    theirs.send("start")
    theirs.ready()
    network.mend()
    assert [seat["name"] for seat in theirs.status("playing")["seats"]].count("Bo") == 1
    for tab in (page, second):
        expect(tab.locator(".plate")).to_have_count(2)


def test_a_rematch_outlasts_a_double_tap_a_second_tab_and_a_dropped_line(browse, visit, network):
    page = browse("Åse", at=network, phone=True)
    code, friend = begin_game([page], [visit("Bo")])
    first = friend.state["game"]
    second = page.context.new_page()
    second.goto(f"/t/{code}/")
    friend.send("resign")
    network.drop()
    expect(dialog(page, "reconnecting")).to_be_visible()
    network.mend()
    expect(dialog(page, "reconnecting")).to_have_count(0)

    tap_twice(page, "Play again")
    expect(second.locator(".rematch")).to_contain_text("Waiting for Bo to agree.")
    friend.send("rematch", accept=True)
    friend.status("waiting")
    friend.ready()
    state = friend.status("playing")
    assert (state["game"] != first, seat_of(page, state)["wins"]) == (True, 1)
    for tab in (page, second):
        expect(tab.locator("#result")).to_be_hidden()


def test_the_host_invites_someone_else_when_a_friend_has_said_no_and_gone(browse, visit):
    page = browse("Åse", phone=True)
    code, friend = begin_game([page], [visit("Bo")])
    friend.send("resign")
    friend.send("rematch", accept=False)
    friend.sync()
    friend.close()
    press_button(page, "Invite someone else")
    expect(page.locator(".chair.free")).to_have_count(1)
    newcomer = browse()
    newcomer.goto(f"/t/{code}/")
    give_name(newcomer, "Cy")
    expect(page.locator(".plate")).to_have_count(2)


def test_changing_the_game_after_a_vote_keeps_the_timer(browse, visit):
    page = browse("Åse")
    _, friend = begin_game([page], [visit("Bo")], turn_seconds=60)
    friend.send("timer_off", accept=True)
    press_button(page, "Agree")
    friend.until(lambda state: state["turn_seconds"] is None)
    friend.send("resign")
    press_button(more_after_the_game(page), "Change the options")
    pick_game(dialog(page, "options"), "Twist 5×5")
    press_button(page, "Save")
    coming = friend.until(lambda state: state["next"])["next"]
    assert (coming["variant"], coming["turn_seconds"]) == ("twist5", 60)


def test_an_agreement_to_start_can_be_withdrawn_after_the_proposer_has_left(browse, visit):
    page, proposer = browse("Åse"), visit("Bo")
    code = host_a_table(page, private=False, players=4)
    silent = visit("Cy").sit(code)
    proposer.sit(code).send("start")
    press_button(page, "Start with 3 players")
    silent.until(lambda state: len(state["votes"]["start"]) == 2)
    proposer.post(f"tables/{code}/leave")
    expect(page.locator(".chair.free")).to_have_count(2)
    press_button(page, "Wait for more players")
    expect(page.get_by_role("button", name="Start with 2 players")).to_be_visible()


def test_a_challenger_whose_line_drops_as_the_other_accepts_gets_to_the_table(
    browse, visit, network
):
    rival = visit("Late Rival")
    theirs = rival.socket("lobby?quiet=1")
    page = browse("Åse", at=network)
    page.goto("/lobby/")
    press_button(page, "Challenge Late Rival")
    press_button(page, "Send the challenge")
    expect(page.locator("[data-challenge=sent]")).to_be_visible()
    network.drop()
    table = rival.post(f"challenges/{theirs.next('challenge')['id']}/accept")
    network.mend()
    page.wait_for_url(f"**{table['url']}")


def test_someone_who_comes_back_to_a_table_that_is_gone_learns_why(browse, visit, start_server):
    site = start_server(LUDO_RECONNECT_SECONDS=1)
    with closing(Proxy(site.port)) as network:
        page = browse("Åse", at=network, phone=True)
        code, rival = begin_game([page], [visit("Bo", at=site)], private=False, turn_seconds=300)
        network.drop()
        game = rival.status("over")["game"]
        rival.visitor.post(f"tables/{code}/leave")
        site.manage("shell", "-c", CLOSE_EMPTY_TABLES)
        expect(dialog(page, "gave-up")).to_be_visible()
        network.mend()
        press_button(page, "Try again")
        for _ in range(2):
            gone = dialog(page, "table-not-found")
            expect(gone).to_contain_text("You were away too long")
            result = gone.get_by_role("link", name="See the result")
            expect(result).to_have_attribute("href", f"/games/{game}/")
            page.reload()


CLOSE_EMPTY_TABLES = """
from datetime import timedelta
from django.utils import timezone
from lobby import tidy
tidy.free_dead_seats(timezone.now() + timedelta(minutes=1))
"""


def test_each_way_of_playing_remembers_its_own_choices(browse):
    page = browse(settings=INSTANT)
    for way, game in (("screen", "Twist 7×7"), ("computer", "Twist 5×5")):
        page.goto("/")
        page.locator(f"[data-play={way}][data-choose]").click()
        pick_game(dialog(page, "options"), game)
        if way == "screen":
            page.get_by_label("Red: name").fill("Mia")
        press_button(page, "Start the game")
        expect(page.locator("#table-name")).to_have_text(game)
    page.goto("/")
    expect(page.locator("#about-computer")).to_contain_text("Twist 5×5")
    page.locator("[data-play=screen]").click()
    expect(dialog(page, "options").get_by_label("Twist 7×7")).to_be_checked()
    expect(page.get_by_label("Red: name")).to_have_value("Mia")


def test_one_screen_names_colours_and_locks_and_ends_with_no_winner(browse):
    page = browse(settings=INSTANT, phone=True)
    page.goto("/")
    page.locator("[data-play=screen]").click()
    pick_game(dialog(page, "options"), "Twist 5×5")
    press_button(page, "Start the game")
    expect(page.locator(".game")).to_be_visible()
    tap(page.locator(".lock").last)
    expect(page.locator(".status-note")).to_contain_text("The centre is locked for Yellow")
    choose_from_menu(page, "Resign")
    press_button(page, "All of us")
    expect(page.locator("#result")).to_contain_text("You all resigned, so it has no result.")
    page.context.add_cookies([{"name": "django_language", "value": "es", "url": page.url}])
    page.reload()
    expect(page.locator(".plate-name")).to_have_text(["Rojo", "Amarillo"])


def test_quick_play_takes_a_twist_table_unless_told_otherwise(browse, start_server):
    site = start_server()
    code = host_a_table(browse("Åse", at=site), private=False, players=3, variant="twist5")
    anyone, choosy = browse("Bo", at=site, phone=True), browse("Cy", at=site)
    anyone.goto("/")
    press_button(anyone, "Quick play Any game")
    anyone.wait_for_url(f"**/t/{code}/")
    choosy.goto("/lobby/")
    choosy.get_by_label("Quick play looks for").select_option("Classic")
    press_button(choosy, "Quick play")
    expect(choosy.locator(".room-options .chip")).to_contain_text(["Classic", "2 players"])
    choosy.goto("/")
    expect(choosy.locator("#quick-wish")).to_have_text("Classic")


def test_with_cookies_off_a_table_says_only_that(browse, visit):
    page = browse(phone=True)
    page.add_init_script("Object.defineProperty(document, 'cookie', { get: () => '' })")
    page.goto(f"/t/{visit('Åse').open_table(private=True)}/")
    expect(page.locator("#cookies-off")).to_be_visible()
    expect(page.locator("#table")).to_be_hidden()
    expect(page.locator("dialog")).to_have_count(0)
