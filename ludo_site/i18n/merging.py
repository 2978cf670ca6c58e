"""Bringing a catalog in line with the source, without losing a translator's work."""

import textwrap
from difflib import get_close_matches

from babel.messages import Catalog, Message

# Starts each line of the comment that quotes the English which a fuzzy entry was made for.
WAS = "was: "


def merge(catalog: Catalog, template: Catalog) -> None:
    """Give a new string the translation of the lost one that is most like it, marked fuzzy.

    Babel's own matching also draws on strings that are still in use, which fills every new
    entry with an unrelated guess.
    """
    lost = [*catalog.obsolete.values()]
    for message in list(catalog):
        source = template.get(message.id, message.context)
        if message.id and (source is None or source.id != message.id):
            lost.append(message)
            catalog.delete(message.id, message.context)
    catalog.update(template, no_fuzzy_matching=True)

    lost = [message for message in lost if any(_forms(message))]
    by_english = {_english(message): message for message in lost}
    unfinished = False
    for message in catalog:
        if not message.id:
            continue
        if not any(_forms(message)):
            for english in get_close_matches(_english(message), by_english, n=1):
                _inherit(message, by_english[english], catalog.num_plurals)
                lost = [other for other in lost if other is not by_english[english]]
        if message.fuzzy or not all(_forms(message)):
            unfinished = True
        else:
            message.user_comments = _own_comments(message)
    # A string may be reworded past recognition, so the rest stay while there is work to do.
    catalog.obsolete = {
        (_english(message), message.context or ""): message
        for message in lost
        if unfinished and catalog.get(message.id, message.context) is None
    }


def _inherit(message: Message, old: Message, plural_forms: int) -> None:
    forms = _forms(old)
    if not message.pluralizable:
        message.string = forms[-1]
    else:
        message.string = forms if old.pluralizable else forms * plural_forms
    message.flags.add("fuzzy")
    # After a second change the translation still belongs to the first English.
    was = [line for line in old.user_comments if line.startswith(WAS)] if old.fuzzy else []
    was = was or [WAS + line for line in textwrap.wrap(_english(old), 70)]
    message.user_comments = _own_comments(old) + was


def _english(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[-1]


def _forms(message: Message) -> tuple[str, ...]:
    string = message.string or ""
    return (string,) if isinstance(string, str) else tuple(string)


def _own_comments(message: Message) -> list[str]:
    return [line for line in message.user_comments if not line.startswith(WAS)]
