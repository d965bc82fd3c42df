"""Following a table without a socket."""

import json
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

from tests.server.clients import Polls, closing_code, greet, new_cookie, operate, present, refusal, until, watching
from tests.servers import Server, sql, wait_until
from zwicker.app.core.tokens import hashed


def test_polls_get_what_a_socket_gets(table):
    polls = Polls(table, 0, 1, changes=True)
    assert polls.first["present"] == [0, 1]
    greeting = json.dumps({"tokens": [table.tokens[0], table.tokens[1]], "changes": True})
    with watching(table, greeting=greeting) as next_changes:
        assert next_changes() == polls.first
        assert polls.next() == {}
        with polls.waiting() as connection:
            table.play("2S")
            moved = json.load(connection.getresponse())
        assert moved == next_changes()
        assert (moved["seat"], moved["ply"]) == (1, 1)
        table.do("make_remark", 2, remark="moin")
        assert polls.next()["news"] == next_changes()["news"] == table.view()["news"] != []


def test_a_spectator_gets_no_hand(table):
    assert Polls(table).first == table.view() | {"mine": []}


def test_a_seat_is_present_while_it_polls_and_away_once_it_has_stopped(table):
    quiet, stopped = Polls(table, 0), Polls(table, 1)
    until(quiet.next, present=[0])
    assert quiet.next()["present"] == [0]  # Nothing has changed, but its time is up.
    assert refusal(stopped.post()) == (410, "poll_ended")


def test_hanging_up_leaves_the_table_at_once(table):
    polls = Polls(table, 0)
    with polls.waiting():
        assert table.view()["present"] == [0]
    wait_until(lambda: table.view()["present"] == [], seconds=6)
    assert refusal(polls.post("nudge")) == (410, "poll_ended")


def test_a_nudge_has_the_poll_answered(table):
    polls, start = Polls(table, changes=True), time.monotonic()
    assert polls.post("nudge").status_code == 204
    assert polls.next() == {}
    assert time.monotonic() - start < 7


def test_a_key_holds_one_poll_at_a_time(table):
    polls = Polls(table)
    with ThreadPoolExecutor() as threads:
        answers = as_completed([threads.submit(polls.post) for _ in range(2)])
        assert refusal(next(answers).result()) == (410, "poll_ended")
        table.play("2S")
        assert next(answers).result().json()["ply"] == 1


def test_a_bot_steps_aside_for_somebody_who_polls(server, stacked):
    table = stacked()
    sql(server, "UPDATE seats SET token_hash = ?, bot = 'club' WHERE table_id = ? AND seat = 1", hashed("b"), table.id)
    table.tokens[1] = "b"
    with present(table.sit(0, 2, 3), 0):
        assert table.view()["seats"][1]["bot"]
        assert Polls(table, 1).first["seats"][1]["bot"] is None
        assert table.operate("call_stand_in", 0, seat=1).status_code == 409


def test_wrong_tokens_keys_and_tables_are_refused(table):
    assert table.post("/polls", tokens=[table.tokens[0], "wrong"]).status_code == 401
    assert table.post("/polls", tokens=1).status_code == 422
    assert table.view()["present"] == []
    assert refusal(table.server.http.post("/api/polls/next")) == (410, "poll_ended")
    assert refusal(table.server.http.post(f"/api/tables/{'0' * 24}/polls")) == (404, "no_table")


def test_a_deleted_table_ends_the_poll(make):
    cookie = new_cookie()
    table = make("open", "greedy").sit(0, cookie=cookie)
    polls = Polls(table, 0)
    operate(table.server.http, "forget_device", cookie).raise_for_status()
    assert refusal(polls.post()) == (404, "no_table")


def test_polls_and_sockets_share_their_limits(make, tmp_path):
    with Server(tmp_path / "data", "--limit", "sockets_per_table=1", "--limit", "sockets_per_client=2") as server:
        table, other = (make("open", "open", at=server).sit(0) for _ in range(2))
        spectator = Polls(table)
        assert refusal(greet(table)) == (429, "too_many_sockets")
        assert closing_code(table, "{}") == 4429
        with watching(table, 0) as next_view:
            until(next_view, present=[0])
            assert refusal(greet(other)) == (429, "too_many_sockets")
            spectator.next()
            with spectator.waiting():
                pass
            wait_until(lambda: greet(other).is_success, seconds=6)
