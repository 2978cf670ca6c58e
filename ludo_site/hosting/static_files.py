"""Static files with a hash in their names, so that browsers may keep them for good."""

import posixpath
import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.files.base import ContentFile, File
from rcssmin import cssmin
from rjsmin import jsmin
from servestatic.storage import CompressedManifestStaticFilesStorage

SCRIPT_IMPORT = re.compile(r"""(?:from |import |import\()"(\.[^"]+\.js)"[;)]""")
STYLE_IMPORT = re.compile(r"""@import url\("([^"]+\.css)"\);""")
HASHED_STYLE_IMPORT = re.compile(r"""@import url\("([^"]+\.[0-9a-f]{12}\.css)"\);""")
RELATIVE_URL = re.compile(r"""(?<=url\(")[\w.][^":]*(?="\))""")


def _beside(name: str, url: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), url))


def imports_of(name: str, code: str) -> list[str]:
    pattern = STYLE_IMPORT if name.endswith(".css") else SCRIPT_IMPORT
    return [_beside(name, url) for url in pattern.findall(code)]


def lighten(code: bytes, name: str = ".js") -> bytes:
    """Without comments and spare white space. rjsmin can't read a template literal in another."""
    light: bytes = cssmin(code) if name.endswith(".css") else jsmin(code)
    return light


class HashedModules(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def _post_process(self, paths: dict[str, Any], *tables: Any) -> Iterator[Any]:
        """One of Django's passes. In its own order a hash would travel only one import a pass."""
        graph = {name: self._imports(name, *source) for name, source in paths.items()}
        try:
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            circle = ", ".join(error.args[1])
            raise ImproperlyConfigured(f"These scripts import each other: {circle}") from error
        for name in filter(paths.__contains__, order):
            yield from super()._post_process({name: paths[name]}, *tables)  # type: ignore[misc]

    def _imports(self, name: str, storage: Any, path: str) -> list[str]:
        if not (name.startswith(("css/", "js/")) and name.endswith((".css", ".js"))):
            return []
        with storage.open(path) as file:
            return imports_of(name, file.read().decode())

    def _save(self, name: str, content: "File[Any]") -> str:
        if name.startswith(("css/", "js/")):
            code = b"".join(content.chunks())
            if name.endswith(".css"):
                code = self._with_imports(name, code.decode()).encode()
            content = ContentFile(lighten(code, name))
        saved: str = super()._save(name, content)  # type: ignore[misc]
        return saved

    def _with_imports(self, name: str, styles: str) -> str:
        """One sheet costs one request, and compresses better than its parts."""

        def contents(statement: re.Match[str]) -> str:
            part, folder = _beside(name, statement[1]), posixpath.dirname(name)
            with self.open(part) as file:
                text = file.read().decode()
            return RELATIVE_URL.sub(
                lambda url: posixpath.relpath(_beside(part, url[0]), folder), text
            )

        return HASHED_STYLE_IMPORT.sub(contents, styles)
