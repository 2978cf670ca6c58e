"""The games that the host of the site offers."""

from lobby.models import Table
from tests.own_site import choose

ONLY_TWIST = {"withheld_games": ["classic", "popular", "german"], "default_game": "twist7"}


def variant_at(code):
    return Table.objects.get(code=code).variant


def test_a_withheld_game_is_refused_by_name_however_it_is_asked_for(ann, bo):
    choose(**ONLY_TWIST)
    for path, body, name in (
        ("tables", {"variant": "german"}, "German"),
        ("tables", {"variant": "popular6", "players": 6}, "Popular for six"),
        ("quick-play", {"variant": "classic"}, "Classic"),
        ("tournaments", {"name": "Cup", "rounds": 1, "options": {"variant": "german"}}, "German"),
        ("challenges", {"player": str(bo.id), "options": {"variant": "popular"}}, "Popular"),
    ):
        refusal = ann.api("post", path, **body).json()
        assert refusal["code"] == "not_offered"
        assert refusal["message"].startswith(f"{name} is not offered")


def test_whoever_names_no_game_gets_the_default(ann, bo):
    waiting = bo.open_table(variant="classic", players=2)
    choose(**ONLY_TWIST)
    assert variant_at(ann.open_table(private=True)) == "twist7"
    any_game = ann.call("post", "quick-play", variant=None)["code"]
    assert any_game != waiting
    assert variant_at(any_game) == "twist7"
    assert ann.call("post", "quick-play")["code"] == any_game


def test_the_catalogue_and_the_front_page_show_what_is_on_offer(ann):
    choose(**ONLY_TWIST)
    catalogue = ann.call("get", "catalogue")
    assert catalogue["default_game"] == "twist7"
    offered = {name: game["offered"] for name, game in catalogue["games"].items()}
    assert [name for name in offered if offered[name]] == ["twist5", "twist7"]
    assert offered["classic"] is False
    page = ann.get("/").text
    assert 'href="/rules/twist/"' in page
    assert 'href="/rules/classic/"' not in page


def test_a_running_game_is_finished_and_the_next_must_be_on_offer(scene, ann, bo):
    table = scene(ann, bo, private=True)
    table.start()
    choose(**ONLY_TWIST)
    table.act()
    table.send(bo, "resign")
    assert table.refusal(bo, "rematch", accept=True) == "not_offered"
    assert table.refusal(ann, "reopen") == "not_offered"
    assert table.refusal(ann, "options", variant="german", players=2) == "not_offered"
    table.send(ann, "options", variant="twist5", players=2)
    for guest in (ann, bo):
        table.send(guest, "rematch", accept=True)
    assert (table.view.status, table.view.variant) == ("waiting", "twist5")
