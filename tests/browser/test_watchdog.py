import re

import pytest
from playwright.sync_api import expect

from tests.browser.finding import go

REPORTS = "**/api/v1/browser-errors"
# Thrown from the site's own script, which is all that the watchdog reports.
FAULTS = """
    window.fail = (text) => new Promise((done) => {
        setTimeout(() => { throw new Error(text); });
        setTimeout(done);
    });
    window.reject = (text) => { Promise.reject(new Error(text)); };
"""


@pytest.mark.parametrize("blocked", ["pages/home", "site/dom"])
def test_a_blocked_script_is_explained_and_reported(browse, blocked):
    page = browse()
    page.route(f"**/js/{blocked}.*", lambda route: route.abort())
    with page.expect_response(REPORTS) as answer:
        page.goto("/")
    expect(page.locator("#script-failed")).to_be_visible()
    expect(page.locator("#script-failed")).to_contain_text("script blocker")
    report = answer.value.request.post_data_json
    assert (answer.value.status, report["kind"], report["page"]) == (204, "script", "/")


def test_with_every_script_blocked_the_table_says_so_and_does_not_seem_to_load(browse):
    page = browse("Åse")
    page.route("**/static/js/**", lambda route: route.abort())
    page.goto(f"/t/{page.visitor.open_table(players=2, private=True)}/")
    expect(page.locator("#script-failed")).to_be_visible()
    expect(page.locator(".table-loading")).to_be_hidden()
    expect(page.locator("#old-browser")).to_be_hidden()


def test_a_script_that_cannot_be_read_is_explained(browse):
    page = browse()
    page.route("**/js/site/dom.*", lambda r: r.fulfill(body="?", content_type="text/javascript"))
    page.goto("/")
    expect(page.locator("#script-failed")).to_be_visible()
    page.problems.clear()


def test_an_old_browser_is_told_that_and_nothing_else(browse):
    page = browse()
    page.add_init_script("CSS.supports = () => false")
    page.route("**/js/pages/home.*", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_role("alert").filter(has_text="browser")).to_have_text(
        [re.compile("too old.*Safari 16.2, Chrome 111 or Firefox 115")]
    )


def test_uncaught_errors_are_reported_once_each_cut_short_and_five_at_most(browse):
    page, sent = browse(), []
    page.route(
        "**/pages/plain.*",
        lambda r: r.fulfill(body=r.fetch().text() + FAULTS, content_type="text/javascript"),
    )
    page.on("request", lambda r: r.method == "POST" and sent.append(r))
    go(page, "/faq/").wait_for_function("() => window.fail")
    expect(page.locator("#script-failed")).to_be_hidden()
    with page.expect_response(REPORTS):
        page.evaluate("reject('broken promise')")
    for text in ("a", "a", "ह" * 9000, "b", "c", "d", "e"):
        page.evaluate("(text) => fail(text)", text)
    with page.expect_request("**/last"):
        page.evaluate("fetch('/last')")

    messages = [request.post_data_json["message"] for request in sent]
    assert [message.split(": ")[-1][0] for message in messages] == ["b", "a", "ह", "b", "c"]
    assert len(messages[2]) == 500
    assert [request.response().status for request in sent] == [204] * 5
    page.problems.clear()


def test_without_javascript_the_rules_can_be_read_in_any_language(browse):
    page = browse(java_script_enabled=False, phone=True)
    page.goto("/rules/classic/")
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.locator("#script-failed")).to_be_hidden()
    page.locator(".language-switcher summary").click()
    page.get_by_role("button", name="العربية").click()
    page.wait_for_url("/ar/rules/classic/")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#blockades .board")).to_be_visible()
