"""What the browser's engine reads: the variants as data, and the hard player's weights.

Both are made from what Python itself plays by. A file's name holds a hash of its content, so
browsers may keep it for ever.
"""

import hashlib
from dataclasses import fields
from functools import cache
from typing import Any, NamedTuple

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.bots.network import Network, in_bytes, trained_for, weights_name
from games.rules import VARIANTS, geometry
from games.rules.options import rule_sets, rules_for
from games.rules.variant import Variant

FIELDS = (
    *("family", "centre_is_locked", "longest_run"),
    *(each.name for each in fields(Variant) if each.name not in ("board", "quick_opening")),
)


class File(NamedTuple):
    name: str
    content: bytes
    content_type: str

    @classmethod
    def of(cls, stem: str, suffix: str, content: bytes, content_type: str) -> "File":
        digest = hashlib.sha256(content).hexdigest()[:12]
        return cls(f"{stem}.{digest}.{suffix}", content, content_type)

    @property
    def url(self) -> str:
        return reverse("engine_file", args=[self.name])


def rules_url() -> str:
    """Where the engine starts: this file names all the others."""
    return files()[0].url


def urls() -> list[str]:
    return [file.url for file in files()]


@require_safe
def serve(request: HttpRequest, name: str) -> HttpResponse:
    for file in files():
        if file.name == name:
            headers = {"Cache-Control": "max-age=31536000, public, immutable"}
            return HttpResponse(file.content, file.content_type, headers=headers)
    raise Http404


@cache
def files() -> list[File]:
    """The rules, and then the weights."""
    sets = {name: [rules_for(name, chosen) for chosen in rule_sets(name)] for name in VARIANTS}
    by_weights = {weights_name(rules): rules for each in sets.values() for rules in each}
    packed, weights = [], {}
    for name, rules in by_weights.items():
        if network := trained_for(rules):
            packed.append(File.of(name, "bin", _pack(network), "application/octet-stream"))
            sizes = [*map(len, network.weights), 1]
            weights[name] = {"url": packed[-1].url, "sizes": sizes}
    variants = {name: _describe(VARIANTS[name], each) for name, each in sets.items()}
    data = msgspec.json.encode({"variants": variants, "weights": weights}, order="deterministic")
    return [File.of("rules", "json", data, "application/json"), *packed]


def _describe(variant: Variant, with_house_rules: list[Variant]) -> dict[str, Any]:
    plain = {name: getattr(variant, name) for name in FIELDS}
    return {
        "fields": plain,
        "geometry": geometry(variant.name),
        "seating": {str(count): seats for count, seats in variant.board.seating.items()},
        "changes": {
            ",".join(sorted(rules.house_rules)): {
                name: value for name in FIELDS if (value := getattr(rules, name)) != plain[name]
            }
            for rules in with_house_rules
        },
    }


def _pack(network: Network) -> bytes:
    """For each layer, its biases and units as 32-bit floats, then a byte for each weight."""
    parts = []
    for weights, biases in zip(network.weights, network.biases, strict=True):
        multiples, units = in_bytes(weights)
        parts += [biases.astype("<f4"), units.astype("<f4"), multiples]
    return b"".join(part.tobytes() for part in parts)
