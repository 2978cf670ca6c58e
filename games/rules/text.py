"""Position text: a whole position on one line, as docs/library.md describes it."""

import re
from dataclasses import replace
from functools import lru_cache

from games.rules.board import COLOURS, SEATS, YARD, Steps
from games.rules.options import rules_for
from games.rules.places import UNPLACED, Ranking, settled, with_place
from games.rules.possible import check_possible
from games.rules.state import State
from games.rules.variant import Variant

LETTERS = tuple(colour[0] for colour in COLOURS)
NOTHING = "-"
LONGEST = 300  # About twice the longest position, which keeps error messages short too.

_STEP = re.compile(r"x|0|[1-9][0-9]*")
_PLACE = re.compile(r"[rgyb][1-4]")
_EXTRA = re.compile(r"(?:rules|places)=.+|abandoned")


def write(state: State) -> str:
    rules = state.rules
    if rules.centre_is_locked:
        memory = "".join([LETTERS[seat] for seat in sorted(state.captured)]) or NOTHING
    else:
        memory = str(state.sixes)
    turn = NOTHING if state.turn is None else LETTERS[state.turn]
    fields = [rules.name, "/".join(map(_write_pieces, state.pieces)), turn, memory]
    if rules.house_rules:
        fields.append("rules=" + ",".join(rules.house_rules))
    if state.ranking != UNPLACED and not _shows_its_places(state):
        places = (f"{LETTERS[seat]}{place}" for seat, place in state.places.items())
        fields.append("places=" + ",".join(places))
    if state.abandoned:
        fields.append("abandoned")
    return " ".join(fields)


def read(line: str) -> State:
    if not isinstance(line, str):
        raise ValueError(f"a position is text, not {type(line).__name__}")
    if len(line) > LONGEST:
        raise ValueError(f"a position has at most {LONGEST} characters, not {len(line)}")
    fields = line.split()
    if len(fields) < 4:
        raise ValueError(
            "a position has four fields (variant, pieces, turn, and sixes or captures), "
            f"not {len(fields)}"
        )
    variant, seats, turn, memory = fields[:4]
    extras = _read_extras(fields[4:])
    rules = rules_for(variant, extras["rules"].split(",") if "rules" in extras else ())
    if seats.count("/") != 3:
        raise ValueError(f"a position has four seats between slashes, not {seats.count('/') + 1}")
    state = State(
        rules,
        pieces=tuple(_read_pieces(own, seat, rules) for seat, own in enumerate(seats.split("/"))),
        turn=_read_turn(turn),
        sixes=0 if rules.centre_is_locked else _read_sixes(memory),
        captured=_read_captured(memory) if rules.centre_is_locked else frozenset(),
        ranking=_read_places(extras["places"]) if "places" in extras else UNPLACED,
    )
    if "places" not in extras and "abandoned" not in extras and _shows_its_places(state):
        state = replace(state, ranking=settled(state.pieces, UNPLACED, rules.board.centre))
    if state.abandoned and "abandoned" not in extras:
        raise ValueError("the game is over, but it has no result and is not marked abandoned")
    if "abandoned" in extras and not state.abandoned:
        raise ValueError("only a game that is over with places open can be abandoned")
    check_possible(state)
    return state


def _shows_its_places(state: State) -> bool:
    """Whether the game was won on the board with everyone present, so the pieces tell all."""
    return (
        state.over
        and not state.rules.play_on
        and any(map(state.rules.has_finished, state.pieces))
        and all(state.pieces[seat] for seat in state.places)
    )


@lru_cache(maxsize=4096)
def _write_pieces(own: Steps) -> str:
    return ",".join(["x" if step == YARD else str(step) for step in own]) or NOTHING


def _read_pieces(field: str, seat: int, rules: Variant) -> Steps:
    if field == NOTHING:
        return ()
    steps = []
    for word in field.split(","):
        if not _STEP.fullmatch(word):
            raise ValueError(f"{COLOURS[seat]}'s piece {word!r} is neither a step nor x")
        steps.append(YARD if word == "x" else int(word))
    if max(steps) > rules.board.centre:
        raise ValueError(
            f"{COLOURS[seat]}'s step {max(steps)} is past the centre, {rules.board.centre}"
        )
    if steps != sorted(steps):
        raise ValueError(f"{COLOURS[seat]}'s pieces are not in ascending order")
    return tuple(steps)


def _read_turn(field: str) -> int | None:
    if field == NOTHING:
        return None
    if field not in LETTERS:
        raise ValueError(f"the turn is r, g, y, b or -, not {field!r}")
    return LETTERS.index(field)


def _read_sixes(field: str) -> int:
    if field not in ("0", "1", "2"):
        raise ValueError(f"the sixes in a row are 0, 1 or 2, not {field!r}")
    return int(field)


def _read_captured(field: str) -> frozenset[int]:
    seats = [seat for seat in SEATS if LETTERS[seat] in field]
    if field != ("".join(LETTERS[seat] for seat in seats) or NOTHING):
        raise ValueError(f"the seats that have captured are - or some of rgyb, not {field!r}")
    return frozenset(seats)


def _read_extras(fields: list[str]) -> dict[str, str]:
    extras = {}
    for field in fields:
        if not _EXTRA.fullmatch(field):
            raise ValueError(f"unknown field {field!r}: expected rules=, places= or abandoned")
        name, _, value = field.partition("=")
        if name in extras:
            raise ValueError(f"the field {name!r} is given twice")
        extras[name] = value
    return extras


def _read_places(field: str) -> Ranking:
    ranking = UNPLACED
    for word in field.split(","):
        if not _PLACE.fullmatch(word):
            raise ValueError(f"a place is a seat and a number, such as g4, not {word!r}")
        seat = LETTERS.index(word[0])
        if ranking[seat]:
            raise ValueError(f"{COLOURS[seat]} has two places")
        ranking = with_place(ranking, seat, int(word[1]))
    return ranking
