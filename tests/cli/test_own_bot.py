import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import ENVIRONMENT, ZWICKER, Server
from zwicker import Deal

EXAMPLES = Path(__file__).parent.parent.parent / "examples"


def arena(*arguments):
    return subprocess.run([*ZWICKER, "arena", *arguments], env=ENVIRONMENT, capture_output=True, text=True)


def test_the_example_bot_beats_random():
    assert json.loads(arena(f"{EXAMPLES / 'my_bot.py'}:MyBot", "random", "--deals", "6", "--json").stdout)["lead"] > 0


def test_the_example_client_plays_a_match(tmp_path):
    with Server(tmp_path / "data") as server:
        command = [sys.executable, EXAMPLES / "http_client.py", server.url]
        said = subprocess.run(command, env=ENVIRONMENT | {"no_proxy": "*"}, capture_output=True, text=True, check=True)
    assert sum(json.loads(said.stdout.splitlines()[0].removeprefix("Deal 1: "))) >= 30


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return view.unseen[0]", "You do not hold"),
        ("return None", "played “None”"),
        ("return 1 / 0", "ZeroDivisionError: division by zero (mine.py:3)"),
    ],
)
def test_a_fault_is_reported_with_a_position_that_can_be_set_up(tmp_path, body, words):
    (tmp_path / "mine.py").write_text(f"class Mine:\n    def choose(self, view):\n        {body}\n")
    said = arena(f"{tmp_path / 'mine.py'}:Mine", "greedy")
    (line,) = said.stderr.splitlines()
    assert said.returncode == 2 and words in line
    assert Deal.from_position(json.loads(line.partition("The position: ")[2])).turn in (0, 2)


@pytest.mark.parametrize(
    ("source", "name", "words"),
    [
        ("class Mine: ...", "mine.py:Mine", "has no class Mine with a method choose"),
        ("def (", "mine.py:Mine", "SyntaxError"),
        ("", "other.py:Mine", "There is no file"),
        ("", "mine.py", "like mybot.py:MyBot"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_one_line(tmp_path, source, name, words):
    (tmp_path / "mine.py").write_text(source)
    (line,) = arena("greedy", str(tmp_path / name)).stderr.splitlines()
    assert words in line
