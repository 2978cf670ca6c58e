"""Pages that anyone can load do no more work on a big site than on a small one.

Work is counted in steps of SQLite's virtual machine, which no clock or load affects.
"""

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import Player, User
from games.models import Game, Participant, Rating, RatingChange
from games.records import careers, history, profiles, ratings
from tests.games.stored import win
from tests.guests import Guest
from wire import sqlite_statistics

FEW, MANY = 120, 1200


def grow(ann, bo, count):
    """More games between the two, half of them private, and as many more on the leaderboard."""
    games = Game.objects.bulk_create(
        Game(variant="classic", public=bool(n % 2), finished=timezone.now()) for n in range(count)
    )
    seats = Participant.objects.bulk_create(
        Participant(game=game, seat=seat, player_id=who.id, place=place)
        for game in games
        for seat, who, place in ((0, ann, 1), (2, bo, 2))
    )
    careers.add(games)
    rating = Rating.objects.get(player=ann.id)
    RatingChange.objects.bulk_create(
        RatingChange(participant=seat, rating=rating, before=1, after=2) for seat in seats[::2]
    )
    users = User.objects.bulk_create(User(username=game.key) for game in games)
    members = Player.objects.bulk_create(Player(user=u, name_key=u.username) for u in users)
    Rating.objects.bulk_create(
        Rating(player=each, variant="classic", mu=1, sigma=1, points=each.pk, listed=True)
        for each in members
    )


def work(visitor, path):
    """SQLite's steps, or on PostgreSQL the queries."""
    steps = []
    assert visitor.get(path).status_code == 200  # The first visit of a day writes.
    if connection.vendor == "sqlite":
        connection.connection.set_progress_handler(lambda: steps.append(1), 10)
    try:
        with connection.execute_wrapper(lambda run, *query: steps.append(1) or run(*query)):
            visitor.get(path)
    finally:
        if connection.vendor == "sqlite":
            connection.connection.set_progress_handler(None, 0)
    return len(steps)


@pytest.mark.parametrize("analysed", [False, True])
def test_ten_times_the_games_and_members_cost_no_more(ann, bo, cy, monkeypatch, analysed):
    monkeypatch.setattr(history, "SHARED_WITHIN", FEW // 2)
    monkeypatch.setattr(profiles, "GAMES_CHARTED", FEW)
    monkeypatch.setattr(ratings, "LEADERS_LISTED", FEW)
    game, stranger, profile = win(ann, bo), Guest(), f"/players/{ann.id}/"
    visits = {
        "profile": (stranger, profile),
        "profile, for an opponent": (bo, profile),
        "profile, for another member": (cy, profile),
        "second page": (stranger, f"{profile}?page=2"),
        "my games": (ann, "/me/games/"),
        "leaderboard": (ann, "/leaderboard/"),
        "game": (stranger, game.page),
        **{
            f"record{part}": (stranger, f"/api/v1/games/{game.key}{part}")
            for part in ("", "/replay", "/review", "/ratings")
        },
    }
    costs = []
    for more in (FEW, MANY - FEW):
        grow(ann, bo, more)
        if analysed:
            sqlite_statistics.analyse()
        costs.append({name: work(*visit) for name, visit in visits.items()})
    few, many = costs
    assert {name: (few[name], many[name]) for name in few if many[name] > 1.2 * few[name]} == {}
