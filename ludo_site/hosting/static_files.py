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

# Only for the order of work: what it misses costs another pass.
IMPORT = re.compile(r"""(?:from |import |import\()"(\.[^"]+\.js)"[;)]""")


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
        if not (name.startswith("js/") and name.endswith(".js")):
            return []
        with storage.open(path) as file:
            urls = IMPORT.findall(file.read().decode())
        return [posixpath.normpath(posixpath.join(posixpath.dirname(name), url)) for url in urls]

    def _save(self, name: str, content: "File[Any]") -> str:
        if name.startswith(("css/", "js/")):
            content = ContentFile(lighten(b"".join(content.chunks()), name))
        saved: str = super()._save(name, content)  # type: ignore[misc]
        return saved
