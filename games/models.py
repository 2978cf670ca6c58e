import secrets

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.rules import Position
from games.rules.board import COLOURS


def new_key() -> str:
    alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
    return "".join(secrets.choice(alphabet) for _ in range(14))


class Game(models.Model):
    """One game. Its actions are the truth; `position` and `finished` are set when it ends."""

    key = models.CharField("public id", max_length=20, unique=True, default=new_key)
    variant = models.CharField(max_length=20)
    house_rules = models.JSONField(default=list)
    public = models.BooleanField()
    start = models.CharField(max_length=300)
    position = models.CharField("final position", max_length=300, blank=True)
    server_seed = models.CharField(max_length=64)
    player_seeds = models.JSONField(default=list)
    started = models.DateTimeField(default=timezone.now)
    finished = models.DateTimeField(null=True, db_index=True)
    abandoned = models.BooleanField(default=False)
    called = models.BooleanField(default=False, help_text="stopped early, and placed by standing")
    unrated = models.CharField(max_length=20, blank=True, help_text="why, if it was public")
    offline_id = models.CharField(
        max_length=24, null=True, blank=True, unique=True, help_text="on the device that played it"
    )

    def __str__(self) -> str:
        return self.key

    @property
    def offline(self) -> bool:
        """Played on a device and sent afterwards. It has no seeds, and counts for nothing."""
        return self.offline_id is not None

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that win with this one, itself among them."""
        return Position.parse(self.start).side_of(seat) if "teams" in self.house_rules else (seat,)


class Participant(models.Model):
    """A seat in a game: a player's, a local name's at that player's screen, or a computer's."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="participants", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="participations")
    local_name = models.TextField(blank=True)
    level = models.CharField(max_length=10, blank=True)
    colour = models.CharField(max_length=10, blank=True, help_text="blank: the seat's own")
    team = models.PositiveSmallIntegerField(null=True, help_text="its number at the table")
    place = models.PositiveSmallIntegerField(null=True)
    out = models.CharField(max_length=10, blank=True, help_text="resign or removed")
    captures = models.PositiveIntegerField(default=0, help_text="counted when the game ends")

    class Meta:
        ordering = ["seat"]
        constraints = [models.UniqueConstraint(fields=["game", "seat"], name="one_a_seat")]

    def __str__(self) -> str:
        return f"Seat {self.seat}"

    @property
    def paint(self) -> str:
        return self.colour or COLOURS[self.seat]

    @property
    def person(self) -> int | None:
        """The id by which others know this seat's player today, if the seat goes by their name."""
        if self.player is None or self.local_name:
            return None
        return self.player.merged_into_id or self.player.pk


class Action(models.Model):
    """One action, with all that is needed to go on from it. Rows are only ever inserted."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="actions", db_index=False)
    seq = models.PositiveIntegerField()
    action = models.CharField(max_length=10)
    seat = models.PositiveSmallIntegerField(null=True)
    roll = models.PositiveSmallIntegerField(null=True)
    origin = models.SmallIntegerField(null=True)
    captures = models.PositiveSmallIntegerField(null=True, help_text="the victim's seat")
    by = models.CharField(max_length=10)
    reason = models.CharField(max_length=10, blank=True)
    position = models.CharField(max_length=300)
    pending = models.PositiveSmallIntegerField(null=True, help_text="the roll still to be played")
    rolls = models.PositiveIntegerField(help_text="how many have been made")
    missed = models.CharField(max_length=8, help_text="turns missed in a row, a digit a seat")
    at = models.FloatField(help_text="Unix time")

    class Meta:
        # The lock on a game: of two who act at once, one row gets in.
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_action_a_seq")]

    def __str__(self) -> str:
        return f"{self.seq} {self.action}"


class Review(models.Model):
    """What `games.bots.review` made of a finished game, kept from the first time it was wanted."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    findings = models.JSONField()
    version = models.PositiveSmallIntegerField(default=1, help_text="of the method that made it")

    def __str__(self) -> str:
        return f"Review of game {self.game_id}"


class HistoryEntry(models.Model):
    """A finished game in a player's history, with all that lists and totals need to know of it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="history", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    variant = models.CharField(max_length=20)
    public = models.BooleanField()
    finished = models.DateTimeField()
    place = models.PositiveSmallIntegerField(null=True, help_text="if it counts in the totals")
    captures = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_entry_a_game")]
        indexes = [models.Index(fields=["player", "public", "finished", "game"], name="history")]

    def __str__(self) -> str:
        return f"Game {self.game_id} of player {self.player_id}"


class Career(models.Model):
    """The sums of a player's history in one variant."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="careers", db_index=False)
    variant = models.CharField(max_length=20)
    games = models.PositiveIntegerField(default=0, help_text="those with a place")
    wins = models.PositiveIntegerField(default=0)
    captures = models.PositiveIntegerField(default=0)
    public_games = models.PositiveIntegerField(default=0, help_text="with a place or without")
    private_games = models.PositiveIntegerField(default=0, help_text="with a place or without")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "variant"], name="one_career_a_variant")
        ]

    def __str__(self) -> str:
        return f"{self.games} games of {self.variant}"


class Rating(models.Model):
    """A member's strength in one variant: openskill's estimate, and the points shown for it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    variant = models.CharField(max_length=20)
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField()
    games = models.PositiveIntegerField(default=0)
    opponents = models.JSONField(default=list, help_text="player ids, as many as a listing needs")
    listed = models.BooleanField(default=False, help_text="has earned a place on the leaderboard")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "variant"], name="one_rating_a_variant")
        ]
        indexes = [
            models.Index(fields=["variant", "listed", "-points", "-games", "id"], name="leaders")
        ]

    def __str__(self) -> str:
        return f"{self.points} in {self.variant}"


class RatingChange(models.Model):
    """What one game did to one rating. A seat has at most one, so no result counts twice."""

    participant = models.OneToOneField(Participant, models.CASCADE, related_name="rating_change")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["rating", "id"], name="rating_curve")]

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"

    @property
    def gain(self) -> int:
        return self.after - self.before


class PuzzleAnswer(models.Model):
    """A player's first answer to a day's puzzle."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="puzzle_answers", db_index=False
    )
    day = models.DateField()
    number = models.PositiveSmallIntegerField(help_text="the puzzle's line in the data, from 0")
    origin = models.SmallIntegerField()
    found = models.BooleanField(help_text="whether it was the best move")
    on_time = models.BooleanField(help_text="given before that day was over for the player")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_answer_a_day")]
        indexes = [models.Index(fields=["day", "number", "found"], name="answers_to_a_puzzle")]

    def __str__(self) -> str:
        return f"{self.player_id} on {self.day}"
