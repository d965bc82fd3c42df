"""`zwicker` and `zwicker serve`, as real processes."""

import signal
import socket
import subprocess

import pytest

from tests.servers import ENVIRONMENT, ZWICKER, Server, wait_until
from zwicker.store.database import FILE_NAME

SERVE = ("serve", "--host", "127.0.0.1")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


class Browser:
    """A stand-in that writes down the addresses that it is given."""

    def __init__(self, folder):
        script, self._record = folder / "browser", folder / "browser.opened"
        script.write_text('#!/bin/sh\necho "$1" >> "$0.opened"\n')
        script.chmod(0o755)
        self._record.touch()
        self.environment = {"BROWSER": str(script)}

    def opened(self):
        return self._record.read_text().split()


def run(*command, folder, port=0, environment=None):
    arguments = [*ZWICKER, *command, "--data", str(folder), "--port", str(port)]
    return subprocess.run(arguments, env=ENVIRONMENT | (environment or {}), capture_output=True, text=True, timeout=60)


def complaint(result):
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    return line


def test_a_second_zwicker_opens_the_one_that_is_running(folder, tmp_path):
    browser = Browser(tmp_path)
    with Server(folder, command=(), environment=browser.environment) as first:
        assert wait_until(browser.opened) == [f"{first.url}/"]
        second = run(folder=folder, environment=browser.environment)
        assert (second.returncode, second.stderr) == (0, "")
        assert browser.opened() == [f"{first.url}/"] * 2
        assert first.http.get("/").status_code == 200


def test_with_another_program_on_the_port_zwicker_picks_another(folder, busy_port):
    with Server(folder, command=(), port=busy_port) as server:
        assert server.port != busy_port


def test_without_a_browser_zwicker_prints_the_address_and_ctrl_c_stops_it_quietly(folder):
    with Server(folder, command=()) as server:
        assert f"Open this address in your browser: {server.url}/" in server.greeting
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(30), server.log.read_text()) == (0, "")


def test_zwicker_answers_only_under_this_computers_own_names(folder):
    with Server(folder, command=()) as server:
        hosts = (f"localhost:{server.port}", f"example.org:{server.port}")
        assert [server.http.get("/", headers={"Host": host}).status_code for host in hosts] == [200, 403]


def test_serve_opens_nothing_and_shares_its_folder_with_no_other(folder, tmp_path):
    browser = Browser(tmp_path)
    with Server(folder, environment=browser.environment):
        assert "already running" in complaint(run(*SERVE, folder=folder))
    assert browser.opened() == []


def test_serve_on_a_busy_port_says_so_in_one_line(folder, busy_port):
    assert f"Port {busy_port} is in use" in complaint(run(*SERVE, folder=folder, port=busy_port))


@pytest.mark.parametrize("command", [(), SERVE], ids=["zwicker", "serve"])
def test_an_unusable_folder_is_named_in_one_line(folder, command):
    folder.write_text("a file")
    assert str(folder) in complaint(run(*command, folder=folder))


def test_an_unusable_database_is_named_in_one_line(folder):
    folder.mkdir()
    (folder / FILE_NAME).write_text("Dear diary, " * 100)
    assert FILE_NAME in complaint(run(*SERVE, folder=folder))


@pytest.mark.parametrize(("limit", "cause"), [("name_lenght=3", "name_length"), ("bot_tables=many", "many")])
def test_a_wrong_limit_is_named_in_one_line(folder, limit, cause):
    assert cause in complaint(run(*SERVE, "--limit", limit, folder=folder))
