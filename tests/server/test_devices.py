"""Seats and devices: sharing one, moving to another, finding a table, and being forgotten."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.clients import Client, as_device, new_cookie, present, refusal, sql, until, watching
from tests.servers import Server, wait_until


def moving_secret(table, seat):
    address, _, secret = table.do("/moving-link", seat).json()["url"].partition("#move=")
    assert address == f"{table.server.url}/t/{table.id}"
    return secret


def join(server, code):
    return server.http.post("/api/join", json={"code": code})


def prefer(server, cookie, **preferences):
    return server.http.patch("/api/device/preferences", json=preferences, headers=as_device(cookie))


def test_seats_on_one_device_have_their_own_tokens_and_show_the_hand_in_turn(stacked):
    cookie = new_cookie()
    table = stacked().sit(0, 1, cookie=cookie).sit(2, 3)
    assert table.mine(cookie) == {0: table.tokens[0], 1: table.tokens[1]}
    assert refusal(table.send(1, 0, "2S")) == (409, "not_your_turn")
    with watching(table, 0, 1) as next_view:
        assert next_view()["hand"] == table.view(0)["hand"]
        table.play("2S")
        assert until(next_view, ply=1)["hand"] == table.view(1)["hand"]
        table.play("4H")
        assert until(next_view, ply=2)["seat"] in (0, 1)


def test_a_moving_link_works_once_and_ends_the_old_token(stacked):
    old, cookies = new_cookie(), [new_cookie() for _ in range(4)]
    table = stacked().sit(0, cookie=old).sit(1, 2, 3)
    hand, secret = table.view(0)["hand"], moving_secret(table, 0)
    with present(table, 0) as old_screen, ThreadPoolExecutor(4) as pool:
        statuses = list(
            pool.map(lambda cookie: table.post("/move-in", None, cookie, secret=secret).status_code, cookies)
        )
        assert until(old_screen, mine=[None])["hand"] == []
    assert sorted(statuses) == [204, 410, 410, 410]
    assert (refusal(table.send(0, 0, "2S")), table.mine(old)) == ((401, "no_seat"), {})
    table.tokens |= table.mine(cookies[statuses.index(204)])
    assert table.view(0)["hand"] == hand


def test_a_moving_link_expires_and_gives_way_to_a_newer_one(stacked, tmp_path):
    with Server(tmp_path / "data") as own:
        table = stacked(at=own).sit(0, 1, 2, 3)
        expired, replaced, fresh = (moving_secret(table, seat) for seat in (0, 1, 1))
        own.kill()
        sql(own, "UPDATE seats SET moving_until = moving_until - 600 WHERE seat = 0")
        own.start()
        answers = [table.post("/move-in", None, new_cookie(), secret=secret) for secret in (expired, replaced, fresh)]
        assert [answer.status_code for answer in answers] == [410, 410, 204]


def test_the_others_let_a_player_back_in(table):
    cookie = new_cookie()
    assert refusal(table.post("/claim", None, cookie, seat=0)) == (409, "nobody_here")
    with present(table, 1), present(table, 2):
        table.do("/claim", None, cookie, seat=0)
        assert refusal(table.post("/claim", None, new_cookie(), seat=0)) == (409, "already_asking")
        assert refusal(table.answer(3)) == (409, "no_question")
        table.answer(1).raise_for_status()
        assert table.mine(cookie) == {}
        table.answer(2).raise_for_status()
    assert refusal(table.call("GET", seat=0))[0] == 401
    table.tokens |= table.mine(cookie)
    assert "KH" in table.view(0)["hand"]


def test_a_holder_who_is_here_can_refuse_a_claim(table):
    cookie = new_cookie()
    with present(table, 0), present(table, 1):
        table.do("/claim", None, cookie, seat=0)
        table.answer(1).raise_for_status()
        table.answer(0, agree=False).raise_for_status()
    assert (table.mine(cookie), table.view(0)["news"][-1]["what"]) == ({}, "declined")


def test_a_holder_who_comes_back_during_a_claim_keeps_the_seat(table):
    with present(table, 1):
        table.do("/claim", None, new_cookie(), seat=0)
        asked = table.view()["petition"]["id"]
        with present(table, 0):
            assert refusal(table.post("/answer", 1, petition=asked, agree=True)) == (409, "no_question")
    assert table.view(0)["seat"] == 0


def test_a_bots_seat_cannot_be_claimed(make):
    table = make("open", "greedy").sit(0)
    with present(table, 0):
        assert refusal(table.post("/claim", None, new_cookie(), seat=1)) == (409, "nobody_there")


def test_a_code_leads_to_its_table_until_it_expires(server, table):
    invitation = table.do("/invitation").json()
    code = invitation["code"]
    assert (invitation["url"], invitation["reachable"]) == (f"{server.url}/t/{table.id}", False)
    assert table.do("/invitation").json()["code"] == code
    assert join(server, f"{code[:4]} {code[4:]}").json() == {"id": table.id}
    sql(server, "UPDATE codes SET expires = expires - 3600 WHERE code = ?", code)
    assert refusal(join(server, code)) == (404, "no_code")
    assert join(server, table.do("/invitation").json()["code"]).json() == {"id": table.id}


def test_a_rematch_is_found_by_the_same_device(make):
    cookie = new_cookie()
    table = make("open", "random", deals=1).sit(0, cookie=cookie)
    table.finish()
    table.do("/scores-read", 0, deals=1)
    again = Client(table.server, table.do("/rematch", 0).json()["id"])
    read = [each.call("GET", "/mine", cookie=cookie).json()[0]["scores_read"] for each in (table, again)]
    assert (again.mine(cookie), read) == (table.tokens, [1, 0])
    assert table.view()["news"][-1]["what"] == "rematch"


def test_a_forgotten_device_loses_its_own_tables_and_leaves_shared_ones_to_the_others(server, make, stacked):
    cookie = new_cookie()
    own = make("open", "greedy").sit(0, cookie=cookie)
    shared = stacked().sit(0, cookie=cookie).sit(1, 2, 3)
    lobby = make("open", "open", lobby=True).sit(0, cookie=cookie).sit(1)
    prefer(server, cookie, name="Forgettable").raise_for_status()
    with watching(own) as next_view:
        next_view()
        server.http.delete("/api/device", headers=as_device(cookie)).raise_for_status()
        with pytest.raises(ConnectionClosed, match="4404"):
            until(next_view, over=True)
    assert refusal(own.call("GET")) == (404, "no_table")
    assert shared.view()["seats"][0] == {"name": "", "bot": "club", "person": False}
    assert lobby.view()["seats"][0] == {"name": "", "bot": None, "person": False}
    wait_until(lambda: shared.view()["turn"] == 1)
    assert refusal(shared.call("GET", seat=0))[0] == 401
    assert sql(server, "SELECT * FROM decks WHERE table_id = ?", own.id) == []
    assert sql(server, "SELECT * FROM preferences WHERE value LIKE '%Forgettable%'") == []


def test_keep_days_deletes_only_what_nobody_has_used_for_that_long(make, tmp_path):
    with Server(tmp_path / "data", "--limit", "keep_days=30", "--limit", "idle_seconds=1") as own:
        cookies = {name: new_cookie() for name in ("old", "recent", "new")}
        old, recent = (make("open", "open", at=own).sit(0, cookie=cookies[name]) for name in ("old", "recent"))
        for name, cookie in cookies.items():
            prefer(own, cookie, name=name).raise_for_status()
        own.kill()
        for table, days in ((old, 31), (recent, 29)):
            sql(own, "UPDATE tables SET updated = updated - ? WHERE id = ?", days * 86400, table.id)
        sql(own, "UPDATE preferences SET updated = 0 WHERE value NOT LIKE '%new%'")
        own.start()
        wait_until(lambda: sorted(sql(own, "SELECT value FROM preferences")) == [('"new"',), ('"recent"',)])
        assert [table.call("GET").status_code for table in (old, recent)] == [404, 200]


def test_no_secret_reaches_the_data_folder_or_the_log(stacked, tmp_path):
    with Server(tmp_path / "data") as own:
        first, second = new_cookie(), new_cookie()
        table = stacked(at=own).sit(0, 1, cookie=first).sit(2, 3)
        used, unused = moving_secret(table, 0), moving_secret(table, 1)
        table.do("/move-in", None, second, secret=used)
        prefer(own, first, pace="slow").raise_for_status()
        secrets = [first, second, used, unused, *table.tokens.values(), *table.mine(second).values()]
        sql(own, "DROP TABLE moves")  # so that there is something to log
        table.tokens |= table.mine(second)
        with present(table, 0, 1):
            assert table.send(0, 0, "2S").status_code == 503
        own.process.terminate()
        log = own.process.stdout.read() + own.log.read_text()
        own.process.wait()
        written = b"".join(path.read_bytes() for path in own.folder.iterdir()) + log.encode()
    assert "A write failed" in log
    assert table.id not in log
    assert b"Anna 0" in written
    assert [secret for secret in secrets if secret.encode() in written] == []
