"""A player's settings."""

from typing import Annotated, Any, Literal

import msgspec

from accounts import avatars, events, names
from accounts.models import Player, first_settings
from wire import bus, parsing
from wire.database import writing
from wire.limits import Limit

AVATAR_CHANGES = Limit("avatars", 60, 600)

Word = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9_]{1,20}\Z")]
Name = Annotated[str, msgspec.Meta(pattern=r"^[^\x00-\x1f]*\Z", max_length=names.MAX_CODE_POINTS)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1000)]


class LastOptions(msgspec.Struct, omit_defaults=True):
    """What the table form showed last. It is checked for sense when a table is opened."""

    variant: Word | msgspec.UnsetType = msgspec.UNSET
    players: Count | msgspec.UnsetType = msgspec.UNSET
    private: bool | msgspec.UnsetType = msgspec.UNSET
    turn_seconds: Count | msgspec.UnsetType | None = msgspec.UNSET
    computers: list[Word] | msgspec.UnsetType = msgspec.UNSET
    local_names: list[Name] | msgspec.UnsetType = msgspec.UNSET
    house_rules: list[Word] | msgspec.UnsetType = msgspec.UNSET
    colours: list[Count] | msgspec.UnsetType | None = msgspec.UNSET
    own_name: Name | msgspec.UnsetType | None = msgspec.UNSET
    minutes: Count | msgspec.UnsetType | None = msgspec.UNSET
    paints: list[Word | None] | msgspec.UnsetType | None = msgspec.UNSET
    teams: list[Count | None] | msgspec.UnsetType | None = msgspec.UNSET
    fit_board: bool | msgspec.UnsetType = msgspec.UNSET


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    sound: bool = True
    vibrate: bool = True
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    auto_roll: bool = False
    auto_move: bool = False
    arrows: bool = True
    tips: bool = True
    tips_seen: Annotated[list[Word], msgspec.Meta(max_length=100)] = []
    theme: Literal["system", "light", "dark"] = "system"
    chat: bool = True
    shortcuts: bool = True
    challenges: Literal["everyone", "favourites", "nobody"] = "everyone"
    colour: Literal["red", "green", "yellow", "blue", "orange", "purple"] | None = None
    avatar: avatars.Avatar | None = None
    options: LastOptions | None = None
    quick_play: Word | None = None
    public_options: LastOptions | None = None
    friends_options: LastOptions | None = None
    computer_options: LastOptions | None = None
    screen_options: LastOptions | None = None
    challenge_options: LastOptions | None = None


def of(player: Player | None) -> dict[str, Any]:
    return {**msgspec.to_builtins(Settings()), **(player.settings if player else first_settings())}


def merged(guest: Player, member: Player) -> dict[str, Any]:
    """The guest's settings fill the member's gaps, but for those that the guest was only given."""
    chosen = {
        name: value
        for name, value in guest.settings.items()
        if (name, value) not in first_settings().items()
    }
    return {**chosen, **member.settings}


def check(changes: dict[str, Any]) -> dict[str, Any]:
    try:
        checked = msgspec.to_builtins(msgspec.convert(changes, Settings))
    except msgspec.ValidationError as error:
        raise parsing.malformed(error) from error
    return {name: checked[name] for name in changes}


def save(player: Player, changes: dict[str, Any]) -> None:
    new_avatar = "avatar" in changes and changes["avatar"] != player.settings.get("avatar")
    if new_avatar:
        AVATAR_CHANGES.spend(player.pk)
    with writing():
        stored = Player.objects.select_for_update(no_key=True).get(pk=player.pk)
        player.settings = stored.settings | changes
        player.save(update_fields=["settings"])
        if new_avatar:
            events.changed_avatar.send(Player, player=player)
            bus.publish(events.PlayersChanged([player.pk]))
        if of(player)["speed"] != of(stored)["speed"]:
            events.changed_speed.send(Player, player=player)
