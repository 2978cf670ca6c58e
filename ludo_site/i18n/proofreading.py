"""What can be told about a translation without knowing its language."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Catalog, Message

# A lone percent sign counts too, since Python would take it for a placeholder.
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd%]?|\{\w*\}")
MARKUP = re.compile(r"<[^>]*>|&#?\w+;")


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """A line for each string that is missing, fuzzy, unused, or unlike the English in form."""
    plural = gettext.c2py(catalog.plural_expr)
    # Spanish and French have a form for whole millions.
    numbers_of_form = Counter(plural(number) for number in (*range(200), 10**6, 2 * 10**6))
    for source in template:
        if source.id:
            message = catalog.get(source.id, source.context)
            if fault := _fault(source, message, numbers_of_form):
                yield f"{fault}: {source.id!r}"
    for message in catalog:
        if message.id and template.get(message.id, message.context) is None:
            yield f"unused: {message.id!r}"


def _fault(source: Message, message: Message | None, numbers_of_form: Counter[int]) -> str:
    if message is None or not message.string or message.id != source.id:
        return "missing"
    forms = [message.string] if isinstance(message.string, str) else message.string
    english = source.id if isinstance(source.id, str) else source.id[1]
    if not all(form.strip() for form in forms):
        return "missing"
    if source.pluralizable and len(forms) != len(numbers_of_form):
        return f"not {len(numbers_of_form)} plural forms"
    if message.fuzzy:
        return "fuzzy"
    wanted = set(PLACEHOLDER.findall(english))
    for index, form in enumerate(forms):
        used = set(PLACEHOLDER.findall(form))
        left_out = wanted - used
        # A form that stands for one number alone may say it in a word, as Arabic does for two.
        in_words = source.pluralizable and numbers_of_form[index] == 1 and len(left_out) == 1
        if used - wanted or (left_out and not (in_words and _is_count(*left_out))):
            return "different placeholders"
        if Counter(MARKUP.findall(form)) != Counter(MARKUP.findall(english)):
            return "different markup"
    return ""


def _is_count(placeholder: str) -> bool:
    return bool(re.search(r"count|num|days|hours|minutes|seconds|limit", placeholder))
