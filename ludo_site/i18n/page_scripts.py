"""Which of the scripts' strings a page can do without."""

from functools import cache

from django.conf import settings

from ludo_site.hosting.static_files import imports_of

STATIC = settings.FILES_DIR / "static"
PAGES = frozenset(path.stem for path in (STATIC / "js" / "pages").glob("*.js"))


def scripts_of(page: str) -> set[str]:
    """Its entry point and all that this may import, at once or later."""
    found, waiting = set(), [f"js/pages/{page}.js"]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += imports_of(name, _code()[name])
    return found


def unused(page: str, texts: set[str]) -> set[str]:
    """Those found only in other scripts. One that is found nowhere may be written with escapes."""
    own = scripts_of(page)
    here = "".join(_code()[name] for name in own)
    elsewhere = "".join(code for name, code in _code().items() if name not in own)
    return {text for text in texts if text not in here and text in elsewhere}


@cache
def _code() -> dict[str, str]:
    paths = (STATIC / "js").rglob("*.js")
    return {path.relative_to(STATIC).as_posix(): path.read_text(encoding="utf-8") for path in paths}
