"""What a host may choose for a table, and what doesn't fit."""

import msgspec
from django.utils.translation import gettext_lazy as _

from accounts import names
from games.bots import LEVELS
from games.rules import HOUSE_RULES, VARIANTS, Position
from wire.refusals import Refusal

MIN_TURN_SECONDS, MAX_TURN_SECONDS = 2, 300


class Options(msgspec.Struct):
    variant: str = "classic"
    players: int = 4
    private: bool = False
    turn_seconds: int | None = 20
    computers: list[str] = []
    local_names: list[str] = []
    house_rules: list[str] = []
    colours: list[int] | None = None
    own_name: str | None = None

    @property
    def taken(self) -> int:
        return 1 + len(self.local_names) + len(self.computers)

    @property
    def solo(self) -> bool:
        """Is no seat left for anyone on another screen?"""
        return self.taken == self.players


def family(variant: str) -> str:
    return VARIANTS[variant].family


def checked(options: Options) -> Options:
    """The options as they will apply, or a refusal that names the one that doesn't fit."""
    if options.variant not in VARIANTS:
        raise _unknown("variant", options.variant, list(VARIANTS))
    if not 2 <= options.players <= 4:
        message = _("A table has 2 to 4 players, not %(count)d.")
        raise Refusal("bad_request", message, count=options.players)
    seconds = options.turn_seconds
    if seconds is not None and not MIN_TURN_SECONDS <= seconds <= MAX_TURN_SECONDS:
        message = _("The turn timer (turn_seconds) is %(least)d to %(most)d seconds, or off.")
        raise Refusal("bad_request", message, least=MIN_TURN_SECONDS, most=MAX_TURN_SECONDS)
    for level in options.computers:
        check_level(level)
    if options.taken > options.players:
        message = _("There are more computers and local_names than free seats.")
        raise Refusal("bad_request", message)
    for rule in options.house_rules:
        if rule not in HOUSE_RULES:
            raise _unknown("house_rules", rule, list(HOUSE_RULES))
        if family(options.variant) not in HOUSE_RULES[rule].families:
            message = _("The house rule %(rule)s does not belong to %(variant)s.")
            raise Refusal("bad_request", message, rule=rule, variant=options.variant)
    if options.colours is not None:
        seats = list(Position.start(options.variant, options.players).seats)
        if not options.solo or sorted(options.colours) != seats:
            message = _("On one screen, colours gives each player one of the seats %(seats)s.")
            raise Refusal("bad_request", message, seats=seats)
    one_screen = options.solo or bool(options.local_names)
    return msgspec.structs.replace(
        options,
        private=options.private or one_screen,
        turn_seconds=None if one_screen else seconds,
        house_rules=[rule for rule in HOUSE_RULES if rule in options.house_rules],
        local_names=[names.clean(name) for name in options.local_names],
        own_name=names.clean(options.own_name) if options.own_name and options.solo else None,
    )


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise _unknown("computers", level, list(LEVELS))


def _unknown(option: str, value: str, known: list[str]) -> Refusal:
    message = _("“%(value)s” is no choice for %(option)s. The choices are: %(known)s.")
    return Refusal("bad_request", message, option=option, value=value[:40], known=", ".join(known))
