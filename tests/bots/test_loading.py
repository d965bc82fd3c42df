"""Each test runs a process of its own, with a stand-in for whatever would take a compiler."""

import os
import subprocess
import sys
from pathlib import Path

from zwicker.bots.kernel import loading

PRELUDE = """
import sys, threading, types
from zwicker.bots.kernel import loading
warming = sys.modules["zwicker.bots.kernel.warming"] = types.ModuleType("warming")
(loading.cache_folder() / loading.DONE_MARK).touch()
"""


def run(script, cache):
    environment = os.environ | {"ZWICKER_CACHE": str(cache)}
    command = [sys.executable, "-c", PRELUDE + script]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


def test_an_exit_lets_a_load_finish(tmp_path):
    script = """
begun = threading.Event()
warming.warm_up = lambda: (begun.set(), loading._exiting.wait(), print("loaded"))
loading.start()
begun.wait()
"""
    said = run(script, tmp_path)
    assert (said.stdout, said.stderr) == ("loaded\n", "")


def test_a_cache_that_cannot_be_loaded_is_dropped_and_club_plays(tmp_path):
    script = """
import zwicker
warming.warm_up = lambda: 1 / 0
view = zwicker.Deal.new(zwicker.Rules.preset("jensen"), seed=1).view(0)
assert zwicker.bot("master", seed=1, seconds=60).choose(view) == zwicker.bot("club", seed=1).choose(view)
"""
    assert "club stands in" in run(script, tmp_path).stderr
    assert not list(tmp_path.iterdir())


def test_a_reinstall_gets_a_cache_of_its_own(tmp_path, monkeypatch):
    source = Path(tmp_path, "loading.py")
    source.touch()
    monkeypatch.setattr(loading, "__file__", str(source))
    monkeypatch.setenv("ZWICKER_CACHE", str(tmp_path))
    folder = loading.cache_folder.__wrapped__
    before = folder()
    assert folder() == before
    os.utime(source, (0, 0))
    assert folder() != before
