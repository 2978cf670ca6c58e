"""Each diagram's claims, its drawing and its caption, held against the engine."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string

from games.catalogue import FAMILIES
from games.rules import Position
from ludo_site.help.diagrams import DIAGRAMS, Arrow

COLOURS = ["red", "green", "yellow", "blue"]
each_diagram = pytest.mark.parametrize("name", DIAGRAMS)


def what_happens(position, roll, origin):
    for obstacle in position.obstacles(roll):
        if obstacle.origin == origin:
            retries = not position.moves(roll) and position.again(roll, None) == "tries"
            return Arrow(origin, obstacle.reason, then="retries" if retries else "")
    (move,) = (move for move in position.moves(roll) if move.origin == origin)
    after = position.play(roll, move)
    then = ""
    if after.ranking[position.turn] == 1:
        then = "wins" if after.turn is None else "finishes"
    elif position.breaks_stalemate(roll, move):
        then = "unlocks"
    return Arrow(origin, "", move.captures, position.again(roll, move), then)


@each_diagram
def test_the_engine_does_what_the_arrows_say(name):
    diagram = DIAGRAMS[name]
    position = Position.parse(diagram.position)
    assert position.variant.startswith(name.partition("-")[0])
    for arrow in diagram.arrows:
        assert what_happens(position, diagram.roll, arrow.origin) == arrow
    if not diagram.arrows and name != "twist-lanes":
        seats = len(position.pieces)
        assert position == Position.start(position.variant, seats, position.house_rules)


@pytest.mark.parametrize(
    "name", [name for name, d in DIAGRAMS.items() if "rules=" in d.position and d.arrows]
)
def test_a_house_rules_diagram_shows_what_would_not_happen_without_it(name):
    diagram = DIAGRAMS[name]
    plain = Position.parse(diagram.position.partition(" rules=")[0])
    (arrow,) = diagram.arrows
    assert what_happens(plain, diagram.roll, arrow.origin) != arrow


@each_diagram
def test_the_drawing_is_of_that_position(name):
    diagram = DIAGRAMS[name]
    position = Position.parse(diagram.position)
    drawing = ElementTree.fromstring(render_to_string(f"help/diagrams/{name}.svg"))

    def parts(kind):
        return [part for part in drawing.iter() if kind in part.get("class", "").split()]

    drawn = Counter((int(p.get("data-colour")), int(p.get("data-step"))) for p in parts("piece"))
    pieces = Counter((seat, step) for seat, own in enumerate(position.pieces) for step in own)
    assert drawn <= pieces if diagram.crop else drawn == pieces
    assert len(parts("mark")) == len(diagram.arrows)
    assert len(parts("mark-blocked")) == sum(bool(arrow.stopped) for arrow in diagram.arrows)
    for arrow in diagram.arrows:
        assert (position.turn, arrow.origin) in drawn
        assert arrow.captures in {None, *(seat for seat, _ in drawn)}


def test_every_diagram_is_shown_once_under_a_caption_that_fits_it(client, db):
    pages = "".join(client.get(f"/rules/{family}/").text for family in FAMILIES)
    figures = re.findall(r'data-diagram="([\w-]+)".*?<span>(.*?)</span></figcaption>', pages, re.S)
    assert sorted(name for name, _ in figures) == sorted(DIAGRAMS)
    for name, caption in figures:
        diagram = DIAGRAMS[name]
        for roll in re.findall(r"(?:rolls|[Ww]ith|play|even) an? (\d)", caption):
            assert int(roll) == diagram.roll, name
        victims = [COLOURS[a.captures] for a in diagram.arrows if a.captures is not None]
        assert re.findall(r"captures (\w+)", caption) == victims, name
        assert ("wins" in caption) == any(arrow.then == "wins" for arrow in diagram.arrows), name
        if "rolls again" in caption:
            assert all(arrow.again for arrow in diagram.arrows), name


@pytest.mark.parametrize("name", ["german-clear-start", "german-must-enter", "german-no-duty"])
def test_a_duty_is_shown_with_the_only_move_that_it_leaves(name):
    diagram = DIAGRAMS[name]
    moves = Position.parse(diagram.position).moves(diagram.roll)
    assert [move.origin for move in moves] == [a.origin for a in diagram.arrows if not a.stopped]
