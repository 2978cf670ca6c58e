"""tests/releases checks that no released name is missing; this, that none is a copy."""

import subprocess
import sys

from tests.servers import ROOT, Server

WALK = """
import django
from importlib import import_module
django.setup()
from wire.moved import MOVED
inner = {"ludo_site.backups.archive": "ludo_site.hosting.backups.archive"}
for old, new in (MOVED | inner).items():
    assert import_module(old) is import_module(new), old
    assert import_module(new).__spec__.name == new, old
from lobby import room
from lobby.consumers.table import TableConsumer
from ludo_site.operations import company
from ludo_site.servers import listening
"""


def test_each_old_path_gives_the_very_module_that_moved(tmp_path):
    command, environment = [sys.executable, "-c", WALK], Server(tmp_path).environment
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
