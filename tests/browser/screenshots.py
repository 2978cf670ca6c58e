"""Photographs every screen into test-results/, to be looked at. Not a part of the suite.

Run `pytest tests/browser/screenshots.py -s`, with `-k ar-EG` for one language. It prints the texts
that don't fit their boxes, other than players' names.
"""

from functools import partial

import pytest

from tests.browser import tour
from tests.browser.conftest import DESKTOP, PHONE
from tests.servers import ROOT

LOCALES = ["de-DE", "fr-FR", "pt-BR", "tr-TR", "hi-IN", "bn-BD", "ar-EG", "ur-PK"]
SIDEWAYS = {"width": PHONE["height"], "height": PHONE["width"]}
CUT_OFF = """() => [...document.querySelectorAll("body *:not(svg *, .sr-only, .sr-only *)")]
    .filter((part) => part.clientWidth > 9 && part.scrollWidth > part.clientWidth + 2)
    .filter((part) => !part.closest(".name"))
    .filter((part) => [...part.childNodes].some((node) => node.data?.trim()))
    .map((part) => part.textContent.trim().slice(0, 40))"""


@pytest.fixture(scope="module")
def site(start_module_server, tmp_path_factory, locale):
    return tour.start_site(start_module_server, tmp_path_factory.mktemp("mails"))


@pytest.fixture(scope="module", params=LOCALES)
def locale(request):
    return request.param


def photograph(page, folder, name):
    sizes = {"sideways": SIDEWAYS} if page.locator(".game").count() else {}
    whole = not page.locator(":modal").count()
    for device, size in {**sizes, "desktop": DESKTOP, "phone": PHONE}.items():
        page.set_viewport_size(size)
        if texts := page.evaluate(CUT_OFF):
            print(f"Cut off in {folder.name} {device} {name}: {texts}")
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            page.screenshot(path=folder / f"{device}-{theme}" / f"{name}.png", full_page=whole)


@pytest.mark.parametrize("leg", tour.LEGS)
def test_photograph(browse, visit, site, locale, leg):
    browse = partial(browse, at=site, phone=True, locale=locale, reduced_motion="reduce")
    for name, page in leg(browse, partial(visit, at=site), site):
        photograph(page, ROOT / "test-results" / locale, name)
