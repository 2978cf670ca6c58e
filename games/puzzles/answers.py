"""Players' answers: the first one stands, and one a day makes a streak."""

from datetime import date, timedelta
from typing import Any

from django.db.models import Count, Q
from django.dispatch import receiver

from accounts import events
from accounts.models import Player
from games.models import PuzzleAnswer
from games.puzzles.puzzle import shipped
from wire.database import writing

DAY = timedelta(days=1)


def of(player: Player | None, day: date) -> PuzzleAnswer | None:
    return player.puzzle_answers.filter(day=day).first() if player else None


def give(player: Player, day: date, number: int, origin: int, today: date) -> PuzzleAnswer:
    """The answer that stands, which is this one unless there was another."""
    found = origin == shipped()[number].best
    # A link from further east can bring tomorrow's puzzle, which must not cost tomorrow's streak.
    fields = {"number": number, "origin": origin, "found": found, "on_time": day >= today}
    with writing():
        return player.puzzle_answers.get_or_create(day=day, defaults=fields)[0]


def others(answer: PuzzleAnswer) -> dict[str, int]:
    """How many other players answered the same puzzle, and how many of them found the move."""
    counts = PuzzleAnswer.objects.filter(day=answer.day, number=answer.number).aggregate(
        all=Count("*"), right=Count("found", filter=Q(found=True))
    )
    return {"answered": counts["all"] - 1, "found": counts["right"] - answer.found}


def streak(player: Player | None, today: date) -> int:
    """The days in a row that were answered on time. Today's puzzle can still keep it going."""
    if player is None:
        return 0
    days = set(player.puzzle_answers.filter(on_time=True).values_list("day", flat=True))
    last, count = today if today in days else today - DAY, 0
    while last - count * DAY in days:
        count += 1
    return count


def around(player: Player | None, day: date) -> dict[date, bool]:
    """Whether the player found the move, for each day within a week of this that they answered."""
    if player is None:
        return {}
    near = player.puzzle_answers.filter(day__range=(day - 7 * DAY, day + 7 * DAY))
    return dict(near.order_by("day").values_list("day", "found"))


@receiver(events.merged)
def _merged(player: Player, member: Player, **kwargs: Any) -> None:
    """Where both answered, the earlier answer stands, and counts for a streak if either did."""
    shared = member.puzzle_answers.filter(day__in=player.puzzle_answers.values("day"))
    held = {answer.day: answer for answer in shared}
    later, on_time = [], []
    for answer in player.puzzle_answers.filter(day__in=held):
        first, second = sorted((held[answer.day], answer), key=lambda each: each.created)
        later.append(second.pk)
        if second.on_time:
            on_time.append(first.pk)
    PuzzleAnswer.objects.filter(pk__in=later).delete()
    PuzzleAnswer.objects.filter(pk__in=on_time).update(on_time=True)
    player.puzzle_answers.update(player=member)


@receiver(events.erased)
def _erased(player: Player, **kwargs: Any) -> None:
    player.puzzle_answers.all().delete()
