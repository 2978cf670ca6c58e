"""Static files with a hash in their names, so that browsers may keep them for good."""

import re
from typing import Any

from django.core.files.base import ContentFile, File
from servestatic.storage import CompressedManifestStaticFilesStorage

# Only what begins a line: further along it might be inside a string or a pattern.
COMMENT_OR_INDENT = re.compile(rb"^ *(?:/\*.*?\*/|//[^\n]*)|^ +", re.MULTILINE | re.DOTALL)


def lighten(code: bytes) -> bytes:
    """A fifth less to send. Every line keeps its number, for the sake of error reports."""
    return COMMENT_OR_INDENT.sub(lambda found: b"\n" * found[0].count(b"\n"), code)


class HashedModules(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    # A change travels one import a pass, up the longest chain of modules.
    max_post_process_passes = 20

    def _save(self, name: str, content: "File[Any]") -> str:
        if name.startswith(("css/", "js/")):
            content = ContentFile(lighten(b"".join(content.chunks())))
        saved: str = super()._save(name, content)  # type: ignore[misc]
        return saved
