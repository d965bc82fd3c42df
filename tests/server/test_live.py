"""The WebSocket."""

import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect


@contextmanager
def watching(table, *seats, greeting=None, **options):
    """Gives a function that returns the next view."""
    with connect(f"ws://127.0.0.1:{table.server.port}{table.path}/live", proxy=None, **options) as socket:
        socket.send(greeting or json.dumps({"tokens": [table.tokens[seat] for seat in seats]}))
        yield lambda: json.loads(socket.recv(timeout=30))


def closing_code(table, greeting):
    with watching(table, greeting=greeting) as next_view, pytest.raises(ConnectionClosed) as closed:
        next_view()
    return closed.value.rcvd.code


def test_each_watcher_gets_their_own_view_at_once_and_after_a_move(table):
    with watching(table, 1) as seat, watching(table) as spectator:
        assert (seat(), spectator()) == (table.view(1), table.view())
        table.play("KH takes 5D 9S")
        assert (seat(), spectator()) == (table.view(1), table.view())


def test_the_hand_arrives_when_the_last_seat_is_taken(stacked):
    table = stacked().sit(0, 1, 2)
    with watching(table, 0) as next_view:
        assert next_view()["hand"] == []
        table.sit(3)
        assert set(next_view()["hand"]) == {"KH", "3C", "6D", "2S"}


def test_the_bots_moves_arrive_unasked(stacked):
    table = stacked(["open", "greedy", "club", "random"]).sit(0)
    with watching(table, 0) as next_view:
        table.play("2S")
        while (view := next_view())["ply"] < 4:
            pass
    assert [line["seat"] for line in view["history"]] == [0, 1, 2, 3]


def test_a_seat_can_rejoin_while_its_old_socket_is_open(table):
    with watching(table, 0) as old, watching(table, 0) as new:
        assert old() == new() == table.view(0)
        table.play("2S")
        assert old() == new() == table.view(0)


def test_a_refused_move_and_a_resend_announce_nothing(table):
    table.play("2S")
    with watching(table) as next_view:
        assert next_view()["ply"] == 1
        assert [table.send(0, 0, move).status_code for move in ("2S", "KH")] == [200, 409]
        table.play("4H")
        assert next_view()["ply"] == 2


def test_a_wrong_token_closes_the_socket(table):
    assert closing_code(table, json.dumps({"tokens": [table.tokens[0], "wrong"]})) == 4401


@pytest.mark.parametrize("greeting", ["hello", "[]", '{"tokens": 1}', b"\xff"])
def test_an_unreadable_greeting_closes_the_socket(table, greeting):
    assert closing_code(table, greeting) == 4422


def test_an_unknown_table_closes_the_socket(table):
    table.path = "/api/tables/" + "0" * 24
    assert closing_code(table, "{}") == 4404


def test_another_site_cannot_open_a_socket(table):
    with pytest.raises(InvalidStatus, match="403"), watching(table, origin="https://example.org"):
        pass
