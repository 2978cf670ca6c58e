from typing import TypedDict, cast

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games import dice
from games.models import Game

WAITING, PLAYING, OVER = "waiting", "playing", "over"
OPEN, BETWEEN = "open", "between"
CODE_LENGTH = 6


class GameOptions(TypedDict):
    """The options that may change between games. `Table` has a column for each."""

    variant: str
    players: int
    turn_seconds: int | None
    house_rules: list[str]
    minutes: int | None


def game_options(source: object) -> GameOptions:
    """Those of a table, of a request or of a message: all name them alike."""
    return cast(GameOptions, {name: getattr(source, name) for name in GameOptions.__annotations__})


class Table(models.Model):
    """Where people sit, across games. Change one only inside `lobby.tables.editing.edit`."""

    code = models.CharField(max_length=12, unique=True)
    revision = models.PositiveIntegerField(default=0)
    status = models.CharField(
        max_length=10, default=WAITING, choices=[(s, s) for s in (WAITING, PLAYING, OVER)]
    )
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    private = models.BooleanField()
    variant = models.CharField(max_length=20)
    any_game = models.BooleanField(default=False, help_text="opened by quick play for any game")
    fit_board = models.BooleanField(default=False, help_text="fewer players get a smaller board")
    full_variant = models.CharField(
        max_length=20, blank=True, help_text="the one chosen, while a game uses a smaller board"
    )
    players = models.PositiveSmallIntegerField()
    size = models.PositiveSmallIntegerField(
        null=True, help_text="the seats that the host chose, while a game uses fewer"
    )
    turn_seconds = models.PositiveSmallIntegerField(null=True)
    house_rules = models.JSONField(default=list)
    minutes = models.PositiveSmallIntegerField(null=True, help_text="the limit on playing time")
    time_up = models.DateTimeField(null=True, help_text="if play went on from `time_counted`")
    time_counted = models.DateTimeField(null=True)
    next_options = models.JSONField(null=True, help_text="for the next game, once this is over")
    server_seed = models.CharField(max_length=64, default=dice.new_seed)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="table")
    match = models.OneToOneField(
        "Match", models.CASCADE, null=True, related_name="table", help_text="in a tournament"
    )
    chat = models.CharField(max_length=10, default="text", help_text="the site may be stricter")
    timer_off = models.BooleanField(default=False)
    votes = models.JSONField(default=dict, help_text="player ids, by what they voted for")
    seat_requests = models.JSONField(default=list)
    turned_away = models.JSONField(default=list)
    kept_wins = models.JSONField(default=dict, help_text="of players who have left, by id")
    full_since = models.DateTimeField(null=True, help_text="while waiting with no free seat")
    empty_since = models.DateTimeField(null=True, help_text="while no player is online")
    resumed = models.DateTimeField(default=timezone.now, help_text="no deadline starts earlier")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["private", "status"])]

    def __str__(self) -> str:
        return self.code

    @property
    def coming(self) -> GameOptions:
        """The next game's options. After a game the seats that it did not use are free again."""
        coming = game_options(self)
        if self.status == OVER:
            coming["players"] = self.size or self.players
            coming["variant"] = self.full_variant or self.variant
        # Merged, since an earlier release stored fewer of them.
        return cast(GameOptions, {**coming, **(self.next_options or {})})

    @property
    def capacity(self) -> int:
        return self.coming["players"]


class Seat(models.Model):
    """A player's, a local name's at that player's screen, or a computer's."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="seats")
    level = models.CharField(max_length=10, blank=True)
    local = models.BooleanField(default=False)
    local_name = models.CharField(max_length=240, blank=True)
    choice = models.PositiveSmallIntegerField(null=True, help_text="the seat asked for")
    colour = models.CharField(max_length=10, blank=True, help_text="the one picked, if any")
    team = models.PositiveSmallIntegerField(null=True)
    number = models.PositiveSmallIntegerField(null=True, help_text="the seat in the game")
    seed = models.CharField(max_length=64, blank=True)
    offline_since = models.DateTimeField(null=True)
    stand_in = models.BooleanField(default=False)
    awaited = models.BooleanField(default=False, help_text="seated by a tournament, yet to come")
    left = models.BooleanField(default=False, help_text="gone, but shown until the next game")
    out = models.CharField(max_length=10, blank=True)
    wins = models.PositiveIntegerField(default=0)
    expired = models.PositiveSmallIntegerField(default=0, help_text="turns missed in this game")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.player or self.level)


class LostSeat(models.Model):
    """Why a player no longer sits at a table. It outlives the table, since they may be away."""

    table_code = models.CharField(max_length=12)
    player = models.ForeignKey(Player, models.CASCADE, related_name="lost_seats", db_index=False)
    reason = models.CharField(max_length=20)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "table_code"], name="lost_once")]

    def __str__(self) -> str:
        return f"{self.table_code}: {self.reason}"


class Process(models.Model):
    """A lease: a process that has stopped renewing its own is taken for dead."""

    name = models.CharField(primary_key=True, max_length=20)
    renewed = models.DateTimeField()
    trouble_at = models.FloatField(default=0, help_text="when it last failed its players")

    def __str__(self) -> str:
        return self.name


class Attendance(models.Model):
    """Who has a socket at a table, in one process."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="attendance", db_index=False)
    process = models.CharField(max_length=20, db_index=True)
    players = models.JSONField(default=list)
    strangers = models.PositiveIntegerField(default=0, help_text="visitors who are no player")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "process"], name="attends_once")]

    def __str__(self) -> str:
        return self.process


class Online(models.Model):
    """A player has a socket in that process."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="online", db_index=False)
    process = models.CharField(max_length=20, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "process"], name="online_once")]

    def __str__(self) -> str:
        return self.process


class ChatLine(models.Model):
    # Lines outlive their table, so that a player can still report them.
    table_code = models.CharField(max_length=12, db_index=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="chat_lines")
    text = models.CharField(max_length=300, blank=True)
    phrase = models.CharField(max_length=20, blank=True)
    audience = models.JSONField(default=list, help_text="who was there to read it")
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.text or self.phrase


class Report(models.Model):
    class Reason(models.TextChoices):
        ABUSE = "abuse"
        NAME = "name"
        STALLING = "stalling"
        SPAM = "spam"
        OTHER = "other"

    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports_made")
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    name = models.TextField(blank=True, help_text="the player's, when they were reported")
    reason = models.CharField(max_length=10, choices=Reason)
    details = models.TextField(blank=True)
    table_code = models.CharField(max_length=12, blank=True)
    created = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False, db_index=True)

    def __str__(self) -> str:
        return f"{self.shown_name}: {self.reason}"

    @property
    def shown_name(self) -> str:
        return self.name or self.player.shown_name


class ReportedLine(models.Model):
    """A copy of a chat line, kept for as long as its report."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="lines")
    player = models.ForeignKey(Player, models.CASCADE, related_name="reported_lines")
    text = models.CharField(max_length=300)
    created = models.DateTimeField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text


class Challenge(models.Model):
    challenger = models.ForeignKey(Player, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Player, models.CASCADE, related_name="+")
    options = models.JSONField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["challenger", "opponent"], name="challenged_once")
        ]

    def __str__(self) -> str:
        return f"{self.challenger} challenges {self.opponent}"


class EndedChallenge(models.Model):
    """How a challenge ended, for a challenger whose connection was down just then."""

    id = models.BigIntegerField(primary_key=True)
    challenger = models.ForeignKey(Player, models.CASCADE, related_name="+")
    outcome = models.CharField(max_length=10)
    url = models.CharField(max_length=50, blank=True)
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.outcome


class Tournament(models.Model):
    """Change one only inside `lobby.tournaments.editing.edit`."""

    class Chat(models.TextChoices):
        TEXT = "text"
        PHRASES = "phrases"
        OFF = "off"

    code = models.CharField(max_length=12, unique=True)
    revision = models.PositiveIntegerField(default=0)
    name = models.TextField()
    organiser = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="tournaments_organised"
    )
    options = models.JSONField(help_text="those of a full table")
    rounds = models.PositiveSmallIntegerField()
    round = models.PositiveSmallIntegerField(default=0, help_text="the newest that has begun")
    status = models.CharField(
        max_length=10,
        default=OPEN,
        choices=[(s, s) for s in (OPEN, PLAYING, BETWEEN, OVER)],
        db_index=True,
    )
    round_called = models.BooleanField(default=False, help_text="its games are to end now")
    chat = models.CharField(max_length=10, choices=Chat, default=Chat.TEXT)
    listed = models.BooleanField(default=False, help_text="in the lobby, and running by itself")
    next_round_at = models.DateTimeField(null=True, help_text="if it is listed")
    seed = models.CharField(max_length=64, default=dice.new_seed, help_text="of the pairing")
    created = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    @property
    def url(self) -> str:
        return f"/tournaments/{self.code}/"


class Entrant(models.Model):
    """A place in a tournament's standings."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, models.PROTECT, related_name="tournaments_entered")
    name = models.CharField(max_length=240, blank=True, help_text="if the organiser gave one")
    former_players = models.JSONField(default=list, help_text="whose place was handed to this one")
    left = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="enters_once")]

    def __str__(self) -> str:
        return self.name or str(self.player)


class Match(models.Model):
    """One table of one round of a tournament. It outlives the table."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="matches", db_index=False
    )
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    table_code = models.CharField(max_length=12)
    starts_by = models.DateTimeField(help_text="when computers stand in for the missing")
    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="+")
    finished = models.BooleanField(default=False)

    class Meta:
        ordering = ["round", "number"]
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "number"], name="paired_once")
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.number}"


class Result(models.Model):
    """An entrant's part in a match: made with the pairing, and filled in when the match ends."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="results")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="results")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    number = models.PositiveSmallIntegerField(null=True, help_text="the seat in the game")
    came = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(null=True)
    hundredths = models.PositiveSmallIntegerField(null=True, help_text="of a point")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.entrant} in {self.match}"
