"""The dashboard's charts, as bars measured in percent. The templates draw them as SVG."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from games import catalogue
from games.rules import VARIANTS
from games.rules.options import rules_for
from ludo_site.staff.overview import tally

DAYS = 30
DICE = {
    "The die": ("classic", ()),
    "Twist shells": ("twist5", ()),
    "Twist, real shells": ("twist5", ("real_shells",)),
}


@dataclass(frozen=True)
class Bar:
    series: int
    title: str
    x: float
    y: float
    height: float


@dataclass(frozen=True)
class Daily:
    title: str
    totals: dict[str, int]
    """By the name of each series."""
    rows: dict[str, list[int]]
    top: int
    bars: list[Bar]

    @property
    def middle(self) -> int:
        return self.top // 2


@dataclass(frozen=True)
class Face:
    face: int
    rolled: int
    expected: float
    share: float
    expected_share: float
    width: float
    mark: float


@dataclass(frozen=True)
class Dice:
    title: str
    rolls: int
    faces: list[Face]


def up_to(today: date) -> tuple[list[Daily], list[Dice]]:
    days = [today - timedelta(back) for back in reversed(range(DAYS))]
    counts = tally.since(days[0])
    charts = {
        "Games by variant": {variant: catalogue.variant_name(variant) for variant in VARIANTS},
        "How games ended": {
            tally.FINISHED: "Finished",
            tally.ABANDONED: "Abandoned",
            tally.CALLED: "Stopped early",
        },
        "Sign-ups": {tally.SIGN_UPS: "New members"},
        "Disconnects": {tally.DISCONNECTS: "Players gone offline mid-game"},
    }
    return (
        [_daily(title, series, days, counts) for title, series in charts.items()],
        [_dice(title, *rules, days, counts) for title, rules in DICE.items()],
    )


def round_up(most: int) -> int:
    """The top of an axis: round, and with a whole number halfway."""
    tops: Iterator[int] = (step * 10**power for power in count() for step in (2, 4, 6, 8, 10))
    return next(top for top in tops if top >= most)


def _daily(title: str, series: dict[str, str], days: list[date], counts: tally.Counts) -> Daily:
    rows = {f"{day.day} {day:%b}": [counts[day, subject] for subject in series] for day in days}
    top = round_up(max(map(sum, rows.values())))
    bars = []
    for column, (day, values) in enumerate(rows.items()):
        y = 100.0
        for number, (name, value) in enumerate(zip(series.values(), values, strict=True)):
            if value:
                height = 100 * value / top
                y -= height
                box = (round(part, 2) for part in (100 * (column + 0.1) / DAYS, y, height))
                bars.append(Bar(number, f"{day}, {name}: {value:,}", *box))
    totals = dict(zip(series.values(), map(sum, zip(*rows.values(), strict=True)), strict=True))
    return Daily(title, totals, rows, top, bars)


def _dice(
    title: str, variant: str, house_rules: tuple[str, ...], days: list[date], counts: tally.Counts
) -> Dice:
    dice, sides = (
        tally.dice_of(variant, house_rules),
        Counter(rules_for(variant, house_rules).faces),
    )
    rolled = {face: sum(counts[day, f"{dice} {face}"] for day in days) for face in sides}
    total = sum(rolled.values())
    if not total:
        return Dice(title, 0, [])
    expected = {face: total * sides[face] / sides.total() for face in sides}
    scale = 95 / max(*rolled.values(), *expected.values())
    faces = [
        Face(
            *(face, rolled[face], expected[face]),
            *(100 * rolled[face] / total, 100 * expected[face] / total),
            *(scale * rolled[face], scale * expected[face]),
        )
        for face in sides
    ]
    return Dice(title, total, faces)
