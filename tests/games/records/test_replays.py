import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import msgspec
import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test import AsyncClient

from games import api, verify
from games.models import Review
from games.records import reviews
from tests.games.playing import SERVER_SEED
from tests.games.stored import Stored, win
from tests.guests import Guest


def preview(page):
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page.text)
    return {name: unescape(content) for name, content in tags}


@pytest.fixture
def computations(monkeypatch):
    """For each review that is worked out, the event loop of its thread."""
    loops, review = [], reviews.review

    def watched(*arguments):
        loops.append(asyncio._get_running_loop())
        return review(*arguments)

    monkeypatch.setattr(reviews, "review", watched)
    return loops


def test_a_link_preview_has_the_players_and_the_result(ann, settings):
    game = win(Guest('"><b>Bo'), ann, "hard", variant="twist5")
    page = Guest().get(game.page)
    told = preview(page)
    assert told["title"] == '"><b>Bo won'
    assert told["description"] == 'Twist 5×5: 1. "><b>Bo · 2. Ann · 3. Hoot (Hard)'
    assert told["url"] == f"http://testserver{game.page}"
    assert told["image"].startswith("http://testserver/")
    assert "<b>Bo" not in page.text
    assert "noindex" not in page.text


def test_an_abandoned_game_has_no_winner(ann, bo, cy):
    told = preview(ann.get(Stored(ann, bo, cy).resign(ann).abandon().page))
    assert told["title"] == "This game was abandoned"
    assert told["description"] == "Classic: Bo · Cy · 3. Ann"


def test_a_seat_is_shown_in_the_colour_that_was_picked(ann, bo):
    page = ann.get(Stored(ann, bo).change(0, colour="purple").resign(bo).page)
    marks = re.findall(r'data-colour="(\d)" role="img" aria-label="(\w+)"', page.text)
    assert marks == [("5", "Purple"), ("2", "Yellow")]
    assert [seat["colour"] for seat in page.context["replay_boot"]["seats"]] == ["purple", "yellow"]


@pytest.mark.parametrize(("colour", "label"), [("", None), ("purple", "colour")])
def test_purple_was_just_a_name_before_it_was_a_colour(ann, colour, label):
    game = Stored(ann, ann).change(0, local_name="Purple", colour=colour)
    assert ann.call("get", f"games/{game.key}")["seats"][0]["label"] == label


def test_namesakes_are_told_apart(ann):
    told = preview(ann.get(win(Guest("Di"), Guest("di")).page))
    assert told["description"] == "Classic: 1. Di · 2. di 2"


def test_a_private_game_opens_by_its_link_and_by_nothing_else(ann, bo):
    game, stranger = win(ann, bo, public=False), Guest("Cy")
    page = stranger.get(game.page)
    assert preview(page)["title"] == "Ann won"
    assert '<meta name="robots" content="noindex">' in page.text
    assert page["Referrer-Policy"] == "same-origin"
    for key in (game.game.pk, game.key[:-1], game.key.swapcase(), "é", "%00"):
        assert stranger.get(f"/games/{key}/").status_code == 404
        for route in ("", "/replay", "/review"):
            assert stranger.refusal("get", f"games/{key}{route}") == "not_found"
    for path in ("/", "/lobby/", "/leaderboard/", "/me/games/", f"/players/{ann.id}/"):
        assert game.key not in stranger.get(path).text


def test_a_running_game_gives_away_no_seed_replay_or_review(ann, bo, computations):
    game = Stored(ann, bo).play(20)
    assert "still being played" in ann.get(game.page).text
    assert SERVER_SEED not in ann.get(game.page).text + ann.api("get", f"games/{game.key}").text
    for route in ("replay", "review"):
        assert ann.refusal("get", f"games/{game.key}/{route}") == "not_now"
    assert not computations


def test_the_record_the_replay_and_the_review_tell_of_the_same_turns(ann, bo):
    game = Stored(ann, bo, "easy", variant="twist5").play(41).resign(bo).play()
    record, replay, review = (
        ann.call("get", f"games/{game.key}{route}") for route in ("", "/replay", "/review")
    )
    verify.verify(msgspec.convert(record, verify.Record))
    positions = [record["start"], *record["positions"]]
    assert [moment["position"] for moment in replay["moments"]] == positions
    assert len(review["chances"]) == len(positions)
    assert len(review["mistakes"]) == 3
    for mistake in review["mistakes"]:
        assert mistake["position"] == positions[mistake["turn"] - 1]
        assert mistake["played"]["origin"] == replay["moments"][mistake["turn"]]["last"]["origin"]


@pytest.mark.parametrize(
    ("variant", "computers", "house_rules"),
    [("german", 0, ["three_tries"]), ("popular6", 4, ["two_pieces", "teams"])],
)
def test_a_game_stopped_early_verifies_and_is_reviewed_to_its_end(
    ann, bo, variant, computers, house_rules
):
    game = Stored(ann, bo, *["easy"] * computers, variant=variant, house_rules=house_rules)
    game.play(100).call()
    record, replay, review = (
        ann.call("get", f"games/{game.key}{route}") for route in ("", "/replay", "/review")
    )
    verify.verify(msgspec.convert(record, verify.Record))
    assert replay["moments"][-1]["last"]["action"] == "called"
    assert len(review["chances"]) == len(replay["moments"])
    assert review["won"]["seats"] == [s["seat"] for s in record["seats"] if s["place"] == 1]


def test_a_review_is_computed_once_and_off_the_event_loop(transactional_db, computations):
    game = Stored(Guest("Ann"), "easy", variant="twist5").play()
    assert not computations

    def fetch(_):
        try:
            return async_to_sync(AsyncClient().get)(f"/api/v1/games/{game.key}/review").json()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as players:
        answers = list(players.map(fetch, range(8)))
    assert answers == [Review.objects.get().findings] * 8
    assert computations == [None]


def test_a_review_by_an_older_method_is_worked_out_again_once(ann, bo, computations):
    game = win(ann, bo)
    Review.objects.create(game=game.game, findings={"seats": []})
    for _ in range(2):
        assert ann.call("get", f"games/{game.key}/review")["won"]["seat"] == 0
    assert len(computations) == 1


def test_an_endless_game_is_refused_before_it_is_read(ann, bo, computations, monkeypatch):
    game = win(ann, bo)
    monkeypatch.setattr(api, "LONGEST_REPLAY", game.head.seq - 1)
    monkeypatch.setattr(api, "LONGEST_RECORD", game.head.seq)
    for route in ("replay", "review"):
        assert ann.refusal("get", f"games/{game.key}/{route}") == "too_large"
    assert not computations
    assert ann.call("get", f"games/{game.key}")["status"] == "over"
    monkeypatch.setattr(api, "LONGEST_RECORD", game.head.seq - 1)
    assert ann.refusal("get", f"games/{game.key}") == "too_large"
