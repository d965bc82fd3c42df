"""The referee over HTTP."""

import pytest

from zwicker import Rules
from zwicker.game.cards import STANDARD_PACK
from zwicker.server.rule_sets import rules_value


def ask(server, rules="jensen", lang="en", **case):
    return server.http.post("/api/referee", params={"rules": rules, "lang": lang}, json=case)


def test_captures_come_first_with_their_sums(server):
    first = ask(server, hand="KH 3C", table="5D 9S").json()["moves"][0]
    assert (first["move"], first["label"], first["zwick"]) == ("KH takes 5D 9S", "Take 5 + 9", True)


def test_one_card_is_an_unknown_hand_unless_it_is_the_last(server):
    case = {"hand": "3C", "table": "9H", "move": "3C on 9H = 6"}
    assert ask(server, **case).json()["verdict"]["ruling"]["needs"] == ["Only if you also hold a card that counts 6."]
    verdict = ask(server, **case, last=True).json()["verdict"]
    assert verdict["reason"] == "To build 6, you must hold another card that counts 6."
    assert [remedy["presets"] for remedy in verdict["remedies"]] == [{"french": "French rules"}]


def test_house_rules_are_followed_and_offered(server, device):
    value = rules_value(Rules.from_mapping({"name": "Omas Regeln", "subtract": "either-way"}))
    assert ask(server, value, hand="9C 6D", table="3H", move="9C on 3H = 6").json()["verdict"]["ruling"]
    assert "selected>Omas Regeln" in device.get("/referee", params={"rules": value}).text


def test_an_impossible_position_is_an_answer_in_the_readers_language(server):
    assert ask(server, lang="de", hand="KH", table="KH").json()["problem"] == "♥K kommt doppelt vor."


def test_a_crowded_table_says_that_there_are_more(server):
    answer = ask(server, hand="KH J25", table=" ".join(STANDARD_PACK[:40])).json()
    assert len(answer["moves"]) == 200 and "There are more" in answer["more"]


@pytest.mark.parametrize("case", [{}, {"hand": "1X"}, {"hand": "KH", "players": 5}, {"hand": "KH", "move": "KH on"}])
def test_a_malformed_case_is_refused(server, case):
    assert ask(server, **case).status_code == 422


def test_a_mangled_address_names_its_fault(device):
    answer = device.get("/referee?hand=1X")
    assert answer.status_code == 422 and "is not a card" in answer.text
