"""The ways to install, each from a copy of the files that git knows, as a new user has them."""

import os
import re
import shutil
import signal
import site
import subprocess
import sys
import venv
from contextlib import closing
from zipfile import ZipFile

import httpx
import pytest

from tests.clients import Visitor, play, start
from tests.servers import PATIENCE, ROOT, Server, wait_until

GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a fresh clone")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All of it"]):
        run(*GIT, *step, cwd=folder)
    return folder


def borrowing_venv(folder):
    """An environment that finds the dependencies and pip in ours, so that nothing is downloaded.

    Python reads no .pth files in a borrowed folder, so our own editable install stays out.
    """
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return folder / "bin"


def assert_serves_its_pages(server):
    page = httpx.get(server.url, headers={"Accept-Language": "de"}, trust_env=False).text
    assert 'lang="de"' in page
    assert "Play with friends" not in page
    files = re.findall(r'"(/static/[^"]+)"', page)
    assert {file.rsplit(".")[-1] for file in files} >= {"css", "js", "svg"}
    with closing(Visitor(server, "Ada")) as ada:
        assert "Play with friends" in ada.http.get("/").text
        assert all(ada.http.get(file).is_success for file in files)
        ada.socket("lobby").next("lobby")


def assert_plays_a_game(server):
    with closing(Visitor(server, "Ada")) as ada, closing(Visitor(server, "Ben")) as ben:
        assert play(start(ada, ben, computers=["hard"], house_rules=["quick"]))["status"] == "over"


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    """By way of the source archive, so that this is whole too."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=clone)
    (built,) = folder.glob("*.whl")
    return built


def install(package, folder):
    """The new environment's `ludo`, and where its packages are."""
    programs = borrowing_venv(folder / "venv")
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(programs / "python", "-m", "pip", "install", *options, "--no-compile", package, cwd=folder)
    where = run(programs / "python", "-c", "import ludo_site; print(ludo_site)", cwd=folder)
    assert str(folder) in where
    return programs / "ludo", next(folder.glob("venv/lib/*/site-packages"))


def test_installed_from_the_wheel_it_is_the_same_site(wheel, tmp_path):
    ludo, _ = install(wheel, tmp_path)
    server = Server(tmp_path / "data")
    server.command = [ludo]
    try:
        assert_serves_its_pages(server.start())
        assert_plays_a_game(server)
    finally:
        server.stop()
    assert "Traceback" not in server.log


def test_installed_from_git_it_is_the_same_as_from_the_wheel(wheel, clone, tmp_path):
    ludo, packages = install(f"git+{clone.as_uri()}", tmp_path)
    assert ludo.exists()
    with ZipFile(wheel) as zipped:
        names = [name for name in zipped.namelist() if not name.endswith("/RECORD")]
        assert [name for name in names if (packages / name).read_bytes() != zipped.read(name)] == []


def test_make_run_serves_the_site_and_leaves_the_checkout_clean(clone, prepared_folder, tmp_path):
    borrowing_venv(clone / ".venv")
    shutil.copytree(prepared_folder / "static", tmp_path / "static")  # slow to collect
    server = Server(tmp_path)
    # pip reads "no build isolation" from the environment the wrong way round.
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    with server._log.open("w") as log:
        make = subprocess.Popen(
            ["make", "run", "PORT=0"],
            cwd=clone,
            env={**server.environment, **offline},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )

    def address():
        assert make.poll() is None, server.log
        return re.search(r"ready at (http://127\.0\.0\.1:\d+)", server.log)

    try:
        server.url = wait_until(address, "make run", 3 * PATIENCE)[1]
        assert_serves_its_pages(server)
    finally:
        if make.poll() is None:
            os.killpg(make.pid, signal.SIGTERM)
            make.wait(PATIENCE)
    assert "Traceback" not in server.log
    assert run("git", "status", "--porcelain", cwd=clone) == ""
