"""Every route of the admin, as a visitor, a guest, a member and staff."""

import re
from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.urls import URLResolver, reverse
from django.utils import timezone

from accounts.beta import codes
from accounts.models import Admission, Player
from games.models import Game
from lobby import chat
from lobby.models import Table, Tournament
from ludo_site.models import Notice
from ludo_site.pages import browser_errors
from ludo_site.staff.base import audit_trail
from tests.guests import Guest

MARKUP = "<i>x</i>"


@pytest.fixture
def busy(scene, staff, bo):
    """A site with one of everything, and markup wherever someone can type."""
    ann = Guest(MARKUP)
    table = scene(ann, bo, turn_seconds=None)
    table.start()
    table.act()
    chat.say(table.code, ann.who, MARKUP, None)
    bo.call("post", f"players/{ann.id}/report", reason="abuse", details=MARKUP, table=table.code)
    Admission.objects.create(code=codes.make(label=MARKUP)[0], player=ann.player)
    ann.call("post", "feedback", text=MARKUP, position=MARKUP)
    browser_errors.store(browser_errors.Report("error", MARKUP, MARKUP, MARKUP), MARKUP)
    cup = ann.call("post", "tournaments", name=MARKUP, rounds=1, options={"minutes": 5})
    ann.call("post", f"tournaments/{cup['code']}/join")
    Notice.objects.create(text=MARKUP, expires=timezone.now() + timedelta(hours=1))
    audit_trail.record(staff.user, ann.player, MARKUP)
    return table


def routes(patterns):
    for entry in patterns:
        yield from routes(entry.url_patterns) if isinstance(entry, URLResolver) else [entry]


def every_url():
    rows = {f"{m._meta.app_label}_{m._meta.model_name}": m for m in admin.site._registry}
    for route in routes(admin.site.get_urls()):
        if route.name is None:  # Django's redirects and its catch-all
            continue
        model = next((m for name, m in rows.items() if route.name.startswith(name)), Player)
        row = model.objects.order_by("pk").last()
        values = {
            **dict.fromkeys(["pk", "object_id"], row.pk),
            "name": "twist",
            "app_label": "games",
            "content_type_id": ContentType.objects.get_for_model(model).pk,
        }
        wanted = {name: values[name] for name in route.pattern.regex.groupindex}
        yield reverse(f"admin:{route.name}", kwargs=wanted)


@pytest.mark.parametrize("who", ["visitor", "guest", "member"])
def test_nobody_but_the_staff_gets_in(busy, member, who):
    client = {"visitor": Guest, "guest": lambda: Guest("Gus"), "member": lambda: member("Mo")}[
        who
    ]()
    urls = [*every_url(), "/admin/nothing/", "/admin/accounts/player/1/"]
    assert len(urls) > 60
    for url in urls:
        for send in (client.get, client.post):
            response = send(url)
            if url != "/admin/login/":
                assert response.status_code == 302, url
                assert re.match(r"/admin/(login/\?next=.*)?$", response.url), url
            elif who == "member":
                assert response.status_code == 403
            else:
                assert response.url.startswith("/accounts/login/?next=")
    assert LogEntry.objects.count() == 1


def test_the_staff_see_every_page_with_text_as_text_and_no_seed(busy, staff):
    seeds = [Game.objects.get().server_seed, Table.objects.get().server_seed]
    seeds.append(Tournament.objects.get().seed)
    named = f"/admin/accounts/player/{Player.objects.get(name=MARKUP).pk}"
    shown = {}
    for url in [*every_url(), f"{named}/change/", f"{named}/ban/"]:
        if url == "/admin/logout/":
            continue
        response = staff.get(url, follow=True, headers={"Accept-Language": "ar"})
        page = shown[url] = response.content.decode()
        if re.search(r"/(add|delete|autocomplete)/$", url):
            assert response.status_code in (200, 403), url
        else:
            assert response.status_code == (404 if url.startswith("/admin/r/") else 200), url
        assert not any(seed in page for seed in seeds), url
        if response["Content-Type"].startswith("text/html"):
            assert MARKUP not in page, url
            assert not re.search(r"<style|\sstyle=|<script>", page), url
    assert 'lang="en"' in shown["/admin/"]
    assert shown["/admin/"].count("&lt;i&gt;x&lt;/i&gt;") >= 7
    assert LogEntry.objects.count() == 1


@pytest.mark.parametrize(
    "path",
    [
        "games/game/?server_seed__startswith=a",
        "games/game/?table__server_seed__gt=8",
        "lobby/table/?server_seed__startswith=a",
        "lobby/table/?game__server_seed__gt=8",
        "lobby/tournament/?seed__startswith=a",
        "accounts/player/?user__password__startswith=m",
    ],
)
def test_a_list_cannot_be_filtered_by_a_secret(staff, path):
    assert staff.get(f"/admin/{path}").status_code == 400


def test_moves_results_and_the_log_are_read_only_even_to_a_superuser(busy, boss):
    for model in (Game, Table, Player, LogEntry):
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        pk = model.objects.first().pk
        for path in ("add/", f"{pk}/change/", f"{pk}/delete/"):
            assert boss.post(base + path, {"post": "yes"}).status_code == 403


def test_junk_in_a_query_is_no_fault(busy, staff):
    junk = ["q=%00", "q=" + "9" * 30, "q=%E2%80%8B", "q=%C2%B2", "o=99", "p=x", "player=x"]
    junk += ["player=" + "9" * 30, "kind=x&state=x&variant=%00", "id__gte=x", "handled__exact=x"]
    lists = [url for url in every_url() if re.fullmatch(r"/admin/\w+/\w+/(csv/)?", url)]
    for url in lists:
        for query in junk:
            assert staff.get(f"{url}?{query}").status_code in (200, 302, 400), (url, query)
