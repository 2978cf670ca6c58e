"""How the games on a cross differ, for their rules pages. Tests ask the engine about each line."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Difference(NamedTuple):
    text: "StrOrPromise"
    games: set[str]


COMPARED = ("classic", "popular", "german")
DIFFERENCES = {
    "head_start": Difference(_("One piece begins on the board"), {"classic", "german"}),
    "stars": Difference(_("There are safe stars"), {"classic", "popular"}),
    "shared_stars": Difference(_("You may land on a rival’s star"), {"popular"}),
    "blockades": Difference(_("Two pieces block the way"), {"classic"}),
    "capture_rolls": Difference(_("A capture earns another roll"), {"popular"}),
    "third_six": Difference(_("The third 6 in a row is lost"), {"classic", "popular"}),
    "must_enter": Difference(_("A 6 must bring out a piece"), {"german"}),
}
