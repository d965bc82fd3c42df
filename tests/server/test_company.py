"""Among the players: presence, stand-ins, remarks and take-backs."""

import pytest

from tests.server.clients import new_cookie, present, refusal, until, watching
from tests.servers import Server, wait_until

TAKE = "KH takes 5D 9S"


def moves(table):
    return [line["move"] for line in table.view()["history"]]


def bots(table):
    return [seat["bot"] for seat in table.view()["seats"]]


def test_everybody_sees_who_comes_and_goes(table):
    with watching(table) as spectator:
        assert spectator()["present"] == []
        with present(table, 2):
            assert spectator()["present"] == [2]
        assert spectator()["present"] == []


@pytest.mark.parametrize("by", ["socket", "get"])
def test_a_bot_stands_in_until_the_player_returns(table, by):
    table.do("/stand-in", 1, seat=0)
    wait_until(lambda: table.view()["turn"] == 1)
    assert table.view()["seats"][0] == {"name": "Anna 0", "bot": "club", "person": True}
    if by == "get":
        table.view(0)
    else:
        with watching(table, 0):
            wait_until(lambda: not any(bots(table)))
    assert not any(bots(table))
    assert table.play_until(lambda view: view["turn"] == 0)["ply"] == 4


def test_no_bot_stands_in_for_the_present_for_oneself_or_before_the_start(table, stacked):
    with present(table, 0):
        assert refusal(table.post("/stand-in", 1, seat=0)) == (409, "not_away")
    assert refusal(table.post("/stand-in", 1, seat=1)) == (409, "not_away")
    assert refusal(stacked().sit(0, 1).post("/stand-in", 1, seat=0)) == (409, "not_away")


def test_people_cannot_hand_each_other_to_bots(table):
    table.do("/stand-in", 1, seat=2)
    table.do("/stand-in", 2, seat=1)
    assert bots(table) == [None, "club", None, None]


def test_remarks_are_preset_reach_everybody_and_cannot_flood(table):
    with present(table, 1) as next_view:
        table.do("/remarks", 2, remark="moin")
        (news,) = next_view()["news"]
    assert (news["what"], news["seat"]) == ("moin", 2)
    assert refusal(table.post("/remarks", 2, remark="I hold two aces"))[0] == 422
    assert 429 in {table.post("/remarks", 2, remark="oops").status_code for _ in range(20)}
    table.do("/remarks", 3, remark="thanks")
    assert len(table.view()["news"]) == 4


def test_alone_a_take_back_is_at_once_and_undoes_the_bots_replies(stacked):
    table = stacked(["open", "greedy", "greedy", "greedy"]).sit(0)
    before = table.view(0)
    assert refusal(table.post("/take-back", 0)) == (409, "nothing_to_take_back")
    table.play(TAKE)
    wait_until(lambda: table.view()["ply"] == 4)
    table.do("/take-back", 0)
    assert table.view(0) | {"news": []} == before | {"ply": 5}


def test_a_take_back_while_bots_are_answering_leaves_none_of_their_moves(stacked):
    table = stacked(["open", "club", "club", "club"]).sit(0)
    plies = [0]
    for _ in range(15):
        table.send(0, plies[-1], TAKE).raise_for_status()
        table.do("/take-back", 0)
        view = table.view()
        assert (view["history"], view["ply"] > plies[-1] + 1) == ([], True)
        plies.append(view["ply"])


def test_a_take_back_needs_everybody_elses_consent(table):
    table.play(TAKE, "4H")
    table.do("/take-back", 0)
    assert refusal(table.answer(0)) == (409, "no_question")
    for seat in (1, 2, 3):
        assert moves(table) == [TAKE, "4H"]
        table.answer(seat).raise_for_status()
    view = table.view()
    assert (view["history"], view["ply"], view["turn"], view["petition"]) == ([], 3, 0, None)


def test_one_refusal_ends_the_request(table):
    table.play(TAKE)
    table.do("/take-back", 0)
    asked = table.view()["petition"]["id"]
    table.answer(1).raise_for_status()
    table.answer(2, agree=False).raise_for_status()
    table.do("/take-back", 0)
    assert refusal(table.post("/answer", 3, petition=asked, agree=True)) == (409, "no_question")
    assert (moves(table), table.view()["petition"]["waiting"]) == ([TAKE], [1, 2, 3])


def test_a_request_lapses_when_the_asker_moves_again(table):
    table.play(TAKE, "4H", "2D", "2H")
    table.do("/take-back", 0)
    with watching(table) as next_view:
        table.play("2S")
        assert until(next_view, ply=5, petition=None)["news"][-1]["what"] == "lapsed"


def test_the_askers_own_screen_is_not_asked_and_another_answers_once(stacked):
    table = stacked().sit(0, 2, cookie=new_cookie()).sit(1, 3, cookie=new_cookie())
    table.play(TAKE)
    table.do("/take-back", 0)
    table.answer(3).raise_for_status()
    assert moves(table) == []


def test_a_take_back_stays_within_the_stage(stacked):
    table = stacked().sit(0, 1, 2, 3, cookie=new_cookie())
    table.play_until(lambda view: view["ply"] == 17)
    assert table.view()["may_take_back"] == [0]
    assert refusal(table.post("/take-back", 3)) == (409, "nothing_to_take_back")
    table.do("/take-back", 0)
    assert refusal(table.post("/take-back", 0)) == (409, "nothing_to_take_back")
    assert len(moves(table)) == 16


def test_a_move_that_was_taken_back_cannot_be_resent_even_after_a_restart(stacked, tmp_path):
    with Server(tmp_path / "data") as own:
        table = stacked(at=own, deals=2).sit(0, 1, 2, 3, cookie=new_cookie())
        table.play_until(lambda view: view["ply"] == 53)
        kept = table.view()["history"][0]["move"]
        undone = table.play_until(lambda view: view["ply"] == 54)["history"][1]["move"]
        table.do("/take-back", 2)
        before = table.view(2) | {"news": []}
        own.kill()
        own.start()
        assert (table.view(2), before["ply"], moves(table)) == (before, 55, [kept])
        assert refusal(table.send(2, 53, undone)) == (409, "stale_ply")
        assert table.send(1, 52, kept).json()["ply"] == 55
        assert [table.send(2, 55, undone).json()["ply"] for _ in range(2)] == [56, 56]
        assert refusal(table.send(2, 53, undone))[0] == 409
