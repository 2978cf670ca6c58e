"""The table that the front page offers."""

from tests.guests import Guest


def offered(visitor):
    table = visitor.call("get", "me/tables")["suggested"]
    return table and table["code"]


def test_the_table_that_is_closest_to_starting_is_offered_to_those_not_at_it(scene, ann, bo, cy):
    assert offered(Guest()) is None
    roomy, nearly_full = scene(ann, players=4), scene(bo, players=2)
    scene(cy, players=3)
    assert offered(Guest()) == nearly_full.code
    cy.call("put", f"players/{bo.id}/block")
    assert offered(bo) == offered(cy) == roomy.code


def test_no_table_is_offered_that_is_private_hurried_or_unattended(scene, ann, bo, cy):
    scene(ann, players=2, private=True)
    scene(bo, players=2, turn_seconds=5)
    table = scene(cy, players=2)
    assert offered(Guest()) == table.code
    table.disconnect(cy)
    assert offered(Guest()) is None
