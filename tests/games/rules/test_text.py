import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import Position

EXAMPLES = [
    "classic x,x,x,0/-/x,x,3,56/- y 1",
    "twist5 x,x,0,7/x,x,x,x/x,2,9,24/- g ry",
    "classic 56,56,56,56/-/x,x,x,0/- - 0",
    "classic x,x,x,0/-/-/- - 0 places=r1,y2",
    "classic x,x,x,0/-/x,x,x,0/- - 0 abandoned",
    "twist7 48,48/x,0,0,3/x,x,0,7/- y r rules=quick,places places=r1,b4",
    "german x,x,42,43/-/x,x,x,17/- r 0 rules=three_tries tries=1",
    "popular6 x,x/x,5/x,x/x,80/12,82/x,x o 0 rules=two_pieces,teams",
    "popular6 -/x,5/x,x/-/12,82/x,x o 0 rules=two_pieces,teams places=r3,b3",
    "popular 56,56/x,0/56,56/x,0 - 0 rules=two_pieces,teams",
]
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)


@pytest.mark.parametrize("text", EXAMPLES)
def test_text_reads_back_as_written(text):
    assert str(Position.parse(text)) == text


def test_spaces_and_line_ends_do_not_matter():
    assert str(Position.parse(" classic  x,x,x,0/-/x,x,3,56/-\ty 1\r\n")) == EXAMPLES[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "is text"),
        ("", "four fields"),
        ("classic " * 99, "at most 300 characters"),
        ("ludo x,x,x,0/-/x,x,x,0/- r 0", "unknown variant"),
        ("classic x,x,x,0/x,x,x,0 r 0", "four seats"),
        ("classic x,x,x,-1/-/x,x,x,0/- r 0", "red's piece '-1'"),
        ("classic x,x,x,٣/-/x,x,x,0/- r 0", "neither a step nor x"),
        ("classic x,x,x,0/-/x,x,x,57/- r 0", "yellow's step 57 is past the centre"),
        ("classic 0,x,x,x/-/x,x,x,0/- r 0", "ascending order"),
        ("classic x,x,0/-/x,x,x,0/- r 0", "red needs four pieces, not 3"),
        ("classic x,x,x,0/-/x,x,x,0/- rg 0", "the turn is"),
        ("classic x,x,x,0/-/x,x,x,0/- r 3", "sixes in a row"),
        ("twist5 x,x,x,0/-/x,x,x,0/- r yr", "seats that have captured"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 quick", "unknown field 'quick'"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 rules=quick rules=quick", "given twice"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 rules=real_shells", "does not fit"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 places=g", "a seat and a number"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 places=g3,g4", "green has two places"),
        ("popular6 x,x,x,0/-/x,x,x,0/- r 0", "six seats"),
        ("classic x,x,x,0/-/x,x,x,0/- o 0", "the turn is r, g, y, b or -"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 places=p3", "a seat and a number"),
        ("german x,x,x,0/-/x,x,x,0/- r 1", "counts no sixes"),
        ("classic x,x,x,x/-/x,x,x,0/- r 0 tries=1", "need three_tries"),
        ("classic x,x,x,x/-/x,x,x,0/- r 0 rules=three_tries tries=3", "are 1 or 2"),
        ("classic x,0/-/x,0/- r 0 rules=quick,two_pieces", "do not go together"),
    ],
)
def test_malformed_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Position.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("classic x,x,x,0/-/-/- r 0", "the players are"),
        ("classic x,x,x,0/x,x,x,0/-/- r 0", "the players are"),
        ("classic x,x,x,0/-/x,x,x,0/- g 0", "green's turn"),
        ("classic x,x,x,26/-/x,x,x,0/- r 0", "cannot share"),
        ("twist5 x,x,1,1/-/x,x,x,0/- r -", "cannot share"),
        ("twist5 x,x,x,24/-/x,x,x,0/- r -", "without having captured"),
        ("twist5 0,0,0,0/-/x,x,x,0/- r -", "yard is empty"),
        ("twist5 x,x,x,0/-/x,x,x,0/- r g", "green is not on the board"),
        ("classic 56,56,56,56/-/x,x,x,0/- y 0", "must be over"),
        ("classic 56,56,56,56/-/x,x,x,0/- - 0 abandoned", "must be over"),
        ("classic 56,56,56,56/-/x,x,x,0/- - 1", "0 once the game is over"),
        ("classic 56,56,56,56/-/56,56,56,56/- - 0", "cannot both have won"),
        ("classic 56,56,56,56/-/x,x,x,0/- - 0 places=r2,y1", "highest free place"),
        ("classic x,56,56,56/-/x,x,x,0/- - 0 rules=quick", "more pieces in the centre"),
        ("classic x,x,x,0/-/x,x,x,0/- - 0", "no result"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 abandoned", "can be abandoned"),
        ("classic x,x,x,0/-/-/- r 0 places=y2", "only one player is left"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 places=g4", "the places 1 to 3"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 places=g1", "lowest free place"),
        ("classic x,x,x,0/x,x,x,0/x,x,x,0/- r 0 places=g3", "without having finished or left"),
        ("classic x,x,x,9/-/x,x,x,0/- - 0 places=r2,y1", "do not follow from the pieces"),
        ("classic x,3,56,56/x,x,x,0/x,x,x,0/- g 0 rules=quick,places places=r1", "keeps 2 pieces"),
        ("german x,x,43,43/-/x,x,x,0/- r 0", "cannot share"),
        ("german x,x,x,20/x,x,x,0/x,x,x,0/x,x,x,0 r 0 rules=teams", "cannot share"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 rules=two_pieces", "needs two pieces"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 rules=teams", "the players are"),
        ("classic x,x,x,0/-/x,x,x,0/- r 0 rules=three_tries tries=1", "who needs a 6"),
        ("popular -/x,x/x,x/x,x g 0 rules=two_pieces,teams places=r2", "leave and place together"),
        ("popular 56,56/x,0/56,56/x,0 g 0 rules=two_pieces,teams", "must be over"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Position.parse(text)


@st.composite
def damaged_positions(draw):
    words = re.split(r"([ ,/=])", draw(st.sampled_from(EXAMPLES)))
    spare_words = sorted({word for text in EXAMPLES for word in re.split(r"([ ,/=])", text)})
    for _ in range(draw(st.integers(1, 3))):
        index = draw(st.integers(0, len(words) - 1))
        words[index] = draw(st.sampled_from(spare_words) | st.text(max_size=2))
    return "".join(words)


@SEEDED
@given(st.text() | damaged_positions())
def test_junk_is_refused_with_a_value_error_or_else_is_a_position_that_can_be_played(text):
    position = None
    with contextlib.suppress(ValueError):
        position = Position.parse(text)
    if position is not None:
        assert Position.parse(str(position)) == position
        for roll in () if position.over else set(position.faces):
            for _, after in position.outcomes(roll):
                assert Position.parse(str(after)) == after
