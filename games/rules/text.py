"""Position text: a whole position on one line, as docs/library.md describes it."""

import re
from dataclasses import replace
from functools import lru_cache

from games.rules.board import COLOURS, YARD, Steps
from games.rules.options import rules_for
from games.rules.places import Ranking, with_place
from games.rules.possible import check_possible, check_seats
from games.rules.state import State
from games.rules.variant import Variant

LETTERS = tuple(colour[0] for colour in COLOURS)
NOTHING = "-"
LONGEST = 300  # Well over the longest position, which keeps error messages short too.

_STEP = re.compile(r"x|0|[1-9][0-9]*")
_PLACE = re.compile(r"[rgybop][1-6]")
_EXTRA = re.compile(r"(?:rules|tries|places)=.+|abandoned")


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
    if state.tries:
        fields.append(f"tries={state.tries}")
    if any(state.ranking) and not _shows_its_places(state):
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
    letters, unplaced = LETTERS[: rules.board.seats], (0,) * rules.board.seats
    if (count := seats.count("/") + 1) != len(letters):
        due = "four" if len(letters) == 4 else "six"
        raise ValueError(f"a position has {due} seats between slashes, not {count}")
    state = State(
        rules,
        pieces=tuple(_read_pieces(own, seat, rules) for seat, own in enumerate(seats.split("/"))),
        turn=_read_turn(turn, letters),
        sixes=0 if rules.centre_is_locked else _read_sixes(memory, rules),
        captured=_read_captured(memory, letters) if rules.centre_is_locked else frozenset(),
        ranking=_read_places(extras["places"], letters) if "places" in extras else unplaced,
        tries=_read_tries(extras["tries"], rules) if "tries" in extras else 0,
    )
    check_seats(state)  # Before places are worked out for them.
    if "places" not in extras and "abandoned" not in extras and _shows_its_places(state):
        state = replace(state, ranking=state.by_standing(unplaced))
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
        and any(map(state.has_finished, state.seats))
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


def _read_turn(field: str, letters: tuple[str, ...]) -> int | None:
    if field == NOTHING:
        return None
    if field not in letters:
        raise ValueError(f"the turn is {', '.join(letters)} or -, not {field!r}")
    return letters.index(field)


def _read_sixes(field: str, rules: Variant) -> int:
    if rules.longest_run is None and field != "0":
        raise ValueError(f"{rules.name} counts no sixes in a row, so has 0 there, not {field!r}")
    if field not in ("0", "1", "2"):
        raise ValueError(f"the sixes in a row are 0, 1 or 2, not {field!r}")
    return int(field)


def _read_tries(field: str, rules: Variant) -> int:
    if field not in map(str, range(1, rules.tries)):
        raise ValueError(f"the tries spent are 1 or 2, and need three_tries, not {field!r}")
    return int(field)


def _read_captured(field: str, letters: tuple[str, ...]) -> frozenset[int]:
    seats = [seat for seat, letter in enumerate(letters) if letter in field]
    if field != ("".join(letters[seat] for seat in seats) or NOTHING):
        raise ValueError(f"the seats that have captured are - or some of rgyb, not {field!r}")
    return frozenset(seats)


def _read_extras(fields: list[str]) -> dict[str, str]:
    extras = {}
    for field in fields:
        if not _EXTRA.fullmatch(field):
            raise ValueError(
                f"unknown field {field!r}: expected rules=, tries=, places= or abandoned"
            )
        name, _, value = field.partition("=")
        if name in extras:
            raise ValueError(f"the field {name!r} is given twice")
        extras[name] = value
    return extras


def _read_places(field: str, letters: tuple[str, ...]) -> Ranking:
    ranking = (0,) * len(letters)
    for word in field.split(","):
        if not _PLACE.fullmatch(word) or word[0] not in letters:
            raise ValueError(f"a place is a seat and a number, such as g4, not {word!r}")
        seat = LETTERS.index(word[0])
        if ranking[seat]:
            raise ValueError(f"{COLOURS[seat]} has two places")
        ranking = with_place(ranking, seat, int(word[1]))
    return ranking
