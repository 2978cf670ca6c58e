"""Profiles, game lists and the leaderboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import press_button

STORE = """
from games.models import Rating
from tests.games.stored import member, win
dear, other = member("Profile Dear"), member("Profile Other")
print(dear.id, win(dear, other).key)
Rating.objects.filter(player__in=[dear.id, other.id]).update(listed=True)
"""
DIGITS_FROM_THE_RIGHT = """(time) => {
  const text = time.firstChild, range = new Range();
  return [...text.data.matchAll(/\\d+/g)].map(({ index }) => {
    range.setStart(text, index);
    range.setEnd(text, index + 1);
    return -range.getBoundingClientRect().left;
  });
}"""


@pytest.fixture(scope="module")
def played(server):
    """A member's id, and their one rated game."""
    return server.manage("shell", "-v0", "-c", STORE).split()


def test_a_favourite_has_a_heart_wherever_they_are_named(browse, played):
    (dear, game), page = played, browse("Fan")
    hearts = page.get_by_role("main").get_by_role("img", name="Favourite")
    page.goto(f"/players/{dear}/")
    press_button(page, "Challenge and more")
    expect(hearts).to_have_count(0)
    page.get_by_role("dialog").get_by_text("Favourite", exact=True).click()
    expect(page.locator("h1 .heart")).to_be_visible()
    for path, count in ((f"/players/{dear}/", 2), ("/leaderboard/", 1), (f"/games/{game}/", 1)):
        page.goto(path)
        expect(hearts.locator("..")).to_have_text(["Profile Dear"] * count)


def test_arabic_dates_under_the_rating_chart_read_from_the_right(browse, played):
    page = browse(locale="ar")
    page.goto(f"/players/{played[0]}/")
    expect(page.locator("html")).to_have_attribute("data-started", "1")
    for time in (page.locator(".curve time").first, page.locator(".curve time").last):
        day, month, year = time.evaluate(DIGITS_FROM_THE_RIGHT)
        assert day < month < year
