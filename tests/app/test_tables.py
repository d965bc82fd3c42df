"""Making a table, sitting down, and how long a match lasts."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.app.harness import Table, error_of, outcome, refusal
from tests.servers import TAKE
from zwicker import Rules, View
from zwicker.app.house_rules.built_in import built_in
from zwicker.app.tables.new_tables import LONGEST_MATCH
from zwicker.game.match import HIGHEST_TARGET, MOST_DEALS

ONE_POINT = {"points": {"10D": 1}, "jokers": {}, "zwick": 0, "most_cards": 0, "partnerships": False}


def test_a_table_starts_when_no_seat_is_open(host, make):
    table = make("open", "greedy", "open", "greedy", rules="jensen", deals=1).sit(0)
    waiting = table.view(0)
    assert (waiting["ply"], waiting["turn"], waiting["results"], waiting["over"]) == (0, None, [], False)
    assert refusal(table.send, 0, 0, "7D") == (409, "not_started")
    assert not host.scheduler.woken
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
    assert table.do("take_seat", name="Anna", seat=2)["seat"] == 2
    for seat in (1, 2):
        assert refusal(table.do, "take_seat", name="Bo", seat=seat) == (409, "seat_taken")
    assert table.do("take_seat")["seat"] == 0
    assert refusal(table.do, "take_seat") == (409, "table_full")


def test_of_several_who_reach_for_a_seat_one_gets_it(make):
    table = make("open", "open")
    with ThreadPoolExecutor(6) as pool:
        outcomes = pool.map(lambda _: outcome(table.do, "take_seat", seat=0), range(6))
    assert sorted(outcomes) == ["done"] + ["seat_taken"] * 5


@pytest.mark.parametrize("body", [{"seat": -1}, {"seat": 2}, {"seat": True}, {"name": "x" * 25}, {"name": "a\u202eb"}])
def test_a_bad_seat_or_name_seats_nobody(make, body):
    table = make("open", "open")
    assert refusal(table.do, "take_seat", **body)[0] == 422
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
        {"deals": MOST_DEALS + 1},
        {"target": 10**30},
        {"deals": 1, "target": 50},
    ],
    ids=str,
)
def test_a_table_that_cannot_be_is_refused(device, body):
    assert refusal(device.do, "make_table", **{"seats": ["open", "open"]} | body)[0] == 422


def test_rules_may_be_a_mapping_of_options(make):
    options = {"base": "french", "zwick": 7}
    assert View.from_json(make("open", "open", rules=options).view()).rules == Rules.from_mapping(options)


def test_rules_are_never_a_path(device, make, tmp_path):
    path = tmp_path / "house.toml"
    path.write_text("zwick = 7")
    for rules in (str(path), {"base": str(path)}, "../presets/jensen"):
        assert refusal(make, "open", "open", rules=rules)[0] == 422
    assert refusal(device.open, f"rules?rules={path}")[0] == 422


def test_aids_are_on_against_bots_and_off_among_people_unless_chosen(make):
    for other, usual in (("greedy", True), ("open", False)):
        assert make("open", other).view()["aids"] is usual
        assert make("open", other, aids=not usual).view()["aids"] is not usual


def test_the_next_deal_follows_at_once_and_ply_runs_on(stacked):
    table = stacked(deals=2).sit(0, 1, 2, 3)
    table.play(TAKE)
    assert refusal(table.do, "finished_deal", number=1) == (404, "no_deal")
    view = table.play_until(lambda view: view["results"])
    assert (view["ply"], view["over"], view["dealer"], view["turn"]) == (52, False, 0, 1)
    assert (len(table.view(1)["hand"]), view["history"]) == (4, [])
    assert table.send(0, 0, TAKE)["ply"] == 52
    deal = table.do("finished_deal", number=1)
    assert [side["total"] for side in deal["sides"]] == view["results"][0]["scores"]
    assert deal["history"][0]["move"] == TAKE
    for number in (-1, 0, 2):
        assert refusal(table.do, "finished_deal", number=number) == (404, "no_deal")


def test_a_match_to_a_target_ends_once_a_side_has_reached_it(make):
    view = make("greedy", "random", target=60).finish()
    totals = [sum(result["scores"][side] for result in view["results"]) for side in (0, 1)]
    assert max(totals) >= 60
    assert (view["standing"]["totals"], view["standing"]["target"], view["turn"]) == (totals, 60, None)


@pytest.mark.parametrize(("players", "most"), [(2, 1000), (3, 666), (4, 500)])
def test_a_target_that_could_take_too_many_deals_is_refused(make, players, most):
    seats = ["open"] * players
    assert make(*seats, rules=ONE_POINT, target=most).view()["standing"]["target"] == most
    error = error_of(make, *seats, rules=ONE_POINT, target=most + 1)
    assert (error.reason.code, error.reason.values) == ("out_of_range", {"most": most, "deals": LONGEST_MATCH})


def test_that_bound_leaves_the_usual_lengths_alone(make):
    for players in (2, 3, 4):
        seats = ["open"] * players
        assert outcome(make, *seats, target=HIGHEST_TARGET) == "done"
        assert outcome(make, *seats, rules=ONE_POINT, deals=MOST_DEALS) == "done"
        assert {outcome(make, *seats, rules=rules.to_mapping(), target=500) for rules in built_in().values()} == {
            "done"
        }


def test_a_rematch_is_one_new_table_with_the_same_seats_and_tokens(make):
    table = make("open", "open", "random", rules="french", deals=1, aids=True).sit(0, 1)
    assert refusal(table.do, "rematch", 0) == (409, "not_over")
    old = table.finish()
    assert refusal(table.do, "rematch")[0] == 401
    (new_id,) = {table.do("rematch", seat)["id"] for seat in (0, 1, 0)}
    assert table.view()["rematch"] == new_id != table.id
    table.id = new_id
    new = table.view(1)
    assert (new["seat"], new["results"], new["standing"]["deals"], new["started"]) == (1, [], 1, True)
    assert all(new[key] == old[key] for key in ("rules", "seats", "aids"))


def test_rematches_keep_a_tally_of_the_matches_won(host, make):
    table, wins = make("open", "random", deals=1).sit(0), [0, 0]
    assert table.view()["earlier_wins"] == []
    for _ in range(3):
        if (winner := table.finish()["winner"]) is not None:
            wins[winner] += 1
        table.id = table.do("rematch", 0)["id"]
        host.restart()
        assert table.view()["earlier_wins"] == wins


def test_a_rematch_is_found_by_the_same_device(host, make, device):
    table = make("open", "random", deals=1).sit(0, device=device)
    table.finish()
    table.do("mark_score_read", 0, number=1)
    again = Table(host, table.do("rematch", 0)["id"])
    read = [each.do("own_seats", None, device)[0]["scores_read"] for each in (table, again)]
    assert (again.mine(device), read) == (table.tokens, [1, 0])
    assert table.view()["news"][-1]["what"] == "rematch"
