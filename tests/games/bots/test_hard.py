import numpy as np
import pytest

from games.bots import choose, network
from games.bots.arena import Match, interval
from games.bots.network import trained, trained_for
from games.bots.review import review
from games.rules import VARIANTS, Move, Position
from tests.games.playing import every_rule_set, record_of


def chances(text):
    position = Position.parse(text)
    return trained(position.variant).chances([position])[0]


def test_hard_captures_a_piece_that_is_nearly_home():
    position = Position.parse("classic x,x,2,20/-/x,49,56,56/- r 0")
    assert choose(position, 3, "hard") == Move(20, 23, captures=2)


@pytest.mark.parametrize("house_rules", ["quick", "quick,places"])
def test_hard_takes_a_win_over_a_capture(house_rules):
    position = Position.parse(f"classic x,20,53,56/x,x,x,0/x,x,49,56/- r 0 rules={house_rules}")
    assert choose(position, 3, "hard") == Move(53, 56)


def test_chances_are_shared_among_the_seats_still_playing():
    red, green, yellow, blue = chances("classic 50,53,56,56/-/x,x,x,3/x,x,x,9 r 0 places=g4")
    assert green == 0
    assert red > 0.9
    assert red + yellow + blue == pytest.approx(1)


def test_chances_turn_with_the_board():
    as_red = chances("twist7 x,x,3,30/x,x,x,5/x,0,9,14/x,x,x,x r ry")
    as_green = chances("twist7 x,x,x,x/x,x,3,30/x,x,x,5/x,0,9,14 g gb")
    assert as_green == pytest.approx(np.roll(as_red, 1), abs=1e-5)


@pytest.mark.parametrize("variant", VARIANTS)
def test_hard_is_clearly_better_than_easy(variant):
    match = Match(Position.start(variant, 2), "hard", "easy", seed=7)
    wins = sum(match.play(120))
    assert interval(wins, 120)[0] > 0.5


def test_every_game_has_weights():
    for variant, house_rules in every_rule_set():
        assert trained_for(Position.start(variant, 4, house_rules).rules), (variant, house_rules)


def test_partners_have_their_teams_chance():
    position = Position.parse("popular 56,56/x,3/50,56/x,x r 0 rules=two_pieces,teams")
    red, green, yellow, blue = trained_for(position.rules).chances([position])[0]
    assert red == yellow > 0.9
    assert green == blue == pytest.approx(1 - red)


@pytest.mark.parametrize("weights", ["missing", "of a later version"])
def test_without_usable_weights_hard_is_medium_and_reviews_still_work(weights, monkeypatch):
    later = network.Network([], [], version=99)
    load = (lambda name: trained("no such game")) if weights == "missing" else (lambda name: later)
    monkeypatch.setattr(network, "trained", load)
    trained_for.cache_clear()
    try:
        position = Position.parse("classic x,x,x,24/-/x,x,x,4/- r 0")
        assert choose(position, 6, "hard") == choose(position, 6, "medium")
        start = Position.start("german", 2, ["two_pieces"])
        chances = review(start, record_of(start)["turns"])["chances"]
    finally:
        trained_for.cache_clear()
    assert chances[5] == [0.5, 0, 0.5, 0]
    assert sorted(chances[-1]) == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("variant", "players", "house_rules", "games"),
    [
        *((variant, 2, [], 150) for variant in VARIANTS),
        *((variant, 4, ["teams"], 40) for variant in ("classic", "popular", "popular6", "german")),
        ("classic", 2, ["all_in_yard", "three_tries"], 100),
    ],
    ids=str,
)
def test_hard_wins_more_than_half_against_medium(variant, players, house_rules, games):
    match = Match(Position.start(variant, players, house_rules), "hard", "medium", seed=7)
    assert sum(match.play(games)) > games / 2
