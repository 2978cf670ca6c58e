"""To a real OpenID Connect provider and back, under the pages' Content-Security-Policy."""

from playwright.sync_api import expect

from tests.accounts.members.oidc_server import OidcServer
from tests.browser.fingers import double_tap, tap
from tests.browser.test_signing_in import visit_page
from tests.cluster.stores import free_port


def test_a_guest_is_refused_tries_again_and_is_back_in_their_seat(browse, start_server):
    port = free_port()
    with OidcServer() as school:
        site = start_server("--port", str(port), **school.register(f"http://127.0.0.1:{port}"))
        page = browse("Åse", at=site, phone=True)
        # The provider's own page would fetch a style sheet from the internet.
        page.route(lambda url: not url.startswith("http://127.0.0.1:"), lambda call: call.abort())
        table = f"/t/{page.visitor.open_table(private=True)}/"
        button = page.get_by_role("button", name="Sign in with Hill School")

        visit_page(page, f"/accounts/login/?next={table}")
        tap(button)
        page.get_by_role("button", name="Deny").click()
        expect(page.get_by_text("did not sign you in")).to_be_visible()

        visit_page(page, f"/accounts/login/?next={table}")
        double_tap(button)
        page.get_by_placeholder("sub").fill("pupil-7")
        page.get_by_role("button", name="Authorize").click()
        expect(page.get_by_label("Name", exact=True)).to_have_value("Åse")
        double_tap(page.get_by_role("button", name="Sign up"))
        page.wait_for_url(f"**{table}")
        me = page.request.get("/api/v1/me").json()["player"]
        assert (me["id"], me["guest"]) == (page.visitor.id, False)
