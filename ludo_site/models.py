from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.models import Game


class BrowserError(models.Model):
    """A fault that browsers have reported; the same one again only raises its count."""

    fingerprint = models.CharField(max_length=64, unique=True)
    kind = models.CharField(max_length=20)
    message = models.CharField(max_length=500)
    source = models.CharField(max_length=300, blank=True)
    stack = models.TextField(blank=True)
    page = models.CharField(max_length=200, blank=True)
    browser = models.CharField(max_length=300, blank=True)
    count = models.PositiveIntegerField(default=1)
    first_seen = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now, db_index=True)
    handled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.message


class Feedback(models.Model):
    """What a beta tester had to say, and where."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="feedback")
    text = models.TextField()
    table_code = models.CharField(max_length=12, blank=True)
    position = models.CharField(max_length=200, blank=True)
    created = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False, db_index=True)

    class Meta:
        verbose_name_plural = "feedback"

    def __str__(self) -> str:
        return self.text[:60]


class Notice(models.Model):
    """From the staff to every visitor."""

    text = models.TextField()
    created = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.text[:60]


class Tally(models.Model):
    """How often something happened on one day (UTC), for the dashboard's charts."""

    day = models.DateField()
    subject = models.CharField(max_length=40)
    count = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "subject"], name="one_tally_a_day")]

    def __str__(self) -> str:
        return f"{self.day} {self.subject}"


class UncountedGame(models.Model):
    """A game that has ended, and is not yet in the tallies."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Game {self.game_id}"
