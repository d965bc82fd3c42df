"""The routes of docs/http.md, against a real server."""

from dataclasses import replace
from typing import get_args

import pytest

from tests.server.clients import OPERATE, refusal
from tests.servers import BILD, HANDS, TAKE, stacked_deck
from zwicker import Deal, Rules, View
from zwicker.app.core.refusal import Code
from zwicker.server.http.errors import CODES_BY_STATUS


def test_a_table_is_made_and_its_seats_are_taken(server, make):
    assert refusal(server.http.post("/api/tables", json={"seats": ["open"]})) == (422, "out_of_range")
    table = make("open", "greedy", "open")
    answer = table.post("/seats", name="Anna", seat=2)
    assert (answer.status_code, answer.json().keys(), answer.json()["seat"]) == (201, {"seat", "token"}, 2)
    assert refusal(table.post("/seats", seat=2)) == (409, "seat_taken")
    assert refusal(table.post("/seats", seat=3)) == (422, "out_of_range")
    assert table.call("POST", "/seats").json()["seat"] == 0


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 5000, b'{"ply": 0, "move": "\\ud800"}'], ids=len
)
def test_an_unreadable_body_is_refused(table, body):
    assert refusal(table.call("POST", "/moves", 0, content=body))[0] == 422


def test_the_library_reads_the_served_view(table):
    deck = stacked_deck(HANDS, BILD)
    deal = Deal.new(Rules.preset("jensen"), 4, deck=deck).play("3C on 9H = 6").play("9C takes 9S")
    table.play("3C on 9H = 6", "9C takes 9S")
    assert table.view()["table"] == ["5D", {"cards": ["9H", "3C"], "value": 6, "owner": 0}]
    for seat in (0, 1, 2, 3, None):
        assert replace(View.from_json(table.call("GET", seat=seat).text), standing=None) == deal.view(seat)


def test_a_move_answers_with_the_new_view(table):
    answer = table.send(0, 0, TAKE)
    assert (answer.status_code, answer.json()) == (200, table.view(0))
    assert [answer.json()[key] for key in ("ply", "turn", "table")] == [1, 1, ["9H"]]


def test_a_move_is_checked_in_the_documented_order(table):
    assert refusal(table.call("POST", "/moves", content="{")) == (401, "no_seat")
    assert refusal(table.call("POST", "/moves", 1, content="{")) == (422, "bad_request")
    assert refusal(table.send(1, 0, "nonsense")) == (409, "not_your_turn")
    assert refusal(table.send(0, 1, "nonsense")) == (409, "stale_ply")
    assert refusal(table.send(0, 0, "9C")) == (422, "not_in_hand")
    assert [table.send(0, 0, TAKE).json()["ply"] for _ in range(2)] == [1, 1]


def test_an_unknown_table_is_404_before_anything_else(server):
    for table_id in ("0" * 24, "nothing"):
        for method, path in (("GET", ""), ("POST", "/moves"), ("POST", "/seats"), ("POST", "/rematch")):
            answer = server.http.request(
                method, f"/api/tables/{table_id}{path}", headers={"Authorization": "Bearer wrong"}, content="{"
            )
            assert refusal(answer) == (404, "no_table")


def test_a_wrong_token_is_401_even_on_a_get_or_a_resend(server, table, make):
    table.play(TAKE)
    foreign = make("open", "open").sit(0).tokens[0]
    for header in (f"Bearer {foreign}", "Bearer", table.tokens[0], f"Basic {table.tokens[0]}"):
        headers = {"Authorization": header}
        assert refusal(server.http.get(table.path, headers=headers))[0] == 401
        for body in ({"ply": 0, "move": TAKE}, "nonsense"):
            assert refusal(server.http.post(f"{table.path}/moves", headers=headers, json=body))[0] == 401


def test_a_take_back_with_its_ply_can_be_sent_again(stacked):
    table = stacked(["open", "greedy", "greedy", "greedy"]).sit(0)
    ply = table.play_until(lambda view: view["ply"] == 8)["ply"]
    assert table.post("/take-back", 0, ply="8").status_code == 422
    assert [table.post("/take-back", 0, ply=ply).status_code for _ in range(2)] == [204, 204]
    assert len(table.view()["history"]) == 4


def test_a_take_back_answers_with_nothing(table):
    assert refusal(table.post("/take-back", 0)) == (409, "nothing_to_take_back")
    table.play(TAKE)
    answer = table.call("POST", "/take-back", 0)
    assert (answer.status_code, answer.content, table.view()["petition"]["kind"]) == (204, b"", "take_back")


def test_a_finished_match_has_its_deal_and_a_rematch(make):
    table = make("open", "random", deals=1).sit(0)
    assert refusal(table.call("GET", "/deals/1")) == (404, "no_deal")
    assert refusal(table.call("POST", "/rematch", 0)) == (409, "not_over")
    result, *tie_breaks = table.finish()["results"]
    assert [side["total"] for side in table.call("GET", "/deals/1").json()["sides"]] == result["scores"]
    for number in ("0", str(2 + len(tie_breaks)), "01", "one", "9" * 5000):
        assert refusal(table.call("GET", f"/deals/{number}")) == (404, "no_deal")
    assert refusal(table.call("POST", "/rematch"))[0] == 401
    answer = table.call("POST", "/rematch", 0)
    assert (answer.status_code, answer.json()) == (200, {"id": table.view()["rematch"]})


def test_the_pages_route_performs_any_operation_by_its_name(server, table):
    assert table.do("send_move", 0, ply=0, move=TAKE) == {"ply": 1}
    assert table.do("look", 0) == table.view(0)
    assert table.do("select_cards", 1, card="9C", piles=["9H"])["outcomes"][0]["move"] == "9C takes 9H"
    assert table.do("give_hint", 1)["card"] in table.view(1)["hand"]
    assert refusal(server.http.post(f"{OPERATE}look")) == (404, "no_table")
    assert refusal(server.http.post(f"{OPERATE}nothing")) == (404, "not_found")
    assert refusal(server.http.get(f"{OPERATE}look")) == (405, "wrong_method")


def test_a_view_takes_no_other_method_and_is_compressed_for_those_who_ask(server, table):
    head = table.call("HEAD")
    assert (head.status_code, head.headers["allow"]) == (405, "GET")
    packed, plain = (server.http.get(table.path, headers={"Accept-Encoding": it}) for it in ("gzip", "identity"))
    assert (packed.headers["content-encoding"], packed.headers["vary"]) == ("gzip", "Accept-Encoding")
    assert ("content-encoding" in plain.headers, plain.json()) == (False, packed.json())


def test_every_refusal_has_one_status():
    assert sorted(code for codes in CODES_BY_STATUS.values() for code in codes) == sorted(get_args(Code))


def test_every_error_has_the_same_shape(server):
    http, large = server.http, b" " * 65_000
    assert refusal(http.get("/api/nothing", headers={"Accept": "text/html"})) == (404, "not_found")
    assert refusal(http.get("/static/nothing.js")) == (404, "not_found")
    assert refusal(http.delete("/api/tables")) == (405, "wrong_method")
    assert refusal(http.post("/api/tables", content=large)) == (413, "too_large")
    assert refusal(http.post("/api/tables", content=iter([large]))) == (413, "too_large")
    assert refusal(http.post("/api/tables", headers={"Origin": "https://example.org"})) == (403, "wrong_origin")


def test_a_reason_is_translated_and_its_code_is_not(server):
    english, german = (server.http.get("/api/tables/x", headers={"Accept-Language": tag}) for tag in ("en", "de"))
    assert refusal(english) == refusal(german)
    assert english.json()["reason"] != german.json()["reason"]
