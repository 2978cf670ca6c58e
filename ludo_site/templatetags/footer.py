"""What every page's footer offers: the help pages and the languages."""

from django import template
from django.conf import settings

from ludo_site.help.topics import TOPICS

register = template.Library()


@register.simple_tag
def help_topics(language: str = "") -> list[tuple[str, str]]:
    return [(str(topic.label), topic.path(language)) for topic in TOPICS.values()]


@register.simple_tag
def help_path(name: str, language: str = "") -> str:
    return TOPICS[name].path(language)


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each under its own name: Django's tag for this would translate "English"."""
    return list(settings.LANGUAGES)
