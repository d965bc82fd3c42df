"""Before the first card."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.clients import present, refusal, watching


@pytest.fixture
def lobby(make):
    return make("open", "open", "open", "open", lobby=True)


def names(table):
    return [seat["name"] for seat in table.view()["seats"]]


def test_a_full_lobby_waits_for_its_host_and_shows_no_card(lobby):
    lobby.sit(0, 1, 2, 3)
    with watching(lobby, 0) as next_view:
        for view in (next_view(), lobby.view(1), lobby.view()):
            assert (view["started"], view["hand"], view["table"], view["bild"]) == (False, [], [], [])
            assert len(view["unseen"]) == 55
    assert refusal(lobby.post("/selection", 0, card="AS", piles=[])) == (409, "not_started")


def test_start_fills_the_empty_seats_with_bots(lobby):
    lobby.sit(0, 2)
    assert refusal(lobby.post("/start", 0, level="oracle"))[0] == 422
    lobby.do("/start", 0, level="random")
    assert [seat["bot"] for seat in lobby.view()["seats"]] == [None, "random", None, "random"]
    assert len(lobby.view(2)["hand"]) == 4
    lobby.play_until(lambda view: view["ply"] >= 4)


def test_tokens_follow_their_people_through_a_swap(lobby):
    lobby.sit(0, 1).do("/swap", 0, seat=1)
    lobby.do("/swap", 1, seat=3)
    assert names(lobby) == ["", "Anna 0", "", "Anna 1"]
    assert [lobby.view(seat)["seat"] for seat in (0, 1)] == [1, 3]
    assert lobby.view()["host"] == 1


def test_people_free_their_own_seat_and_the_host_any(lobby):
    lobby.sit(0, 1, 2)
    assert refusal(lobby.post("/vacate", 1, seat=2)) == (403, "not_host")
    lobby.do("/vacate", 1, seat=1)
    lobby.do("/vacate", 0, seat=2)
    assert names(lobby) == ["Anna 0", "", "", ""]
    assert [lobby.call("GET", seat=seat).status_code for seat in (0, 1, 2)] == [200, 401, 401]


def test_the_host_is_the_longest_seated_person_present(lobby):
    lobby.sit(3, 1, 0)
    assert lobby.view()["host"] == 3
    with present(lobby, 0), present(lobby, 1):
        with present(lobby, 3):
            assert lobby.view()["host"] == 3
        assert lobby.view()["host"] == 1
        for seat in (0, 3):
            assert refusal(lobby.post("/aids", seat, aids=True)) == (403, "not_host")
            assert refusal(lobby.post("/start", seat)) == (403, "not_host")
        lobby.do("/aids", 1, aids=True)
        lobby.do("/start", 1)
    assert lobby.view()["aids"] is lobby.view()["started"] is True


def test_a_host_who_gets_up_starts_no_table_of_bots_alone(make):
    for _ in range(15):
        table = make("open", "open", lobby=True).sit(0)
        with ThreadPoolExecutor(2) as pool:
            answers = pool.submit(table.post, "/vacate", 0, seat=0), pool.submit(table.post, "/start", 0)
        assert [answer.result().status_code for answer in answers] in ([204, 401], [409, 204])


def test_after_the_start_the_seats_and_aids_stay(lobby):
    lobby.sit(0, 1).do("/start", 0)
    for path, body in (("/swap", {"seat": 1}), ("/vacate", {"seat": 1}), ("/aids", {"aids": True}), ("/start", {})):
        assert refusal(lobby.post(path, 0, **body)) == (409, "started")


@pytest.mark.parametrize("path", ["/swap", "/vacate", "/stand-in"])
def test_a_seat_that_does_not_exist_is_refused(lobby, path):
    lobby.sit(0)
    assert {refusal(lobby.post(path, 0, seat=seat)) for seat in (-1, 4, 10**400)} == {(422, "out_of_range")}


def test_a_spectator_can_change_nothing(lobby):
    before, other = lobby.sit(0, 1).view(), {"seat": 1}
    bodies = {path: {} for path in ("/start", "/take-back", "/moving-link", "/rematch")}
    bodies |= {"/swap": other, "/vacate": other, "/stand-in": other, "/aids": {"aids": True}}
    bodies |= {"/remarks": {"remark": "moin"}, "/answer": {"petition": 1, "agree": True}, "/scores-read": {"deals": 0}}
    for path, body in bodies.items():
        assert refusal(lobby.post(path, **body)) == (401, "no_seat")
    assert lobby.view() == before
