from django.db import models
from django.utils import timezone

from accounts.models import Player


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
