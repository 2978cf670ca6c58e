import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts import players
from accounts.models import Player, Relation, User
from accounts.sockets import identify
from lobby.models import Seat
from tests.accounts.conftest import PASSWORD, sign_in
from tests.clients import play, start, step
from tests.guests import Guest
from wire.refusals import Refusal


def test_a_guest_who_signs_up_stays_the_same_player_with_their_seat(sign_up):
    guest = Guest("Åse")
    before, code = guest.me, guest.open_table()
    assert 'value="Åse"' in guest.get("/accounts/signup/").text
    assert sign_up(guest, "Åse").status_code == 302
    assert guest.me == {**before, "guest": False}
    assert [table["code"] for table in guest.call("get", "me/tables")["tables"]] == [code]


@pytest.mark.parametrize("login", ["Zoë O'Neil", " zoë  o'neil ", "ZOE@example.org"])
def test_a_member_signs_in_by_name_or_address_however_typed(sign_up, login):
    sign_up(Guest(), "Zoë O'Neil", "zoe@example.org")
    visitor = Guest()
    sign_in(visitor, login)
    assert visitor.me["name"] == "Zoë O'Neil"


def test_two_members_cannot_share_a_name(sign_up):
    sign_up(Guest(), "Åse")
    assert "A member has that name" in sign_up(Guest(), "åSE").text
    assert User.objects.count() == 1


def test_signing_in_leads_to_no_other_site(sign_up):
    sign_up(Guest(), "Ann")
    assert sign_in(Guest(), "Ann", next="https://example.org/")["Location"] == "/"
    assert sign_in(Guest(), "Ann", next="/lobby/")["Location"] == "/lobby/"


def test_signing_in_moves_relations_in_both_directions(sign_up):
    member, guest, friend, foe = Guest(), Guest("G"), Guest("Friend"), Guest("Foe")
    sign_up(member, "M")
    guest.call("put", f"players/{friend.id}/favourite")
    guest.call("put", f"players/{member.id}/mute")
    member.call("put", f"players/{friend.id}/favourite")
    foe.call("put", f"players/{guest.id}/block")
    was = guest.id
    sign_in(guest, "M")
    assert set(Relation.objects.values_list("owner", "other", "kind")) == {
        (member.id, friend.id, "favourite"),
        (foe.id, member.id, "block"),
    }
    friend.call("put", f"players/{was}/mute")
    assert friend.call("get", "me/relations")["mute"] == [str(member.id)]


def test_a_guest_who_signs_in_beside_their_own_account_takes_one_seat(sign_up):
    member, guest = Guest(), Guest("G")
    sign_up(member, "M")
    guest.call("post", f"tables/{member.open_table()}/join")
    sign_in(guest, "M")
    assert [seat.player_id for seat in Seat.objects.all()] == [member.id]


def test_the_cookie_lasts_a_year_from_the_last_visit(db):
    guest = Guest("Åse")
    session = guest.session
    session["visited"] = "2001-01-01"
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=3))
    assert guest.get("/").cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_an_account_made_in_a_shell_gets_a_player(db):
    staff = Guest()
    staff.force_login(User.objects.create_user("Host"))
    assert (staff.me["name"], staff.me["guest"]) == ("Host", False)


def create_superuser(name):
    call_command("createsuperuser", interactive=False, username=name, email="", verbosity=0)


@pytest.mark.parametrize("typed", ["admin", "Admin"])
def test_a_superusers_name_is_theirs_before_they_first_sign_in(sign_up, typed):
    create_superuser("admin")
    assert "A member has that name" in sign_up(Guest(), typed).text
    assert Guest().refusal("post", "me", name=typed) == "name_taken"


def test_a_superuser_cannot_have_a_members_name_in_another_spelling(sign_up):
    sign_up(Guest(), "Admin")
    with pytest.raises(CommandError, match="already taken"):
        create_superuser("admin")


@pytest.mark.parametrize("typed", ["Ann", "ANN"])
def test_a_name_that_is_taken_during_sign_up_is_refused(sign_up, monkeypatch, typed):
    def slow_hash(user, password):
        monkeypatch.undo()
        sign_up(Guest(), "Ann")

    late = Guest("Late")
    monkeypatch.setattr(User, "set_password", slow_hash)
    assert "A member has that name" in sign_up(late, typed, follow=True).text
    assert (late.me["name"], late.me["guest"], User.objects.count()) == ("Late", True, 1)


def test_asking_who_i_am_does_not_undo_a_name_given_in_another_tab(db, monkeypatch):
    def named_meanwhile(player):
        monkeypatch.undo()
        visitor.call("post", "me", name="Ann")

    visitor = Guest()
    assert visitor.me is None
    monkeypatch.setattr(players, "describe", named_meanwhile)
    assert visitor.me is None
    assert visitor.me["name"] == "Ann"


def test_a_garbled_session_cookie_is_no_session(db, django_assert_num_queries):
    with django_assert_num_queries(0), pytest.raises(Refusal, match="session_expired"):
        identify("with a \0 in it")
    assert Guest(HTTP_COOKIE=r'sessionid="with a \000 in it"').me is None


def test_without_a_mail_server_the_reset_page_says_whom_to_ask(db, settings):
    assert "Ask the person who runs it" in Guest().get("/accounts/password/reset/").text
    settings.LUDO_SUPPORT_EMAIL = "help@example.org"
    assert "mailto:help@example.org" in Guest().get("/accounts/password/reset/").text


@pytest.fixture
def mail(settings, mailoutbox):
    settings.EMAIL_URL = "memorymail://"
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
    settings.LUDO_PUBLIC_URL = "https://ludo.example.org"
    return mailoutbox


def link_in(message):
    assert "elsewhere" not in message.body + message.subject
    return re.search(r"https://ludo\.example\.org(/\S+)", message.body)[1]


def test_mailed_links_work_and_never_come_from_the_host_header(sign_up, mail):
    member = Guest(HTTP_HOST="elsewhere.example.org")
    sign_up(member, "Zoë O'Neil", "zoe@example.org")
    assert "Zoë O'Neil" in mail[0].body
    member.post(link_in(mail[0]))
    assert member.player.user.emailaddress_set.get().verified

    forgetful = Guest(HTTP_HOST="elsewhere.example.org")
    forgetful.post("/accounts/password/reset/", {"email": "ZOE@example.org"})
    form = forgetful.get(link_in(mail[1]))["Location"]
    forgetful.post(form, {"password1": "another good one", "password2": "another good one"})
    sign_in(forgetful, "zoe@example.org", "another good one")
    assert forgetful.me["name"] == "Zoë O'Neil"
    assert member.me is None


def test_a_broken_mail_server_does_not_break_sign_up(sign_up, mail, monkeypatch):
    def fail(*args, **kwargs):
        raise ConnectionRefusedError

    monkeypatch.setattr("django.core.mail.EmailMessage.send", fail)
    member = Guest()
    assert "could not send the mail" in sign_up(member, "Ann", "a@example.org", follow=True).text
    assert member.me["guest"] is False


def test_deleting_an_account_takes_its_password(sign_up):
    member = Guest()
    sign_up(member, "Ann")
    assert "not your password" in member.post("/accounts/delete/", {"password": "wrong"}).text
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert member.me is None
    assert not User.objects.exists()
    assert Player.objects.get().name == ""


def member_at_server(visit, name):
    visitor = visit(name)
    response = visitor.submit(
        "/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD
    )
    assert response.status_code == 302
    return visitor


def test_a_guest_who_signs_in_loses_no_running_game(visit):
    member, guest, other = member_at_server(visit, "Returning"), visit("G"), visit("Other")
    sockets = start(guest, other, house_rules=["quick"])
    state = step(sockets)
    guest.submit("/accounts/login/", login="Returning", password=PASSWORD)
    old = next(socket for socket in sockets if socket.visitor is guest)
    assert old.next("error")["code"] == "session_expired"

    guest.id = member.id
    sockets = [guest.watch(state["code"]), other.watch(state["code"])]
    assert (sockets[0].seat["name"], sockets[0].state["seq"]) == ("Returning", 1)
    assert play(sockets)["status"] == "over"

    seats = other.get(f"games/{state['game']}")["seats"]
    assert {seat["player"]: seat["name"] for seat in seats} == {
        member.id: "Returning",
        other.id: "Other",
    }
    for path in (f"/games/{state['game']}/", "/me/games/"):
        assert "Returning" in other.http.get(path).text


def test_a_game_that_ended_before_signing_in_keeps_the_guests_name(visit):
    member_at_server(visit, "Later")
    guest = visit("Earlier")
    sockets = start(guest, visit("Other"))
    sockets[0].send("resign")
    game = sockets[0].status("over")["game"]
    guest.submit("/accounts/login/", login="Later", password=PASSWORD)
    assert {seat["name"] for seat in guest.get(f"games/{game}")["seats"]} == {"Earlier", "Other"}


def test_signing_out_reaches_that_sessions_sockets_only(visit):
    member, elsewhere = member_at_server(visit, "Leaving"), visit()
    elsewhere.submit("/accounts/login/", login="Leaving", password=PASSWORD)
    here, there = member.socket("lobby"), elsewhere.socket("lobby")
    for socket in (here, there):
        socket.next("lobby")
    member.submit("/accounts/logout/")
    assert here.next("error")["code"] == "session_expired"
    there.sync()


def test_deleting_an_account_leaves_the_others_game_whole(visit):
    member, other = member_at_server(visit, "Vanishing"), visit("Other")
    sockets = start(member, other)
    state = play(sockets, until=lambda state: state["seq"] > 20)
    mine, theirs = sorted(sockets, key=lambda socket: socket.visitor is other)
    mine.send("chat", text="my secret")
    theirs.next("chat")
    assert "my secret" in member.http.get("/accounts/my-data.json").text
    member.submit("/accounts/delete/", password=PASSWORD)

    theirs.status("over")
    record = other.get(f"games/{state['game']}")
    assert {seat["name"]: seat["place"] for seat in record["seats"]} == {
        "Other": 1,
        "Deleted player": 2,
    }
    assert len(record["turns"]) > 10
    again = other.watch(state["code"])
    assert again.next("chat_history")["lines"] == []
    assert "Vanishing" not in str(again.frames)
