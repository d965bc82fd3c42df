"""What a table is told when a seat gets a new holder."""


def news(table):
    return [it["what"] for it in table.view()["news"]]


def test_a_latecomer_who_is_let_in_before_another_hears_of_no_lapse(host, stacked):
    table = stacked(["open", "greedy", "greedy", "greedy"]).sit(0)
    for name in ("Carl", "Dörte"):
        table.do("ask_to_join", None, host.device(), seat=2, name=name)
    table.do("answer_vote", 0, petition=table.view()["questions"][0]["id"], agree=True)
    assert (news(table), table.view()["questions"]) == (["joined"], [])


def test_who_asks_and_then_finds_their_code_hears_of_no_lapse(host, stacked, device):
    table, new = stacked().sit(0, device=device).sit(1, 2, 3), host.device()
    table.do("claim_seat", None, new, seat=0)
    table.do("use_personal_code", None, new, seat=0, code=table.do("own_seats", None, device)[0]["code"])
    assert (news(table), table.view()["questions"]) == (["let_in"], [])
