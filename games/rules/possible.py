"""Positions that are well written but that no game could reach."""

from itertools import combinations

from games.rules.board import COLOURS, SEATING, SEATS, YARD
from games.rules.places import settled, unplaced_seats
from games.rules.state import State


def check_possible(state: State) -> None:
    """Raise ValueError, naming the rule that the position breaks."""
    _check_seats(state)
    _check_squares(state)
    if state.rules.centre_is_locked:
        _check_locks(state)
    _check_turn(state)
    _check_places(state)


def _check_seats(state: State) -> None:
    rules = state.rules
    if state.seats not in SEATING.values():
        raise ValueError("the players are red and yellow; red, green and yellow; or all four")
    for colour, own in zip(COLOURS, state.pieces, strict=True):
        if rules.play_on and rules.has_finished(own):
            if len(own) != rules.pieces_to_win:
                raise ValueError(f"{colour} has finished, so keeps {rules.pieces_to_win} pieces")
        elif own and len(own) != 4:
            raise ValueError(f"{colour} needs four pieces, not {len(own)}")
        if own.count(rules.board.centre) > rules.pieces_to_win:
            raise ValueError(f"{colour} has more pieces in the centre than it takes to win")


def _check_squares(state: State) -> None:
    board = state.rules.board
    standing = [
        (seat, step) for seat in SEATS for step in state.pieces[seat] if YARD < step < board.centre
    ]
    for (seat, step), (other, other_step) in combinations(standing, 2):
        together = board.paths[seat][step] == board.paths[other][other_step]
        if together and not state.rules.may_share(step, same_colour=seat == other):
            raise ValueError(
                f"{COLOURS[seat]}'s piece on step {step} cannot share its square "
                f"with {COLOURS[other]}'s on step {other_step}"
            )


def _check_locks(state: State) -> None:
    for seat, own in enumerate(state.pieces):
        in_centre = state.rules.board.centre in own
        if not own and seat in state.captured:
            raise ValueError(f"{COLOURS[seat]} is not on the board, so cannot have captured")
        if in_centre and seat not in state.captured:
            raise ValueError(f"{COLOURS[seat]} is in the centre without having captured")
        if own and not in_centre and YARD not in own:
            raise ValueError(f"{COLOURS[seat]}'s yard is empty with no piece in the centre")


def _check_turn(state: State) -> None:
    if state.turn is None:
        if state.sixes:
            raise ValueError("the sixes in a row are 0 once the game is over")
    elif state.turn not in state.playing:
        raise ValueError(f"it is {COLOURS[state.turn]}'s turn, but that seat is not playing")
    if len(unplaced_seats(state.pieces, state.ranking)) == 1:
        raise ValueError("only one player is left, who must have a place")


def _check_places(state: State) -> None:
    rules, places, players = state.rules, state.places, len(state.seats)
    finished = [seat for seat in SEATS if rules.has_finished(state.pieces[seat])]
    gone = [seat for seat in places if not state.pieces[seat]]
    others = [seat for seat in places if seat not in finished and seat not in gone]
    has_result = state.over and not state.abandoned

    if len(set(places.values())) != len(places) or max(state.ranking) > players:
        raise ValueError(f"{players} players hold the places 1 to {players}, one each")
    if len(finished) > 1 and not rules.play_on:
        raise ValueError("two players cannot both have won")
    for seat in finished:
        if not rules.play_on and not has_result:
            raise ValueError(f"{COLOURS[seat]} has won, so the game must be over")
        if not 0 < state.ranking[seat] <= len(finished):
            raise ValueError(f"{COLOURS[seat]} has finished, so must hold the highest free place")
    for seat in gone:
        if places[seat] <= players - len(gone):
            raise ValueError(f"{COLOURS[seat]} has left, so must hold the lowest free place")
    if not has_result:
        if others:
            raise ValueError(f"{COLOURS[others[0]]} has a place without having finished or left")
        return
    if not others:
        raise ValueError("the game ends when one player is left, who neither finishes nor leaves")
    before = tuple(0 if seat in others else state.ranking[seat] for seat in SEATS)
    if state.ranking != settled(state.pieces, before, rules.board.centre):
        raise ValueError("the places do not follow from the pieces")
