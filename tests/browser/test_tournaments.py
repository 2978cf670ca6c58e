"""A tournament as its organiser, its players and the room see it."""

import csv
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.finding import button, dialog, enter_lobby, give_name, go, pick, table_code
from tests.browser.fingers import double_tap
from tests.browser.playing import INSTANT, glance
from tests.staff import PASSWORD, create_superuser


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def create(page, name):
    """Send the form, and return the tournament's path under the API."""
    page.get_by_label("Name of the tournament").fill(name)
    button(page, "Create the tournament").click()
    page.wait_for_url("/tournaments/*/")
    return f"tournaments/{page.url.split('/')[-2]}"


def take_seats(visitors, code):
    sockets = [visitor.watch(code) for visitor in visitors]
    for socket in sockets:
        socket.ready()
    for socket in sockets:
        socket.status("playing")
    return sockets


def resign_in_turn(sockets):
    for socket in sockets:
        socket.send("resign")
        socket.until(lambda state, socket=socket: socket.seat["out"])


def manage(page, name):
    button(page, f"Rename or remove {name}").click()
    return dialog(page, "entrant")


def test_a_tournament_from_its_form_to_the_podium(browse, visit):
    teacher = go(browse("Ms Berg", phone=True), "/")
    link(teacher, "Organise a tournament").click()
    teacher.get_by_label("Rounds").select_option("2")
    expect(teacher.get_by_text("Up to 20 minutes of play in all.")).to_be_visible()
    button(teacher, "Options").click()
    pick(teacher, "Turn timer", "Off")
    button(teacher, "Save").click()
    pick(teacher, "Chat at the tables", "Off")
    path = create(teacher, "<b>5B</b>")
    expect(teacher.get_by_role("heading", level=1)).to_have_text("<b>5B</b>")
    expect(teacher.locator("#game-summary")).to_contain_text("No timer")
    expect(teacher.get_by_text("It takes 4 more players to start.")).to_be_visible()
    with teacher.expect_popup() as opened:
        link(teacher, "Projector view").click()
    projector = opened.value
    projector.wait_for_selector("html[data-started]")

    pupil = go(browse(phone=True, settings=INSTANT), "/")
    pupil.clock.install()
    code = projector.locator(".projector-join strong").inner_text()
    pupil.get_by_label("Got a code or a link?").fill(f"{code[:4]} {code[4:]}".lower())
    pupil.keyboard.press("Enter")
    give_name(pupil, "Åse")
    expect(pupil.get_by_text("You are in, Åse!")).to_be_visible()
    others = [visit(name) for name in ("Bo", "Cy", "Di")]
    for other in others:
        other.post(f"{path}/join")
    expect(projector.locator("#roster li")).to_have_text(["Åse", "Bo", "Cy", "Di"])

    expect(teacher.locator("#roster li")).to_have_count(4)
    double_tap(button(teacher, "Start round 1"))
    table = table_code(pupil)
    expect(pupil.get_by_role("heading", level=1)).to_have_text("Round 1 · Table 1")
    expect(pupil.get_by_text("Not here yet")).to_have_count(3)
    sockets = take_seats(others, table)
    glance(pupil)
    expect(pupil.locator("#chat-button")).to_be_hidden()
    expect(projector.locator(".lane-track")).to_have_count(4)
    expect(link(teacher, "Watch")).to_have_attribute("href", f"/t/{table}/")
    expect(dialog(teacher, "confirm")).to_have_count(0)
    resign_in_turn(sockets)
    expect(pupil.get_by_text("Back to the standings in")).to_be_visible()
    pupil.clock.run_for(15_000)
    expect(pupil.get_by_text("Place 1 of 4")).to_be_visible()
    expect(projector.locator(".leader-points")).to_have_text(["6", "4", "2", "0"])

    button(projector, "Start round 2").click()
    sockets = take_seats(others, table_code(pupil))
    link(pupil, "Round 2 · Table 1").click()
    link(pupil, "Go to my table").click()
    glance(pupil)
    resign_in_turn(sockets)
    link(pupil, "Standings").click()
    expect(projector.get_by_text("Åse wins!")).to_be_visible()
    for page in (projector, teacher, pupil):
        expect(page.locator("#podium .name")).to_have_text(["Åse", "Di", "Cy"])
    expect(teacher.locator(".ranking-points")).to_have_text(["12", "8", "4", "0"])

    with teacher.expect_download() as download:
        link(teacher, "Download as a spreadsheet (CSV)").click()
    with download.value.path().open(encoding="utf-8-sig") as file:
        assert "Åse" in list(csv.reader(file))[1]
    expect(link(teacher, "Replay")).to_have_count(2)
    link(teacher, "Replay").first.click()
    teacher.wait_for_url(f"/games/{sockets[0].state['game']}/")


def test_the_organiser_renames_removes_and_gives_a_place_back(browse, visit):
    teacher = browse("Ms Berg")
    plan = {"name": "5B", "rounds": 2, "options": {"turn_seconds": None}}
    cup = teacher.visitor.post("tournaments", **plan)
    path = f"tournaments/{cup['code']}"
    players = [visit(name) for name in ("Bo", "Cy", "Di", "Stinker")]
    for player in players:
        player.post(f"{path}/join")
    button(manage(go(teacher, cup["url"]), "Stinker"), "Remove from the tournament").click()
    button(teacher, "Remove").click()
    expect(teacher.locator("#roster li")).to_have_count(3)
    teacher.reload()
    expect(teacher.locator("#removed li")).to_contain_text("Stinker")
    button(teacher, "Let back in").click()
    manage(teacher, "Stinker").get_by_label("Name in this tournament").fill("Ed")
    teacher.keyboard.press("Enter")
    expect(teacher.locator("#roster li")).to_have_text(["Bo", "Cy", "Di", "Ed"])

    button(teacher, "Start round 1").click()
    table = link(teacher, "Watch").get_attribute("href").split("/")[-2]
    sockets = take_seats(players, table)
    button(teacher, "Chat and more").click()
    pick(teacher, "Chat at the tables", "Ready-made phrases")
    button(teacher, "Save").click()
    sockets[1].until(lambda state: state["chat"] == "phrases")

    again = go(browse(phone=True, settings=INSTANT), cup["url"])
    give_name(again, "Bo again")
    expect(again.get_by_text("You play from the next round.")).to_be_visible()
    expect(teacher.locator("#standings tbody tr")).to_have_count(5)
    manage(teacher, "Bo").get_by_label("Joined again as").select_option(label="Bo again")
    button(teacher, "Give back").click()
    button(teacher, "Give the place back").click()
    assert table_code(again) == table
    glance(again)
    button(teacher, "End round 1").click()
    button(teacher, "End the round").click()
    button(again, "Stay here").click()
    expect(again.get_by_text("Back to the standings in")).to_have_count(0)
    button(teacher, "Start round 2").click()
    expect(again.get_by_role("heading", level=1)).to_have_text("Round 2 · Table 1")


def test_the_staff_list_a_tournament_and_its_players_are_called_from_the_lobby(
    browse, visit, start_server
):
    site = start_server()
    create_superuser(site)
    staff = go(browse(at=site, timezone_id="Asia/Kolkata"), "/accounts/login/?next=/tournaments/")
    staff.fill("[name=login]", "boss")
    staff.fill("[name=password]", PASSWORD)
    staff.keyboard.press("Enter")
    staff.get_by_label("List it in the lobby").check()
    day = datetime.now().date() + timedelta(days=3)
    staff.get_by_label("Starting time").fill(f"{day}T19:00")
    path = create(staff, "Friday cup")

    player = enter_lobby(browse("Åse", at=site, timezone_id="UTC"))
    row = player.locator("#listed-tournaments a")
    expect(row).to_contain_text("13:30")
    row.click()
    button(player, "Join the tournament").click()
    expect(player.get_by_text("You are in, Åse!")).to_be_visible()
    expect(enter_lobby(player).locator("#listed-tournaments")).to_contain_text("Joined")
    for name in ("Bo", "Cy", "Di"):
        visit(name, at=site).post(f"{path}/join")
    expect(staff.locator("#roster li")).to_have_count(4)
    button(staff, "Start round 1").click()
    link(player, "Go to my table").click()
    expect(player.locator(".room-arrivals")).to_be_visible()
