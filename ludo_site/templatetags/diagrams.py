"""The pictures on the rules pages."""

from collections import Counter
from typing import Any

from django import template
from django.template.loader import render_to_string

from games.rules import Position
from ludo_site.help.diagrams import DIAGRAMS

register = template.Library()


@register.simple_block_tag
def diagram(content: str, name: str) -> str:
    context = {
        "name": name,
        "drawing": f"help/diagrams/{name}.svg",
        "roll": DIAGRAMS[name].roll,
        "caption": content,
    }
    return render_to_string("help/figure.html", context)


@register.inclusion_tag("help/shell_odds.html")
def shell_odds() -> dict[str, Any]:
    odds = Counter(Position.start("twist5", house_rules=["real_shells"]).faces)
    return {"odds": sorted(odds.items()), "throws": odds.total(), "most": max(odds.values())}
