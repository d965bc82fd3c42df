"""Swapping hidden cards changes no byte that the server sends. tests/app/test_secrecy.py tries every operation."""

import json
from dataclasses import replace

import pytest

from tests.hidden_cards import MOMENTS, table_of, twins
from tests.server.clients import Client, Polls, new_cookie, open_socket
from tests.servers import store
from zwicker.app.core.tokens import new_id


def seated_at(server, match, people, tokens):
    """A bot stands in for seat 3, whose return is a change that shows no card."""
    stored = table_of(new_id(), match, None)[0]
    seats = (*people[:3], replace(people[3], bot="club" if stored.started else None))
    table = Client(server, store(server.folder, replace(stored, seats=seats)))
    table.tokens = dict(enumerate(tokens))
    return table


def change(table, match, seat):
    """Changes the table once, in a way that shows no hidden card."""
    view = table.view()
    if not view["started"]:
        table.do("start_match", 0)
    elif view["turn"] == seat:
        table.send(seat, view["ply"], match.deal.hands[seat][0]).raise_for_status()
    else:
        table.view(3)


def over_a_socket(table, own, changes):
    with open_socket(table) as socket:
        socket.send(json.dumps({"tokens": [table.tokens[seat] for seat in own], "changes": changes}))
        while True:
            yield socket.recv(30)


def by_polls(table, own, changes):
    polls = Polls(table, *own, changes=changes)
    yield json.dumps(polls.first)
    while True:
        yield polls.post().raise_for_status().text


def by_asking(table, own, _changes):
    while True:
        answers = [table.call("GET", path, *own) for path in ("", "/deals/1", "/deals/2", "/record")]
        yield "\n".join(answer.text for answer in (*answers, table.server.http.get(f"/t/{table.id}")))


@pytest.mark.parametrize("seat", [0, None], ids=["seat", "spectator"])
@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(
    ("way", "changes"),
    [(over_a_socket, False), (over_a_socket, True), (by_polls, False), (by_polls, True), (by_asking, False)],
)
def test_swapping_the_hidden_cards_changes_no_message(server, way, changes, moment, seat):
    def received(match):
        table = seated_at(server, match, first.seats, tokens)
        messages = way(table, [] if seat is None else [seat], changes)
        before = next(messages)
        change(table, match, seat)
        after = next(messages)
        messages.close()
        assert after not in (before, "{}")
        return [text.replace(table.id, "") for text in (before, after)]

    match, twin = twins(moment, seat)
    first, tokens = table_of(new_id(), match, new_cookie())
    assert received(match) == received(twin)
