"""Headers, uploads and downloads."""

import json
import re
import socket

import pytest

from tests.server.clients import OPERATE, as_device, new_cookie, refusal
from zwicker import Rules
from zwicker.files.house_rules import write_link

PHOTO = b"\xff\xd8\xff\xe0\0\x10JFIF\0"


def answer_to(server, *pieces):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        for piece in pieces:
            connection.sendall(piece)
        return connection.recv(1000)


def head(size, extra=b""):
    return (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n" + extra + b"X: ").ljust(size - 4, b"x") + b"\r\n\r\n"


@pytest.mark.parametrize(("size", "status"), [(64_000, b"200"), (64_001, b"431"), (70_000, b"431"), (256_000, b"431")])
def test_whole_headers_are_held_to_the_limit(server, size, status):
    assert answer_to(server, head(size)).split()[1] == status


def test_the_refusal_of_headers_has_the_usual_form(server):
    assert refusal(server.http.get("/healthz", headers={"X": "x" * 64_000})) == (431, "too_large")


def test_a_websocket_and_a_long_address_have_the_same_limit(server):
    assert answer_to(server, head(70_000, b"Connection: Upgrade\r\nUpgrade: websocket\r\n")).split()[1] == b"431"
    assert answer_to(server, b"GET /?" + b"x" * 65_000 + b" HTTP/1.1\r\nHost: h\r\n\r\n").split()[1] == b"431"


def test_each_request_of_a_connection_has_its_own_limit(server):
    assert [server.http.get("/healthz", headers={"X": "x" * 40_000}).status_code for _ in range(3)] == [200] * 3


def upload(server, name, content):
    return server.http.post(OPERATE + name, content=content, headers=as_device(new_cookie()))


@pytest.mark.parametrize(("name", "kind"), [("upload_record", "record"), ("upload_rules", "house rules file")])
@pytest.mark.parametrize("copies", [0, 1, 300_000])
def test_an_uploaded_photo_or_empty_file_is_called_what_it_is_not(server, name, kind, copies):
    answer = upload(server, name, PHOTO * copies)
    cause = "It is not a text file." if copies else "The file is empty."
    assert (answer.status_code, answer.json()["reason"]) == (422, f"This is not a {kind}. {cause}")


@pytest.mark.parametrize("name", ["upload_record", "upload_rules"])
def test_an_uploaded_text_is_still_held_to_its_limit(server, name):
    assert refusal(upload(server, name, "#ö" * 300_000)) == (413, "too_large")


def test_a_downloaded_record_can_be_uploaded_even_if_it_is_larger_than_other_requests(server, make):
    table = make("greedy", "random", deals=1)
    table.finish()
    file = table.call("GET", "/record")
    assert f'attachment; filename="zwicker-{table.id[:6]}.zwicker"' in file.headers["content-disposition"]
    assert upload(server, "upload_record", file.content + b"\n" * 70_000).json()["stops_mid_deal"] is False


@pytest.mark.parametrize("name", ['"; zwick = 9 #', "<b>Ä\\ 🃏</b>", "../..", "TRUE"])
def test_a_name_stays_text_in_the_header_of_its_file(server, name):
    value = write_link(Rules.from_mapping({"name": name}))
    file = server.http.get("/house/file", params={"rules": value})
    header = r"""attachment; filename="(\w|-)+.toml"; filename\*=UTF-8''[\w%-]+\.toml"""
    assert re.fullmatch(header, file.headers["content-disposition"], re.ASCII)
    assert upload(server, "upload_rules", file.content).json()["value"] == value


def test_a_client_that_waits_for_leave_to_send_its_body_gets_it_and_then_the_whole_answer(server):
    body = b'{"seats": ["open", "open"]}'
    head = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nConnection: close\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line, line.makefile("rb") as answer:
        line.sendall(head + b"Content-Length: %d\r\n\r\n" % len(body))
        assert answer.readline() + answer.readline() == b"HTTP/1.1 100 Continue\r\n\r\n"
        line.sendall(body)
        head, _, body = answer.read().partition(b"\r\n\r\n")
    assert (head[:12], list(json.loads(body))) == (b"HTTP/1.1 201", ["id"])
