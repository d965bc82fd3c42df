"""The WebSocket."""

import json
import socket
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.clients import closing_code, open_socket, until, watching
from tests.servers import Server


def without_mine(view):
    return {key: value for key, value in view.items() if key != "mine"}


def test_each_watcher_gets_their_own_view_at_once_and_after_a_move(table):
    with watching(table, 1) as seat, watching(table) as spectator:
        assert seat() == table.view(1) | {"mine": [1]}
        assert until(spectator, present=[1]) == table.view() | {"mine": []}
        table.play("KH takes 5D 9S")
        assert [without_mine(until(each, ply=1)) for each in (seat, spectator)] == [table.view(1), table.view()]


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
        assert old() == new() == table.view(0) | {"mine": [0]}
        table.play("2S")
        assert until(old, ply=1) == until(new, ply=1) == table.view(0) | {"mine": [0]}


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


def test_a_page_of_this_server_can_open_a_socket(table):
    with watching(table, origin=table.server.url) as next_view:
        assert next_view()["ply"] == 0


def test_any_message_is_answered_with_the_view(table):
    with open_socket(table) as live:
        live.send("{}")
        first = live.recv(30)
        live.send("still there?")
        assert live.recv(30) == first


def test_the_changes_add_up_to_the_full_view(stacked):
    table, view, forms = stacked(deals=2).sit(0, 1, 2, 3), {}, set()
    with watching(table, greeting=json.dumps({"tokens": [table.tokens[1]], "changes": True})) as next_changes:

        def catch_up():
            while view != table.view(1) | {"mine": [1]}:
                for key, value in next_changes().items():
                    forms.add(key)
                    view[key.lstrip("+")] = view[key[1:]] + value if key.startswith("+") else value

        catch_up()
        table.play("2S")
        catch_up()
        table.do("/take-back", 0)
        catch_up()
        for seat in (1, 2, 3):
            table.answer(seat).raise_for_status()
        catch_up()
        while view["ply"] < 58:
            table.play_until(lambda later: later["ply"] > view["ply"])
            catch_up()
    assert "+history" in forms
    assert len(view["results"]) == 1


def test_swapping_hidden_cards_changes_no_byte_that_a_seat_or_spectator_gets(stacked):
    def seen_with(*others):
        table = stacked(hands=["KH 3C 6D 2S", *others]).sit(0, 1, 2, 3)
        with open_socket(table) as seat, open_socket(table) as spectator:
            seat.send(json.dumps({"tokens": [table.tokens[0]]}))
            seen = [seat.recv(30)]
            spectator.send("{}")
            seen += [spectator.recv(30), table.post("/selection", 0, card="KH", piles=["5D"]).text]
            # Whether another seat holds the card must not show in the refusal.
            seen += [table.send(0, 0, move).text for move in ("9C", "AS")]
            for ply, move in enumerate(("KH takes 5D 9S", "4H")):
                table.send(ply, ply, move).raise_for_status()
                seen += [seat.recv(30), spectator.recv(30), table.call("GET", seat=0).text, table.call("GET").text]
        seen.append(table.server.http.get(f"/t/{table.id}").text)
        table.server.http.cookies.clear()
        return [text.replace(table.id, "") for text in seen]

    usual = seen_with("9C 4H 7S 8S", "2D 3D 4D 7H", "2H 3H 5H 10C")
    assert usual == seen_with("AS 4H J25 10D", "QC QD QH QS", "2D 3D 7S 8S")


def test_a_socket_that_never_reads_delays_nobody_and_piles_nothing_up(stacked, tmp_path):
    asked = 5000  # views, several times what the system's buffers hold
    with Server(tmp_path / "data") as own, socket.socket() as narrow:
        table = stacked(at=own).sit(0, 1, 2, 3)
        table.play_until(lambda view: view["ply"] == 40)
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", own.port))
        with open_socket(table, sock=narrow, max_queue=1) as slow, watching(table, 1) as quick:
            slow.send("{}")
            plain = HTTPConnection("127.0.0.1", own.port)  # far quicker than httpx
            for number in range(asked):
                slow.send("?")
                if number % 2:  # The server gets its turn, so that it does not merge the answers anyway.
                    plain.request("GET", "/healthz")
                    plain.getresponse().read()
            plain.close()
            end = table.finish()
            assert until(quick, over=True)["ply"] == end["ply"]
            received = 1
            while not json.loads(slow.recv(30))["over"]:
                received += 1
            assert received < asked / 3
