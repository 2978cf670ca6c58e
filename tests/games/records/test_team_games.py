"""What becomes of a game in teams. Seats 0 and 2 are partners, as are 1 and 3."""

import pytest

from games.models import Rating
from tests.games.records.test_profiles import profile, totals
from tests.games.records.test_replays import preview
from tests.games.stored import Stored, member


@pytest.fixture
def di(db):
    return member("Di")


@pytest.fixture
def game(ann, bo, cy, di):
    return Stored(ann, bo, cy, di, variant="popular", house_rules=["teams"]).roll()


def test_partners_win_together(game, ann, bo, cy):
    told = preview(ann.get(game.resign(bo).page))
    assert told["title"] == "Ann and Cy won"
    assert told["description"] == "Popular: 1. Ann + Cy · 2. Di + Bo"
    assert totals(profile(bo, ann)) == totals(profile(bo, cy)) == {"popular": (1, 1)}
    assert profile(ann, bo).context["score"] == {"ahead": 1, "behind": 0}
    assert profile(ann, cy).context["score"] == {"ahead": 0, "behind": 0}


def test_a_team_game_is_not_rated(game, ann, bo):
    told = ann.call("get", f"games/{game.resign(bo).key}/ratings")
    assert told["unrated"]["reason"] == "house_rules"
    assert not Rating.objects.exists()


def test_a_partner_who_walked_out_has_no_share_in_the_win(game, ann, bo, cy):
    game.change(game.seats[ann], out="resign").resign(bo)
    assert preview(cy.get(game.page))["title"] == "Cy won"
    assert totals(profile(bo, cy)) == {"popular": (1, 1)}
    mine = ann.get("/me/games/")
    assert totals(mine) == {"popular": (1, 0)}
    assert 'data-place="2"' in mine.text
    assert "Resigned" in mine.text
    assert profile(ann, bo).context["score"] == {"ahead": 0, "behind": 0}


def test_an_abandoned_game_lists_the_team_that_had_left_last(ann, bo, cy):
    game = Stored(ann, bo, cy, "easy", "easy", "hard", variant="popular6", house_rules=["teams"])
    told = preview(ann.get(game.resign(ann).abandon().page))
    assert told["title"] == "This game was abandoned"
    assert told["description"].endswith(" · 3. Pip (Easy) + Ann")
