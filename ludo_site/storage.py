"""Static files with a hash in their names, so that browsers may keep them for good."""

from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedModules(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    # A change travels one import a pass, up the longest chain of modules.
    max_post_process_passes = 20
