from django import template
from django.utils.translation import get_language

from ludo_site.i18n import js_translations

register = template.Library()


@register.simple_tag
def catalog_of(page: str) -> str:
    """The address of the translations that `js/pages/PAGE.js` needs."""
    return js_translations.url(get_language(), page)
