"""What every page's footer offers: the help pages and the languages."""

from django import template
from django.conf import settings
from django.utils.translation import gettext as _

from games import offer
from games.rules import VARIANTS
from ludo_site.help import own_pages
from ludo_site.help.topics import TOPICS

register = template.Library()


@register.simple_tag
def help_topics(language: str = "") -> list[tuple[str, str]]:
    """One link stands for all the games: each rules page leads to the others."""
    others = [(str(t.label), t.path(language)) for t in TOPICS.values() if not t.picture]
    return [(_("Rules"), rules_path(language)), *others, *own_pages.links()]


@register.simple_tag
def rules_path(language: str = "") -> str:
    return help_path(VARIANTS[offer.default()].family, language)


@register.simple_tag
def help_path(name: str, language: str = "") -> str:
    return TOPICS[name].path(language)


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each under its own name: Django's tag for this would translate "English"."""
    return list(settings.LANGUAGES)
