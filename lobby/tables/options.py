"""What a host may choose for a table, and what doesn't fit."""

import msgspec
from django.utils.translation import gettext_lazy as _

from accounts import names
from games import catalogue, offer
from games.bots import LEVELS
from games.rules import HOUSE_RULES, VARIANTS, Position
from games.rules.board import COLOURS
from games.rules.options import clash, player_counts
from wire.refusals import Refusal

MIN_TURN_SECONDS, MAX_TURN_SECONDS = 2, 300
MIN_MINUTES, MAX_MINUTES = 1, 120
TEAM_SIZE = 2


class Options(msgspec.Struct):
    variant: str = msgspec.field(default_factory=offer.default)
    players: int = 4
    private: bool = False
    turn_seconds: int | None = 20
    computers: list[str] = []
    local_names: list[str] = []
    house_rules: list[str] = []
    colours: list[int] | None = None
    own_name: str | None = None
    minutes: int | None = None
    paints: list[str | None] | None = None
    teams: list[int | None] | None = None
    fit_board: bool = False

    @property
    def taken(self) -> int:
        return 1 + len(self.local_names) + len(self.computers)

    @property
    def solo(self) -> bool:
        """Is no seat left for anyone on another screen?"""
        return self.taken == self.players


def family(variant: str) -> str:
    return VARIANTS[variant].family


def smallest_board(variant: str, players: int) -> str:
    smaller = catalogue.BIGGER_BOARDS.get(variant)
    return smaller if smaller and players <= VARIANTS[smaller].board.seats else variant


def team_numbers(players: int, house_rules: list[str]) -> range:
    return range(players // TEAM_SIZE if "teams" in house_rules else 0)


def checked(options: Options) -> Options:
    """The options as they will apply, or a refusal that names the one that doesn't fit."""
    if options.fit_board:
        variant = smallest_board(options.variant, options.players)
        options = msgspec.structs.replace(options, variant=variant)
    _check_game(options)
    _check_seats(options)
    _check_paints(options)
    _check_teams(options)
    one_screen = options.solo or bool(options.local_names)
    _check_times(options, options.private or one_screen)
    return msgspec.structs.replace(
        options,
        private=options.private or one_screen,
        turn_seconds=None if one_screen else options.turn_seconds,
        house_rules=[rule for rule in HOUSE_RULES if rule in options.house_rules],
        local_names=[names.clean(name) for name in options.local_names],
        own_name=names.clean(options.own_name) if options.own_name and options.solo else None,
    )


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise _unknown("computers", level, list(LEVELS))


def check_colour(option: str, colour: str | None) -> None:
    if colour is not None and colour not in COLOURS:
        raise _unknown(option, colour, list(COLOURS))


def check_team(option: str, team: int | None, players: int, house_rules: list[str]) -> None:
    numbers = team_numbers(players, house_rules)
    if team is not None and not numbers:
        raise Refusal("bad_request", _("A team can be picked only with the house rule teams."))
    if team is not None and team not in numbers:
        raise _unknown(option, str(team), [str(number) for number in numbers])


def _check_game(options: Options) -> None:
    if options.variant not in VARIANTS:
        raise _unknown("variant", options.variant, list(VARIANTS))
    most = VARIANTS[options.variant].board.seats
    if not 2 <= options.players <= most:
        message = _("A table of %(variant)s has 2 to %(most)d players, not %(count)d.")
        raise Refusal(
            "bad_request", message, variant=options.variant, most=most, count=options.players
        )
    for rule in options.house_rules:
        if rule not in HOUSE_RULES:
            raise _unknown("house_rules", rule, list(HOUSE_RULES))
        if family(options.variant) not in HOUSE_RULES[rule].families:
            message = _("The house rule %(rule)s does not belong to %(variant)s.")
            raise Refusal("bad_request", message, rule=rule, variant=options.variant)
    if pair := clash(options.house_rules):
        message = _("The house rules %(one)s and %(other)s do not go together.")
        raise Refusal("bad_request", message, one=pair[0], other=pair[1])
    if options.players not in player_counts(options.variant, options.house_rules):
        message = _("The house rule teams needs 4 players, or 6 on six arms, not %(count)d.")
        raise Refusal("bad_request", message, count=options.players)


def _check_times(options: Options, private: bool) -> None:
    seconds, minutes = options.turn_seconds, options.minutes
    if seconds is not None and not MIN_TURN_SECONDS <= seconds <= MAX_TURN_SECONDS:
        message = _("The turn timer (turn_seconds) is %(least)d to %(most)d seconds, or off.")
        raise Refusal("bad_request", message, least=MIN_TURN_SECONDS, most=MAX_TURN_SECONDS)
    if minutes is not None and not MIN_MINUTES <= minutes <= MAX_MINUTES:
        message = _("The time limit (minutes) is %(least)d to %(most)d minutes, or off.")
        raise Refusal("bad_request", message, least=MIN_MINUTES, most=MAX_MINUTES)
    if minutes is not None and not private:
        raise Refusal("bad_request", _("Only a private table can have a time limit (minutes)."))


def _check_seats(options: Options) -> None:
    for level in options.computers:
        check_level(level)
    if options.taken > options.players:
        message = _("There are more computers and local_names than free seats.")
        raise Refusal("bad_request", message)
    if options.colours is not None:
        seats = list(Position.start(options.variant, options.players).seats)
        if not options.solo or sorted(options.colours) != seats:
            message = _("On one screen, colours gives each player one of the seats %(seats)s.")
            raise Refusal("bad_request", message, seats=seats)
    for option, entries in (("paints", options.paints), ("teams", options.teams)):
        if entries is not None and len(entries) != options.taken:
            message = _("%(option)s needs an entry for you, each local name and each computer.")
            raise Refusal("bad_request", message, option=option)


def _check_paints(options: Options) -> None:
    picked = [colour for colour in options.paints or () if colour is not None]
    for colour in picked:
        check_colour("paints", colour)
    if len(set(picked)) < len(picked):
        raise Refusal("bad_request", _("Two players can't have the same colour (paints)."))


def _check_teams(options: Options) -> None:
    teams = options.teams or []
    for team in teams:
        check_team("teams", team, options.players, options.house_rules)
        if team is not None and teams.count(team) > TEAM_SIZE:
            raise Refusal("bad_request", _("A team has only two players (teams)."))
    if teams and options.colours:
        position = Position.start(options.variant, options.players, options.house_rules)
        for team, seat in zip(teams, options.colours, strict=True):
            if team not in (None, position.team_of(seat)):
                message = _("Partners sit opposite, so these teams don't fit the seats in colours.")
                raise Refusal("bad_request", message)


def _unknown(option: str, value: str, known: list[str]) -> Refusal:
    message = _("“%(value)s” is no choice for %(option)s. The choices are: %(known)s.")
    return Refusal("bad_request", message, option=option, value=value[:40], known=", ".join(known))
