"""Static files with a hash in their names, so that browsers may keep them for good."""

from typing import Any

from django.core.files.base import ContentFile, File
from rcssmin import cssmin
from rjsmin import jsmin
from servestatic.storage import CompressedManifestStaticFilesStorage


def lighten(code: bytes, name: str = ".js") -> bytes:
    """Without comments and spare white space. rjsmin can't read a template literal in another."""
    light: bytes = cssmin(code) if name.endswith(".css") else jsmin(code)
    return light


class HashedModules(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    # A change travels one import a pass, up the longest chain of modules.
    max_post_process_passes = 20

    def _save(self, name: str, content: "File[Any]") -> str:
        if name.startswith(("css/", "js/")):
            content = ContentFile(lighten(b"".join(content.chunks()), name))
        saved: str = super()._save(name, content)  # type: ignore[misc]
        return saved
