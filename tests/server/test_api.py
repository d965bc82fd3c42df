"""The routes of docs/http.md, against a real server."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from tests.server.clients import refusal
from tests.servers import Server, stacked_deck, wait_until
from zwicker import Deal, Rules, View
from zwicker.server.playing import played
from zwicker.store import tables
from zwicker.store.database import FILE_NAME, connect

TAKE = "KH takes 5D 9S"


def test_a_table_starts_when_no_seat_is_open(make):
    table = make("open", "greedy", "open", "greedy", rules="jensen", deals=1).sit(0)
    waiting = table.view(0)
    assert (waiting["ply"], waiting["turn"], waiting["results"], waiting["over"]) == (0, None, [], False)
    assert refusal(table.send(0, 0, "7D")) == (409, "not_started")
    started = table.sit(2).view(0)
    assert started["turn"] is not None
    assert len(started["hand"]) == 4


def test_no_card_shows_before_the_table_starts(stacked):
    table = stacked().sit(0)
    for view in (table.view(0), table.view()):
        assert view["hand"] == view["table"] == view["bild"] == []
        assert view["unseen"] == list(Rules.preset("jensen").pack)
        assert View.from_json(view).turn is None


def test_a_seat_is_given_once(make):
    table = make("open", "greedy", "open")
    answer = table.call("POST", "/seats", json={"name": "Anna", "seat": 2})
    assert (answer.status_code, answer.json().keys(), answer.json()["seat"]) == (201, {"seat", "token"}, 2)
    for seat in (1, 2):
        assert refusal(table.call("POST", "/seats", json={"name": "Bo", "seat": seat})) == (409, "seat_taken")
    assert table.call("POST", "/seats", json={}).json()["seat"] == 0
    assert refusal(table.call("POST", "/seats", json={})) == (409, "table_full")


def test_of_several_who_reach_for_a_seat_one_gets_it(make):
    table = make("open", "open")
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: table.call("POST", "/seats", json={"seat": 0}).status_code, range(6))
    assert sorted(statuses) == [201] + [409] * 5


@pytest.mark.parametrize("body", [{"seat": -1}, {"seat": 2}, {"seat": True}, {"name": "x" * 25}, {"name": "a\u202eb"}])
def test_a_bad_seat_or_name_seats_nobody(make, body):
    table = make("open", "open")
    assert refusal(table.call("POST", "/seats", json=body))[0] == 422
    assert not any(seat["person"] for seat in table.view()["seats"])


@pytest.mark.parametrize(
    "body",
    [
        {"seats": ["open"]},
        {"seats": ["open"] * 5},
        {"seats": ["open", "oracle"]},
        {"rules": "skat"},
        {"rules": {"zwik": 3}},
        {"rules": None},
        {"deals": 0},
        {"deals": 1.5},
        {"target": 10**30},
        {"deals": 1, "target": 50},
    ],
    ids=str,
)
def test_a_table_that_cannot_be_is_refused(server, body):
    assert refusal(server.http.post("/api/tables", json={"seats": ["open", "open"]} | body))[0] == 422


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 5000, b'{"ply": 0, "move": "\\ud800"}'], ids=len
)
def test_an_unreadable_body_is_refused(table, body):
    assert refusal(table.call("POST", "/moves", 0, content=body))[0] == 422


def test_rules_may_be_a_mapping_of_options(make):
    options = {"base": "french", "zwick": 7}
    assert View.from_json(make("open", "open", rules=options).view()).rules == Rules.from_mapping(options)


def test_rules_are_never_a_path(server, tmp_path):
    path = tmp_path / "house.toml"
    path.write_text("zwick = 7")
    for rules in (str(path), {"base": str(path)}, "../presets/jensen"):
        assert refusal(server.http.post("/api/tables", json={"rules": rules, "seats": ["open"] * 2}))[0] == 422
    assert refusal(server.http.get("/rules", params={"rules": str(path)}))[0] == 422


def test_the_library_reads_the_served_view(table):
    deck = stacked_deck(["KH 3C 6D 2S", "9C 4H 7S 8S", "2D 3D 4D 7H", "2H 3H 5H 10C"], "5D 9S 9H")
    deal = Deal.new(Rules.preset("jensen"), 4, deck=deck).play("3C on 9H = 6").play("9C takes 9S")
    table.play("3C on 9H = 6", "9C takes 9S")
    assert table.view()["table"] == ["5D", {"cards": ["9H", "3C"], "value": 6, "owner": 0}]
    for seat in (0, 1, 2, 3, None):
        assert replace(View.from_json(table.call("GET", seat=seat).text), standing=None) == deal.view(seat)


def test_swapping_hidden_cards_changes_no_byte_of_a_view(table, stacked):
    other = stacked(hands=["KH 3C 6D 2S", "AS AH J25 10D", "QC QD QH QS", "9C 4H 7S 8S"]).sit(0, 1, 2, 3)
    for seat in (0, None):
        assert len({each.call("GET", seat=seat).text.replace(each.id, "") for each in (table, other)}) == 1
    assert table.view()["hand"] == []


def test_a_move_answers_with_the_new_view(table):
    answer = table.send(0, 0, TAKE)
    assert (answer.status_code, answer.json()) == (200, table.view(0))
    assert [answer.json()[key] for key in ("ply", "turn", "table")] == [1, 1, ["9H"]]


@pytest.mark.parametrize(
    ("seat", "ply", "move", "expected"),
    [
        (None, 0, TAKE, (401, "no_seat")),
        (None, 9, "nonsense", (401, "no_seat")),
        (1, 0, "9C", (409, "not_your_turn")),
        (1, 0, "nonsense", (409, "not_your_turn")),
        (0, 1, TAKE, (409, "stale_ply")),
        (0, -1, "nonsense", (409, "stale_ply")),
        (0, 10**30, TAKE, (409, "stale_ply")),
        (0, 0, "9C", (422, "not_in_hand")),
        (0, 0, "KH takes 5D", (422, "no_match")),
    ],
)
def test_a_refused_move_changes_nothing(table, seat, ply, move, expected):
    before = table.view(0)
    assert refusal(table.send(seat, ply, move)) == expected
    assert table.view(0) == before


def test_unreadable_notation_is_422(table):
    assert refusal(table.send(0, 0, "nonsense"))[0] == 422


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


@pytest.mark.parametrize("since", [(), ("4H",), ("4H", "2D", "2H")], ids=len)
@pytest.mark.parametrize("spelling", [TAKE, "♥k takes 9s, 5♦"])
def test_a_move_sent_again_gets_the_current_view_and_plays_nothing(table, since, spelling):
    table.play(TAKE, *since)
    before = table.view(0)
    answer = table.send(0, 0, spelling)
    assert (answer.status_code, answer.json(), table.view(0)) == (200, before, before)


def test_a_resend_may_name_a_build_by_another_of_its_cards(table):
    table.play("3C on 9H = 6", "4H", "2D", "2H", "6D takes 9H")
    assert table.send(0, 4, "6D takes 3C").json()["ply"] == 5


def test_another_move_or_another_seat_is_no_resend(table):
    table.play(TAKE)
    for seat, move in ((0, "KH"), (0, "KH takes 5D 9H"), (0, "nonsense"), (1, TAKE), (2, TAKE)):
        assert refusal(table.send(seat, 0, move))[0] == 409


def test_a_double_click_plays_once(table):
    with ThreadPoolExecutor(6) as pool:
        statuses = set(pool.map(lambda _: table.send(0, 0, TAKE).status_code, range(6)))
    assert (statuses, table.view()["ply"]) == ({200}, 1)


def test_the_next_deal_follows_at_once_and_ply_runs_on(stacked):
    table = stacked(deals=2).sit(0, 1, 2, 3)
    table.play(TAKE)
    assert refusal(table.call("GET", "/deals/1")) == (404, "no_deal")
    view = table.play_until(lambda view: view["results"])
    assert (view["ply"], view["over"], view["dealer"], view["turn"]) == (52, False, 0, 1)
    assert (len(table.view(1)["hand"]), view["history"]) == (4, [])
    assert table.send(0, 0, TAKE).json()["ply"] == 52
    deal = table.call("GET", "/deals/1").json()
    assert [side["total"] for side in deal["sides"]] == view["results"][0]["scores"]
    assert deal["history"][0]["move"] == TAKE
    for number in ("0", "2", "one"):
        assert refusal(table.call("GET", f"/deals/{number}")) == (404, "no_deal")


def test_a_match_to_a_target_ends_once_a_side_has_reached_it(make):
    view = make("greedy", "random", target=60).finish()
    totals = [sum(result["scores"][side] for result in view["results"]) for side in (0, 1)]
    assert max(totals) >= 60
    assert (view["standing"]["totals"], view["standing"]["target"], view["turn"]) == (totals, 60, None)


def test_after_the_end_a_move_is_refused_but_a_resend_is_not(table):
    table.play(TAKE)
    end = table.finish()
    assert refusal(table.send(0, end["ply"], "7D")) == (409, "over")
    assert table.send(0, 0, TAKE).json()["over"]


def test_a_rematch_is_one_new_table_with_the_same_seats_and_tokens(make):
    table = make("open", "open", "random", rules="french", deals=1, aids=True).sit(0, 1)
    assert refusal(table.call("POST", "/rematch", 0)) == (409, "not_over")
    old = table.finish()
    assert refusal(table.call("POST", "/rematch"))[0] == 401
    (new_id,) = {table.call("POST", "/rematch", seat).json()["id"] for seat in (0, 1, 0)}
    assert table.view()["rematch"] == new_id != table.id
    table.path = f"/api/tables/{new_id}"
    new = table.view(1)
    assert (new["seat"], new["results"], new["standing"]["deals"], new["started"]) == (1, [], 1, True)
    assert all(new[key] == old[key] for key in ("rules", "seats", "aids"))


def test_aids_are_on_against_bots_and_off_among_people_unless_chosen(make):
    for other, usual in (("greedy", True), ("open", False)):
        assert make("open", other).view()["aids"] is usual
        assert make("open", other, aids=not usual).view()["aids"] is not usual


@pytest.mark.parametrize("aids", [True, False])
def test_a_selection_shows_piles_only_with_aids(stacked, aids):
    table = stacked(aids=aids).sit(0, 1, 2, 3)
    answer = table.call("POST", "/selection", 0, json={"card": "KH", "piles": ["5D"]}).json()
    assert (answer["joinable"], bool(answer["richest"])) == (["9S", "9H"] if aids else [], aids)
    assert refusal(table.call("POST", "/selection", 1, json={"card": "9C", "piles": []}))[0] == 409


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


def test_openapi_lists_the_public_routes_only(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    below = ("", "/seats", "/moves", "/deals/{number}", "/rematch", "/take-back")
    assert paths.keys() == {"/api/tables", *(f"/api/tables/{{table_id}}{path}" for path in below)}


def test_an_acknowledged_move_survives_a_crash(stacked, tmp_path):
    with Server(tmp_path / "data") as own:
        table = stacked(at=own).sit(0, 1, 2, 3)
        acknowledged = table.send(0, 0, TAKE).json()
        own.kill()
        own.start()
        assert table.view(0) == table.send(0, 0, TAKE).json() == acknowledged
        assert table.send(1, 1, "9C takes 9H").json()["ply"] == 2


def test_after_a_restart_the_bot_moves_once(stacked, tmp_path):
    with Server(tmp_path / "data") as own:
        table = stacked(["open", "greedy", "open", "open"], at=own).sit(0, 2, 3)
        own.kill()
        # As if the server had died between storing a move and the bot's answer.
        with closing(connect(own.folder)) as db:
            before = tables.load(db, table.id)
            tables.save(db, before, played(before, 0, 0, TAKE))
        own.start()
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(table.view, [None] * 6))
        wait_until(lambda: table.view()["turn"] == 2)
        table.play("2D")
        assert [line["move"] for line in table.view()["history"]] == [TAKE, "9C takes 9H", "2D"]
        assert own.log.read_text() == ""


def test_a_move_that_cannot_be_stored_is_503_and_may_be_sent_again(stacked, tmp_path):
    with Server(tmp_path / "data") as own, closing(sqlite3.connect(own.folder / FILE_NAME)) as db:
        table = stacked(at=own).sit(0, 1, 2, 3)
        db.executescript("CREATE TRIGGER failing BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'full'); END")
        assert refusal(table.send(0, 0, TAKE)) == (503, "not_stored")
        assert table.view()["ply"] == db.execute("SELECT ply FROM tables").fetchone()[0] == 0
        db.executescript("DROP TRIGGER failing")
        assert table.send(0, 0, TAKE).json()["ply"] == 1
