"""What becomes of a table whose game has been carried on offline."""

from games.models import Game
from lobby.models import Table
from tests.guests import Guest


def under_way(scene, *guests, **options):
    """A started table, and the route that takes its game offline."""
    table = scene(*guests, **options)
    table.start()
    return table, f"games/{table.frame['game']}/carry-on"


def test_the_game_and_its_table_go_and_cost_nothing(scene, ann):
    table, route = under_way(scene, ann, computers=["easy"])
    table.act()  # It was on its way as the line dropped.
    ann.call("post", route, seq=0)
    assert not Game.objects.exists()
    assert not Table.objects.exists()
    assert not ann.player.history.exists()
    assert not ann.player.careers.exists()
    assert ann.call("get", "me/tables")["tables"] == []
    assert ann.refusal("post", route, seq=0) == "not_found"


def test_a_game_that_was_played_on_from_another_device_stays(scene, ann):
    table, route = under_way(scene, ann, local_names=["Bo"], players=2)
    table.act()
    table.act()
    ann.call("post", route, seq=0)
    assert (table.view.status, table.view.head.seq) == ("playing", 2)


def test_a_result_stands(scene, ann):
    table, route = under_way(scene, ann, computers=["easy"])
    table.send(ann, "resign")
    assert ann.refusal("post", route, seq=0) == "game_over"
    assert table.view.status == "over"
    assert ann.player.history.count() == 1


def test_it_is_no_way_out_of_a_game_with_others_or_into_theirs(scene, ann, bo, cy):
    table, route = under_way(scene, ann, bo)
    assert ann.refusal("post", route, seq=0) == "not_now"
    assert cy.refusal("post", route, seq=0) == "not_seated"
    assert Guest().refusal("post", route, seq=0) == "not_seated"
    assert ann.refusal("post", route, seq=-1) == "bad_request"
    assert table.view.status == "playing"
