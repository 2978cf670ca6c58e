"""Whoever has lost a seat learns why, however late they come back."""

from datetime import timedelta

from accounts.models import User
from lobby import tidy
from lobby.models import Table
from lobby.tables import departures, editing, lost_seats


def test_a_player_removed_from_a_table_that_is_gone_gets_the_reason_and_the_result(
    scene, clock, ann, bo, cy
):
    table = scene(ann, bo, turn_seconds=300)
    table.start()
    game = table.view.setup.key
    table.disconnect(ann)
    assert table.let_time_run_out().reason == "offline"
    table.leave(bo)
    tidy.free_dead_seats(clock.datetime() + timedelta(minutes=1))
    assert not Table.objects.exists()
    page = ann.get(f"/t/{table.code}/").text
    assert "You were away too long" in page
    assert f'href="/games/{game}/"' in page
    assert "Table not found" in cy.get(f"/t/{table.code}/").text


def test_a_table_closed_by_the_staff_says_so(scene, ann, bo):
    table = scene(ann, bo)
    editing.edit(table.code, departures.close)
    assert "The staff have closed this table." in bo.get(f"/t/{table.code}/").text


def test_sitting_down_again_clears_the_reason(scene, clock, ann, bo):
    table = scene(ann, bo, players=4)
    table.disconnect(bo)
    tidy.free_dead_seats(clock.datetime() + timedelta(minutes=1))
    assert lost_seats.find(table.code, bo.id).reason == "away"
    table.join(bo)
    assert lost_seats.find(table.code, bo.id) is None


def test_signing_in_to_an_account_that_has_a_seat_brings_no_loss_along(scene, ann, bo):
    user = User.objects.create_user("Bo's account")
    bo.force_login(user)
    table = scene(bo, ann, private=True)
    table.send(bo, "turn_away", id=table.seat(ann).id)
    ann.force_login(user)
    assert lost_seats.find(table.code, bo.id) is None


def test_a_socket_is_told_at_once_and_again_on_connecting_in_its_own_language(visit):
    host, guest = visit("Host"), visit("Guest", Accept_Language="nb")
    code = host.open_table(private=True)
    theirs = guest.sit(code)
    host.watch(code).send("turn_away", id=theirs.seat["id"])
    told = theirs.next("unseated")
    assert told["reason"] == "turned_away"
    assert told["message"] != str(lost_seats.REASONS["turned_away"])
    assert guest.socket(f"tables/{code}").next("unseated") == told
