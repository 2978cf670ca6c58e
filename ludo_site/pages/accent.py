"""The host's accent colour, as a style sheet: the CSP allows no inline style.

Only its hue and saturation are kept. Each token gets a luminance near that of the built-in colour,
and contrast depends on luminance alone, so any choice can be read in light and dark.
"""

import colorsys

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

Rgb = tuple[float, float, float]

USUAL = "#5d35c4"
LUMINANCES = {
    # The least and the most in the light theme, then in the dark one.
    "accent": ((0.03, 0.12), (0.47, 0.7)),
    "accent-deep": ((0.01, 0.045), (0.2, 0.2)),
    "accent-soft": ((0.81, 0.81), (0.035, 0.035)),
    "accent-ink": ((1, 1), (0.012, 0.012)),
}
SOFT_SATURATION = 0.5
"""More would glare in the large areas that `accent-soft` fills."""


def luminance(colour: Rgb) -> float:
    """WCAG's relative luminance."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def shades(colour: str) -> dict[str, tuple[str, str]]:
    """Each token's colour in the light theme and the dark one, from six hexadecimal digits."""
    red, green, blue = (part / 255 for part in bytes.fromhex(colour))
    hue, _lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    own = luminance((red, green, blue))

    def shade(token: str, least: float, most: float) -> str:
        strength = min(saturation, SOFT_SATURATION) if token == "accent-soft" else saturation
        return _with_luminance(hue, strength, min(max(own, least), most))

    return {
        token: (shade(token, *light), shade(token, *dark))
        for token, (light, dark) in LUMINANCES.items()
    }


def _with_luminance(hue: float, saturation: float, wanted: float) -> str:
    low, high = 0.0, 1.0
    for _ in range(12):
        middle = (low + high) / 2
        too_dark = luminance(colorsys.hls_to_rgb(hue, middle, saturation)) < wanted
        low, high = (middle, high) if too_dark else (low, middle)
    return "#" + bytes(round(c * 255) for c in colorsys.hls_to_rgb(hue, high, saturation)).hex()


@require_safe
@cache_control(public=True, max_age=7 * 24 * 3600)
def sheet(request: HttpRequest, colour: str) -> HttpResponse:
    tokens = shades(colour)
    rules = [
        f"--{token}:color-mix(in srgb,{light},{dark} var(--dark))"
        for token, (light, dark) in tokens.items()
    ]
    rules += [f"--brand:{tokens['accent'][0]}", f"--brand-deep:{tokens['accent-deep'][0]}"]
    return HttpResponse(f":root{{{';'.join(rules)}}}", "text/css")
