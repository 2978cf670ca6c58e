import itertools
import re

from tests.servers import ROOT

TOKENS = (ROOT / "static" / "css" / "tokens.css").read_text()
MIXED = r"--([\w-]+): ?color-mix\(in srgb, ?(#\w+), ?(#\w+) var"


def contrast(*colours):
    def luminance(colour):
        digits = colour[1:] if len(colour) == 7 else "".join(c * 2 for c in colour[1:])
        parts = [part / 255 for part in bytes.fromhex(digits)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_any_accent_can_be_read_in_light_and_dark(client):
    plain = {
        name: re.findall(rf"--{name}: (#\w+);", TOKENS)[:2]
        for name in ("paper", "surface", "ink", "warning-soft")
    }
    grounds = ["paper", "surface", "sunken", "accent-soft", "accent-ink", "warning-soft"]
    pairs = [
        *(("accent", ground) for ground in [*grounds, *(f"seat-{n}-soft" for n in range(6))]),
        *((words, "accent-soft") for words in ("ink", "muted", "danger")),
    ]
    for parts in itertools.product(("00", "44", "80", "cc", "ff"), repeat=3):
        sheet = client.get(f"/accent/{''.join(parts)}.css").text
        assert len(re.findall(MIXED, sheet)) == 4
        tokens = plain | {name: both for name, *both in re.findall(MIXED, TOKENS + sheet)}
        for (words, ground), theme in itertools.product(pairs, (0, 1)):
            assert contrast(tokens[words][theme], tokens[ground][theme]) >= 4.5, (parts, ground)


def test_a_colour_that_can_be_read_is_kept(client):
    assert "--brand:#0b5fa5" in client.get("/accent/0b5fa5.css").text
