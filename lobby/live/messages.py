"""What a client may send to a table."""

from typing import Annotated

import msgspec

from wire.consumer import Active, Message, Ping

Seed = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{1,64}\Z")]


class Ready(Message, tag="ready"):
    commitment: str
    seed: Seed


class Roll(Message, tag="roll"):
    seq: int
    auto: bool = False


class Move(Message, tag="move"):
    seq: int
    origin: int
    auto: bool = False


class Resign(Message, tag="resign"):
    seat: int | None = None


class Hint(Message, tag="hint"):
    pass


class Turns(Message, tag="turns"):
    pass


class Start(Message, tag="start"):
    accept: bool = True
    proposer: str | None = None


class Reopen(Message, tag="reopen"):
    pass


class AddComputer(Message, tag="add_computer"):
    level: str = "medium"


class AddLocal(Message, tag="add_local"):
    name: str = ""


class Colour(Message, tag="colour"):
    colour: str | None
    id: int | None = None


class Team(Message, tag="team"):
    team: int | None
    id: int | None = None
    swap: int | None = None


class TurnAway(Message, tag="turn_away"):
    id: int


class ChangeOptions(Message, tag="options"):
    variant: str
    players: int
    turn_seconds: int | None = None
    house_rules: list[str] = []
    minutes: int | None = None
    fit_board: bool = False


class Call(Message, tag="call"):
    accept: bool
    proposer: str | None = None


class TimerOff(Message, tag="timer_off"):
    accept: bool
    proposer: str | None = None


class Rematch(Message, tag="rematch"):
    accept: bool


class StandIn(Message, tag="stand_in"):
    seat: int


class Remove(Message, tag="remove"):
    seat: int


class Back(Message, tag="back"):
    pass


class AskSeat(Message, tag="ask_seat"):
    seat: int | None = None
    id: int | None = None


class GiveSeat(Message, tag="give_seat"):
    player: str
    accept: bool


class TakeBack(Message, tag="take_back"):
    pass


class Resync(Message, tag="resync"):
    pass


class Chat(Message, tag="chat"):
    text: str | None = None
    phrase: str | None = None


class React(Message, tag="react"):
    reaction: str


TableChange = (
    (Ready | Start | AddComputer | AddLocal | TurnAway | Colour | Team | ChangeOptions)
    | (Resign | TimerOff | Call | StandIn | Remove | Back | AskSeat | GiveSeat | TakeBack)
    | (Rematch | Reopen)
)
TournamentChange = Ready | Colour | Resign | Call | StandIn | Remove | Back
"""Those that a tournament's table takes. The rest are its organiser's to decide."""
decoder = msgspec.json.Decoder(
    Ping | Active | Roll | Move | Hint | Turns | Resync | Chat | React | TableChange
)
