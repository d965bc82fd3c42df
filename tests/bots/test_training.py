"""The training script refuses a run that would fail or come to nothing, and a stopped run spoils no weights."""

import importlib
import runpy
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from zwicker.bots.kernel.weights import SHIPPED

SCRIPT = Path(__file__).parents[2] / "scripts" / "train_master.py"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--out missing/mine", "in a folder that exists"),
        ("--out .", "must be a file"),
        ("--out mine --plain-deals -5", "-5 is not a whole number of 0 or more"),
        ("--out mine --steps 0", "give --start or a trained file"),
        ("--out mine --steps 15 --start current", "only collect examples"),
        ("--out mine --steps 0 --outlook-steps 0 --plain-deals 0", "nothing to train"),
        ("--out mine --solo --steps 0", "nothing to train"),
        ("--out mine --solo --plain-deals 10", "no outlook network and no plain network"),
        ("--start solo --steps 0 --outlook-steps 0 --plain-deals 0", "Give --solo or --out"),
    ],
)
def test_a_hopeless_run_is_refused_with_its_cause(tmp_path, arguments, cause):
    command = [sys.executable, SCRIPT, *arguments.split()]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120, check=False)
    assert run.returncode == 2
    assert cause in run.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("arguments", "name"), [("--start current", "current"), ("--start current --solo", "solo")])
def test_a_run_overwrites_the_shipped_weights_of_its_own_kind(monkeypatch, arguments, name):
    monkeypatch.syspath_prepend(SCRIPT.parent)
    monkeypatch.setattr(sys, "argv", [str(SCRIPT), *arguments.split()])
    assert runpy.run_path(str(SCRIPT))["_arguments"]().out == SHIPPED[name]


@pytest.mark.parametrize("is_stopped", [True, False])
def test_only_a_finished_run_replaces_the_file(monkeypatch, tmp_path, is_stopped):
    class Training:
        def __init__(self, _seed, target, **_):
            self.target = target

        def policy_and_value(self, *_):
            self.target.write_bytes(b"new")
            if is_stopped:
                raise KeyboardInterrupt

    (out := tmp_path / "mine").write_bytes(b"old")
    monkeypatch.syspath_prepend(SCRIPT.parent)
    monkeypatch.setattr(sys, "argv", [str(SCRIPT), "--solo", "--out", str(out)])
    script = importlib.import_module(SCRIPT.stem)
    monkeypatch.setattr(script, "Training", Training)
    with suppress(KeyboardInterrupt):
        script.main()
    files = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert files == ({"mine": b"old", "mine.partial": b"new"} if is_stopped else {"mine": b"new"})


@pytest.mark.parametrize("protected", ["mine", "."])
def test_a_write_protected_file_or_folder_is_refused(monkeypatch, capsys, tmp_path, protected):
    (out := tmp_path / "mine").touch()
    monkeypatch.syspath_prepend(SCRIPT.parent)
    monkeypatch.setattr(sys, "argv", [str(SCRIPT), "--out", str(out)])
    arguments = runpy.run_path(str(SCRIPT))["_arguments"]
    monkeypatch.setattr("os.access", lambda path, _: path != tmp_path / protected)  # Root may write anywhere.
    with pytest.raises(SystemExit):
        arguments()
    assert "a file that can be written" in capsys.readouterr().err
