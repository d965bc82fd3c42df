"""`zwicker backup`, as a real process."""

import subprocess
from contextlib import closing

import pytest

from tests.server.clients import Client
from tests.servers import ENVIRONMENT, ZWICKER, Server
from zwicker.store.database import FILE_NAME, connect


def back_up(folder, file):
    command = [*ZWICKER, "backup", str(file), "--data", str(folder)]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, timeout=60)


def new_table(server, *seats):
    return Client(server, server.http.post("/api/tables", json={"seats": seats, "deals": 100}).json()["id"])


def test_a_backup_made_during_play_is_restored_by_copying_one_file(tmp_path):
    restored, file = tmp_path / "restored", tmp_path / "backup"
    with Server(tmp_path / "data") as server:
        table = new_table(server, "open", "open").sit(0, 1)
        assert back_up(server.folder, file).stdout == f"1 table is saved in {file}\n"
        table.play_until(lambda view: view["ply"] == 5)
        busy, before = new_table(server, "club", "club"), table.view(1)
        reached = busy.play_until(lambda view: view["ply"] > 0)["ply"]
        assert back_up(server.folder, file).stdout == f"2 tables are saved in {file}\n"
        table.play_until(lambda view: view["ply"] == 6)
    assert file.stat().st_mode & 0o077 == 0
    restored.mkdir()
    file.rename(restored / FILE_NAME)
    with Server(restored) as server:
        table.server = busy.server = server
        assert table.view(1) == before
        assert busy.view()["ply"] >= reached
        table.play_until(lambda view: view["ply"] == 7)


@pytest.mark.parametrize("name", ["diary", FILE_NAME, "missing/backup"])
def test_a_backup_overwrites_nothing_else_and_says_why_in_one_line(tmp_path, name):
    (tmp_path / "diary").write_text("Dear diary, " * 100)
    with closing(connect(tmp_path)):
        before = (tmp_path / FILE_NAME).stat().st_ino
        result = back_up(tmp_path, tmp_path / name)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, name in line) == (2, True)
    assert ((tmp_path / "diary").read_text(), (tmp_path / FILE_NAME).stat().st_ino) == ("Dear diary, " * 100, before)


def test_without_a_database_there_is_no_backup(tmp_path):
    result = back_up(tmp_path, tmp_path / "backup")
    assert (result.returncode, "no Zwicker database" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
