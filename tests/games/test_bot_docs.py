import re
import subprocess
import sys

import pytest

from tests.clients import play
from tests.servers import PATIENCE, ROOT


@pytest.fixture
def run_bot(server, tmp_path):
    (program,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bot.md").read_text(), re.DOTALL)
    (tmp_path / "bot.py").write_text(program)
    bots = []

    def run(*arguments):
        command = [sys.executable, tmp_path / "bot.py", server.url, *arguments]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        bots.append(subprocess.Popen(command, env={"no_proxy": "*"}, **output))
        return bots[-1]

    yield run
    for bot in bots:
        bot.kill()
        bot.communicate()


def test_the_bot_plays_a_whole_game_against_the_computer(run_bot, visit):
    said = run_bot().communicate(timeout=3 * PATIENCE)[0]
    told = re.search(r"Place (\d)\. Replay: .*/games/(\w+)/", said)
    assert told, said
    record = visit().get(f"games/{told[2]}")
    places = {seat["name"]: seat["place"] for seat in record["seats"]}
    assert places["Forty Lines"] == int(told[1])
    assert {turn["action"] for turn in record["turns"]} <= {"move", "pass"}


def test_the_bot_takes_a_seat_at_a_persons_table(run_bot, visit):
    host = visit("Ann")
    options = {"variant": "twist5", "house_rules": ["quick"], "turn_seconds": None}
    code = host.open_table(players=2, private=True, **options)
    socket, bot = host.watch(code), run_bot(code)
    socket.ready()
    socket.status("playing")
    assert play([socket])["last"]["action"] == "move"
    assert f"Place {3 - socket.seat['place']}." in bot.communicate(timeout=PATIENCE)[0]


def test_the_bot_passes_on_a_refusal(run_bot, visit):
    refusal = visit("Ann").request("POST", "tables/NOWHERE/join").json()
    assert run_bot("NOWHERE").communicate(timeout=PATIENCE)[0].strip() == refusal["message"]
