"""A site by invitation is the site's gate, closed for good, in other words."""

import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils.html import strip_tags

from accounts import gates
from accounts.beta import codes
from accounts.models import Admission
from ludo_site.help.topics import TOPICS
from tests.guests import Guest
from tests.own_site import choose


def seen(response):
    """The words of a page, and of its preview in a chat app."""
    page = re.sub(r"<script.*?</script>", "", response.text, flags=re.DOTALL)
    return strip_tags(page) + " ".join(re.findall(r'property="og:\w+" content="(.*?)"', page))


def test_nothing_that_a_visitor_sees_speaks_of_a_beta_or_a_test(ann, bo):
    table = ann.open_table(variant="twist5")
    choose(invitation_only=True)
    gates.set_closed("twist", True)
    [code] = codes.make(gates=["site"])
    Admission.objects.create(code=code, player=bo.player)
    paths = ["/", "/beta/", "/accounts/", f"/t/{table}/", codes.path(code.code)]
    for visitor in (Guest(), bo):
        for path in [*paths, *(topic.path() for topic in TOPICS.values())]:
            page = visitor.get(path, follow=True)
            assert page.status_code == 200
            assert not re.search(r"(?i)beta|\btest(er|ing|\b)", seen(page)), path
            assert "beta" not in page.request["PATH_INFO"]
    for visitor, path in ((ann, "tables"), (bo, "tables"), (ann, "feedback")):
        refusal = visitor.api("post", path, variant="twist5", text="Hi")
        assert refusal.status_code == 403
        assert "beta" not in refusal.json()["message"]
    assert codes.path(code.code).startswith("/invitation/?code=")


def test_a_code_lets_in_and_the_gate_leads_on_to_where_one_was_going(ann):
    choose(invitation_only=True)
    assert ann.get("/lobby/").url == "/invitation/?next=/lobby/"
    assert ann.get("/beta/?next=%2Flobby%2F").url == "/invitation/?next=%2Flobby%2F"
    Admission.objects.create(code=codes.make()[0], player=ann.player)
    assert ann.get("/invitation/?next=/lobby/").url == "/lobby/"


def test_the_gate_opens_only_by_ending_invitations(ann):
    choose(invitation_only=True)
    with pytest.raises(CommandError, match="by invitation only"):
        call_command("beta", "open", "site", stdout=StringIO())
    assert ann.refusal("post", "tables") == "beta_required"
    choose(invitation_only=False)
    assert ann.open_table()
