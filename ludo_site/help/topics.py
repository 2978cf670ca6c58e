"""The help pages there are, and their addresses."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Topic:
    name: str
    route: str
    label: "StrOrPromise"
    title: "StrOrPromise"
    summary: "StrOrPromise"
    picture: str = ""
    """The board, if these are the rules of a game. `name` is then its family."""

    def path(self, language: str = "") -> str:
        """Its address in that language, or the one that follows the visitor's."""
        return reverse(f"help:{self.name}", kwargs={"language": language} if language else {})


TOPICS = {
    topic.name: topic
    for topic in (
        Topic(
            "classic",
            "rules/classic/",
            _("Classic rules"),
            _("How to play Classic Ludo"),
            _("The rules of Ludo, each with a picture."),
            "img/board-classic.svg",
        ),
        Topic(
            "popular",
            "rules/popular/",
            _("Popular rules"),
            _("How to play Popular Ludo"),
            _("The rules of Ludo as most phone apps play it, each with a picture."),
            "img/board-popular.svg",
        ),
        Topic(
            "german",
            "rules/german/",
            _("German rules"),
            _("How to play German Ludo"),
            _("The rules of Ludo as it is played in Germany, each with a picture."),
            "img/board-german.svg",
        ),
        Topic(
            "twist",
            "rules/twist/",
            _("Twist rules"),
            _("How to play Twist"),
            _("The rules of Twist, a relative of Chowka Bhara, each with a picture."),
            "img/board-twist5.svg",
        ),
        Topic(
            "faq",
            "faq/",
            _("Questions and answers"),
            _("Questions and answers"),
            _("Fair dice, lost connections, private tables, blocking and accounts."),
        ),
        Topic(
            "history",
            "history/",
            _("History"),
            _("A short history of Ludo"),
            _("From Pachisi in India to Ludo and its relatives."),
        ),
        Topic("contact", "contact/", _("Contact"), _("Contact"), _("Where to get help.")),
        Topic(
            "privacy",
            "privacy/",
            _("Privacy"),
            _("Privacy"),
            _("What is stored, and for how long"),
        ),
    )
}
