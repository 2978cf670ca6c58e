import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import engines
from tests.chromium import CHROMIUM
from tests.servers import PATIENCE

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1440, "height": 900}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
LIGHT = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"]
# Browsers trust loopback as they do HTTPS. Under this name it is plain HTTP, as on a home network.
HOME_NETWORK = "ludo.test"
HOSTS = f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1"

expect.set_options(timeout=PATIENCE * 500)


@pytest.fixture(scope="session")
def chromium():
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        arguments = [*QUIET, *LIGHT, HOSTS]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)
        yield browser
        browser.close()


@pytest.fixture
def browse(chromium, request):
    """Opens a page in a browser of its own: `browse("Åse")`, or `browse()` for a newcomer.

    `at` is a server, or anything with a `url`. `settings` are the player's, who makes even
    forced moves by hand unless they say otherwise. Other arguments go to Playwright's
    `new_context`. `page.visitor` is the same player as a protocol client.
    Service workers are blocked, unless `service_workers="allow"`.
    An uncaught error or a breach of the Content-Security-Policy fails the test.
    """
    contexts, problems = [], []

    def open_page(name=None, at=None, phone=False, settings=None, **options):
        site = at or request.getfixturevalue("server")
        options = {"viewport": PHONE if phone else DESKTOP, "has_touch": phone, **options}
        options.setdefault("service_workers", "block")
        context = chromium.new_context(base_url=site.url, **options)
        context.set_default_timeout(PATIENCE * 500)
        contexts.append(context)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on(
            "console",
            lambda line: "Content Security Policy" in line.text and problems.append(line.text),
        )
        page = context.new_page()
        page.problems = problems
        if name or settings:
            page.visitor = request.getfixturevalue("visit")(name, at=site)
            page.visitor.call("PATCH", "me/settings", **{"auto_move": False, **(settings or {})})
            page.visitor.lend_cookies(page, site.url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture(params=["webkit", "firefox", "chromium"])
def window(request, site, tmp_path):
    """Each engine in turn, as it comes. The test's module says which `site`."""
    if request.param == "chromium":
        page = request.getfixturevalue("browse")(at=site, service_workers="allow")
        yield engines.Chromium(page)
    else:
        with getattr(engines, request.param)(tmp_path) as window:
            yield window
