"""The hosting pages keep in step with the settings, the commands and the metrics."""

import re

from django.core.management import get_commands
from prometheus_client import REGISTRY

from ludo_site.hosting import environment, logs, metrics  # noqa: F401
from tests.servers import ROOT


def listed(page, pattern):
    """What the first cells of the page's tables name."""
    return set(re.findall(rf"^\| `{pattern}", (ROOT / "docs" / page).read_text(), re.MULTILINE))


def test_every_variable_is_described_and_no_other():
    source = (ROOT / "ludo_site/settings.py").read_text()
    assert not re.search(r"os\.environ|getenv|environ\.Env", source)
    read = set(re.findall(r'env\.\w+\(\s*"(\w+)"', source))
    assert listed("settings.md", r"([A-Z_]+)`") == read >= environment.known


def test_every_command_of_ours_is_described_and_each_described_one_exists():
    ours = {name for name, app in get_commands().items() if app in logs.OWN_PACKAGES}
    assert ours <= listed("settings.md", r"ludo (\w+)") <= set(get_commands())


def test_the_guide_and_its_files_use_only_real_variables():
    for path in (ROOT / "docs/deploy.md", ROOT / "docs/backup.md", *ROOT.glob("deploy/[!.]*")):
        assert set(re.findall(r"\bLUDO_\w+", path.read_text())) <= environment.known, path


def test_every_metric_is_described_and_no_other():
    ours = {family.name for family in REGISTRY.collect() if family.name.startswith("ludo_")}
    assert listed("monitoring.md", r"(ludo_\w+?)(?:_total)?`") == ours
