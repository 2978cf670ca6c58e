import json

import pytest

from games.bots import choose
from games.bots.review import review
from games.rules import Position, replay
from tests.games.playing import TWO_PLAYERS, record_of


def move(roll, origin):
    return {"action": "move", "seat": 0, "roll": roll, "origin": origin}


@pytest.fixture(scope="module")
def turns():
    return record_of(TWO_PLAYERS, levels={0: "hard", 2: "easy"})["turns"]


@pytest.fixture(scope="module")
def reviewed(turns):
    return json.loads(json.dumps(review(TWO_PLAYERS, turns), allow_nan=False))


def test_the_chances_run_from_about_even_to_the_result(turns, reviewed):
    chances, places = reviewed["chances"], replay(TWO_PLAYERS, turns)[-1].places
    assert len(chances) == len(turns) + 1
    assert chances[0] == pytest.approx([0.5, 0, 0.5, 0], abs=0.05)
    assert chances[-1] == [places.get(seat) == 1 for seat in range(4)]


def test_hards_choices_cost_nothing_and_random_ones_do(reviewed):
    hard, easy = reviewed["seats"]
    assert (hard["cost"], hard["mistakes"], hard["best_choices"]) == (0, [], hard["choices"])
    assert easy["cost"] > 0
    assert easy["best_choices"] < easy["choices"]


def test_what_the_dice_give_one_player_they_take_from_the_other(reviewed):
    red, yellow = reviewed["seats"]
    assert red["luck"] == pytest.approx(-yellow["luck"], abs=1e-3)


def test_the_three_costliest_moves_come_with_hards_choice(turns, reviewed):
    mistakes = reviewed["mistakes"]
    costs = [mistake["cost"] for mistake in mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for mistake in mistakes:
        turn = turns[mistake["turn"] - 1]
        assert (mistake["roll"], mistake["played"]["origin"]) == (turn["roll"], turn["origin"])
        assert (
            mistake["better"] == choose(Position.parse(mistake["position"]), turn["roll"])._asdict()
        )


def test_a_mistake_says_why_and_holds_every_move_that_there_was():
    start = Position.parse("classic x,2,9,20/-/x,49,56,56/- r 0")
    (mistake,) = review(start, [move(3, 2)])["mistakes"]
    assert mistake["reasons"][0] == {"code": "captures", "seat": 2}
    played, other, best = mistake["moves"]
    assert [each["position"] for each in mistake["moves"]] == [
        str(after) for _, after in start.outcomes(3)
    ]
    assert (played["cost"], played["good"]) == (mistake["cost"], False)
    assert (best["origin"], best["cost"], best["good"]) == (20, 0, True)
    assert played["reasons"] == best["reasons"] == mistake["reasons"]
    assert other["cost"] > 0
    assert other["reasons"][0]["code"] == "captures"


def test_the_one_roll_that_captures_is_lucky_and_wasting_it_is_costly():
    start = Position.parse("classic x,x,2,20/-/x,49,56,56/- r 0")
    taken, wasted, missed = (
        review(start, [turn])["seats"][0] for turn in (move(3, 20), move(3, 2), move(5, 20))
    )
    assert taken["luck"] == wasted["luck"] > 0 > missed["luck"]
    assert wasted["cost"] > taken["cost"] == 0


def test_once_the_winner_is_known_the_rest_of_a_game_for_places_does_not_count():
    start = Position.start("twist5", 4, ["quick", "places"])
    turns = record_of(start)["turns"]
    won_at = next(n for n, each in enumerate(replay(start, turns), start=1) if each.places)
    whole = review(start, turns)
    assert whole["seats"] == review(start, turns[:won_at])["seats"]
    assert all(sorted(chances) == [0, 0, 0, 1] for chances in whole["chances"][won_at:])


def test_a_seat_that_leaves_has_no_chance_and_abandoning_changes_nothing():
    turns = [{"action": "resign", "seat": 1, "roll": None}, {"action": "abandoned", "roll": None}]
    reviewed = review(Position.start("twist7", 3), turns)
    _, resigned, abandoned = reviewed["chances"]
    assert resigned[1] == 0
    assert abandoned == resigned
    assert (reviewed["mistakes"], reviewed["won"]) == ([], None)


@pytest.mark.parametrize(
    "start",
    [TWO_PLAYERS, Position.start("twist5", 4, ["places"]), Position.start("twist7", 3, ["quick"])],
    ids=str,
)
def test_each_account_leads_from_the_start_to_the_result(start):
    turns = record_of(start)["turns"]
    reviewed, places = review(start, turns), replay(start, turns)[-1].places
    for seat in reviewed["seats"]:
        *parts, end = seat["account"].values()
        assert sum(parts) == pytest.approx(end, abs=1e-3)
        assert (end, seat["account"]["departures"]) == (places[seat["seat"]] == 1, 0)
    for cause in ("dice", "moves"):
        total = sum(seat["account"][cause] for seat in reviewed["seats"])
        assert total == pytest.approx(0, abs=1e-3)


def test_one_players_mistakes_are_the_others_gain(reviewed):
    hard, easy = reviewed["seats"]
    assert hard["account"]["moves"] == pytest.approx(easy["cost"], abs=1e-3)


def test_the_win_is_put_down_to_what_gave_the_winner_most():
    causes = set()
    for seed in range(8):
        game = record_of(TWO_PLAYERS, levels={0: "hard", 2: "easy"}, seeds=[str(seed)])
        reviewed = review(TWO_PLAYERS, game["turns"])
        (winner,) = (seat for seat in reviewed["seats"] if seat["account"]["end"])
        by = "dice" if winner["account"]["dice"] > winner["account"]["moves"] else "moves"
        assert reviewed["won"] == {"seat": winner["seat"], "seats": [winner["seat"]], "by": by}
        causes.add(by)
    assert causes == {"dice", "moves"}


def test_a_resignation_is_neither_luck_nor_skill(turns):
    reviewed = review(TWO_PLAYERS, [*turns[:4], {"action": "resign", "seat": 0, "roll": None}])
    assert reviewed["won"] == {"seat": 2, "seats": [2], "by": "departures"}
    before = reviewed["chances"][-2][0]
    assert reviewed["seats"][0]["account"]["departures"] == pytest.approx(-before, abs=1e-3)
