import json

import pytest
from playwright.sync_api import expect

from tests.browser.finding import button, dialog, enter_lobby, give_name, table_code
from tests.browser.proxy import Proxy


def row(page, code, section="open-tables"):
    return page.locator(f"#{section} [data-key='{code}']")


@pytest.fixture
def network(server):
    proxy = Proxy(server.port)
    yield proxy
    proxy.close()


def test_the_lobby_follows_a_table_from_opening_to_playing(browse, visit):
    page = enter_lobby(browse())
    host = visit("<i>Åse</i>")
    code = host.open_table(variant="twist5", players=3, house_rules=["quick"])
    seats = [host.watch(code)]
    for words in ("Twist 5×5", "<i>Åse</i>", "20 seconds a turn", "Quick game", "2 free seats"):
        expect(row(page, code)).to_contain_text(words)

    button(row(page, code), "Join").focus()
    seats.append(visit("Bo").sit(code))
    expect(row(page, code)).to_contain_text("1 free seat")
    expect(button(row(page, code), "Join")).to_be_focused()

    seats.append(visit("Cy").sit(code))
    for seat in seats:
        seat.ready()
    row(page, code, "running-tables").get_by_role("link", name="Watch").click()
    assert table_code(page) == code


def test_a_newcomer_joins_with_a_click_and_a_name(browse, visit):
    host = visit("Host")
    code = host.open_table()
    seat = host.watch(code)
    page = enter_lobby(browse(phone=True))
    button(row(page, code), "Join").click()
    give_name(page, "प्रिया")
    assert table_code(page) == code
    assert seat.until(lambda state: len(state["seats"]) == 2)["seats"][1]["name"] == "प्रिया"


def test_whoever_loses_the_last_seat_is_told_and_stays_in_the_lobby(browse, visit):
    host = visit("Host")
    code = host.open_table(players=2)
    host.watch(code)
    page = enter_lobby(browse("Slow"))

    def let_another_in_first(route):
        visit("Quick").sit(code)
        route.continue_()

    page.route("**/join", let_another_in_first)
    button(row(page, code), "Join").click()
    expect(page.locator(".toast")).to_contain_text("That table is full")
    expect(row(page, code)).to_have_count(0)
    assert page.url.endswith("/lobby/")


def test_an_opened_table_is_listed_and_quick_play_finds_it(browse, start_server):
    site = start_server()
    host, guest = enter_lobby(browse("Host", at=site)), enter_lobby(browse("Guest", at=site))
    button(host, "Open the first table").click()
    dialog(host, "options").get_by_label("30 s").check()
    button(host, "Open the table").click()
    code = table_code(host)
    expect(row(guest, code)).to_contain_text("30 seconds a turn")
    expect(guest.get_by_text("No table is waiting")).to_be_hidden()
    button(guest, "Open a table").click()
    button(guest, "Open the table").click()
    expect(dialog(guest, "waiting-table")).to_contain_text("Host is waiting for a game of Classic.")
    button(dialog(guest, "waiting-table"), "Close").click()
    button(dialog(guest, "options"), "Close").click()
    button(guest, "Quick play").click()
    assert table_code(guest) == code


def test_two_people_of_one_name_are_told_apart(browse, visit):
    page = enter_lobby(browse())
    twins = [visit("Kim Twin"), visit("Kim Twin")]
    for twin in twins:
        twin.socket("lobby")
    names = page.locator("#people-online .name", has_text="Kim Twin")
    expect(names).to_have_text([f"Kim Twin#{twin.id}" for twin in twins])


def test_the_lobby_says_when_its_line_is_down_and_catches_up(browse, visit, network):
    page = enter_lobby(browse(at=network))
    network.drop()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    host = visit("Host")
    code = host.open_table()
    host.watch(code)
    network.mend()
    expect(row(page, code)).to_be_visible()
    expect(page.locator("#connection")).to_have_text("Connected")


def test_after_idling_out_the_multiplayer_button_connects_again(browse, start_server):
    page = browse("Sleepy", at=start_server(LUDO_IDLE_SECONDS=2))
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    page.goto("/lobby/")
    idle = dialog(page, "idle")
    expect(idle).to_contain_text("Disconnected for inactivity")

    frames.clear()
    first_dialog = idle.element_handle()
    button(idle, "Multiplayer").click()
    first_dialog.wait_for_element_state("hidden")
    expect(idle).to_be_visible()  # connected, and then idle once more
    kinds = [json.loads(frame)["type"] for frame in frames]
    assert (kinds[0], kinds[-1]) == ("lobby", "error")
