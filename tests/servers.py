"""Real `ludo serve` processes on loopback."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 60
LEASE_SECONDS = 4
"""For tests that wait for a lease to run out. Any shorter, and a busy machine loses them."""


def wait_until(condition, what="the condition", seconds=PATIENCE):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)
    return value


def copy_site(original, folder):
    """A data folder like the original. They share its static files, which are many."""
    shutil.copytree(original, folder, ignore=shutil.ignore_patterns("static"), dirs_exist_ok=True)
    (folder / "static").symlink_to(original / "static")
    return folder


class Server:
    def __init__(self, folder, *arguments, **environment):
        self.folder = Path(folder)
        self.arguments = arguments
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "ludo_site.settings",
            "LUDO_DATA_DIR": str(folder),
            "LUDO_PACE": "0",
            "LUDO_RATE_LIMITS": "off",
            **{name: str(value) for name, value in environment.items()},
        }
        self.command = [sys.executable, str(ROOT / "manage.py")]
        self.port = 0
        self.process = None
        self._log = self.folder / f"server-{id(self)}.log"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        """Start, or start again on the same port."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._log.open("a") as log:
            offset = log.tell()
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )

        def listening():
            assert self.process.poll() is None, self.log
            return re.search(r"http://127\.0\.0\.1:(\d+)", self._log.read_bytes()[offset:].decode())

        self.port = int(wait_until(listening, "the server to start", 3 * PATIENCE)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            try:
                self.process.wait(PATIENCE)
            finally:
                self.process.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def refusal(self, *arguments):
        """What a command says as it fails, which is never a traceback."""
        done = self._run(arguments)
        assert done.returncode == 1, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done.stderr

    def _run(self, arguments):
        return subprocess.run(
            [*self.command, *arguments],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=3 * PATIENCE,
        )

    def manage(self, *arguments):
        """Run a management command beside the server, and return what it prints."""
        done = self._run(arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout
