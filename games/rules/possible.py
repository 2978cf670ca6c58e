"""Positions that are well written but that no game could reach."""

from itertools import combinations

from games.rules.board import COLOURS, YARD
from games.rules.options import player_counts
from games.rules.places import unplaced_seats
from games.rules.state import State


def check_possible(state: State) -> None:
    """Raise ValueError, naming the rule that the position breaks."""
    check_seats(state)
    _check_pieces(state)
    _check_squares(state)
    if state.rules.centre_is_locked:
        _check_locks(state)
    _check_turn(state)
    _check_places(state)


def check_seats(state: State) -> None:
    rules = state.rules
    seatings = [rules.board.seating[n] for n in player_counts(rules.name, rules.house_rules)]
    if state.seats not in seatings:
        named = (" and ".join(COLOURS[seat] for seat in seats) for seats in seatings)
        raise ValueError(f"the players are {'; or '.join(named)}")
    for side in state.sides if rules.teams else ():
        if len({(bool(state.pieces[seat]), state.ranking[seat]) for seat in side}) > 1:
            raise ValueError(f"{COLOURS[side[0]]} and {COLOURS[side[1]]} leave and place together")


def _check_pieces(state: State) -> None:
    rules = state.rules
    for colour, own in zip(COLOURS, state.pieces, strict=False):
        if rules.play_on and rules.has_finished(own):
            if len(own) != rules.pieces_to_win:
                raise ValueError(f"{colour} has finished, so keeps {rules.pieces_to_win} pieces")
        elif own and len(own) != len(rules.opening):
            due = "four" if len(rules.opening) == 4 else "two"
            raise ValueError(f"{colour} needs {due} pieces, not {len(own)}")
        if own.count(rules.board.centre) > rules.pieces_to_win:
            raise ValueError(f"{colour} has more pieces in the centre than it takes to win")


def _check_squares(state: State) -> None:
    board = state.rules.board
    # A centre holds any number; a row of goal squares doesn't.
    end = board.centre if board.goal == board.centre else board.centre + 1
    standing = [
        (seat, step) for seat, own in enumerate(state.pieces) for step in own if YARD < step < end
    ]
    for (seat, step), (other, other_step) in combinations(standing, 2):
        together = board.paths[seat][step] == board.paths[other][other_step]
        if together and not state.rules.may_share(step, other in state.side_of(seat)):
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
    mover = state.mover
    if state.tries and (
        mover is None or state.sixes or not state.rules.needs_entry(state.pieces[mover])
    ):
        raise ValueError("tries are spent only by a player who needs a 6, and has not rolled one")
    if len(unplaced_seats(state.pieces, state.ranking)) == len(state.side_of(0)):
        raise ValueError("only one player is left, who must have a place")


def _check_places(state: State) -> None:
    rules, players = state.rules, len(state.sides)
    leaders = [side[0] for side in state.sides]  # Each stands for its side.
    places = {seat: place for seat, place in state.places.items() if seat in leaders}
    finished = [seat for seat in leaders if state.has_finished(seat)]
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
    ranked = enumerate(state.ranking)
    before = tuple(0 if state.side_of(seat)[0] in others else place for seat, place in ranked)
    if state.ranking != state.by_standing(before):
        raise ValueError("the places do not follow from the pieces")
