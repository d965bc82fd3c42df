"""A prize evening at the inn."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.app.harness import refusal
from tests.app.inn import catch_up, play_evening, play_round, seated
from tests.servers import sql
from zwicker import bot
from zwicker.app.inn.programmes import drawn_rounds, running_evening
from zwicker.app.inn.venues import VENUES, company
from zwicker.game.deal import Deal
from zwicker.game.match import MatchLog
from zwicker.text.characters import CHARACTERS, REGULARS


def test_each_room_has_three_tables_and_stronger_company_and_everybody_has_one_level():
    companies = [company(venue) for venue in VENUES]
    assert [len(it) for it in companies] == [11, 11, 11]
    assert sorted(totals := [sum(it.values()) for it in companies]) == totals
    known = {it.name: int(level[-1]) for level, pair in REGULARS.items() for it in pair}
    for name, level in (pair for it in companies for pair in it.items()):
        assert name in CHARACTERS
        assert known.setdefault(name, level) == level


@pytest.mark.parametrize("seed", [1, 2])
def test_nobody_has_a_partner_twice_and_the_player_sits_first(seed):
    rounds = drawn_rounds(list(company("village")), seed)
    pairs = Counter(frozenset(table[side::2]) for it in rounds for table in it["tables"] for side in (0, 1))
    assert (len(pairs), max(pairs.values())) == (30, 1)
    assert {it["tables"][0][0] for it in rounds} == {"you"}
    assert len({it["dealer"] for it in rounds}) > 1


def test_an_evening_ends_with_a_prize_and_a_slate_that_follows_from_the_deals(host, device):
    assert device.page("")["inn"] == {"title": "The village inn", "state": "Play for the ham at a prize evening"}
    evening = play_evening(device)
    own = next(line for line in evening["slate"] if line["name"] == "you")
    made = [[table["scores"][0] for table in it["tables"]] for it in evening["rounds"]]
    assert own["figures"] == [2 * mine - one - other for mine, one, other in made]
    assert [it["points"] for it in evening["rounds"]] == own["figures"]
    points = [line["points"] for line in evening["slate"]]
    assert (len(points), sum(points), points) == (12, 0, sorted(points, reverse=True))
    assert evening["prize_giving"]["place"] == own["place"]
    (prize,) = evening["prize_giving"]["prizes"]
    assert [it["prize"] for it in device.page("inn/shelf")["places"] if it["count"]] == [prize]
    assert device.page("")["inn"]["state"] == "Prize evening 2 of 6"
    settings = sql(host, "SELECT DISTINCT json_extract(value, '$.setting') FROM progress WHERE kind = 'deal'")
    assert len(settings) == 1  # so My progress compares the rounds
    catch_up(device)
    assert device.page("inn/shelf")["evenings"] == 1


def test_the_other_tables_really_play_the_same_cards_at_their_levels(host, device):
    table = play_round(device)
    evening, own = running_evening(device.caller()), host.app.rooms.get(table.id).table
    for names, played in list(zip(evening.seating(1)["tables"], evening.deals(1), strict=True))[1:]:
        deal = Deal.new(own.match.rules, 4, deck=MatchLog.of(own.match).decks[0], dealer=own.match.deal.dealer)
        while not deal.is_over:
            deal = deal.play(bot(evening.level_of(names[deal.turn]), own.seed).choose(deal.view(deal.turn)))
        assert played["moves"].splitlines() == [str(play.move) for play in deal.history]
        assert played["scores"] == list(deal.scores())
    page = device.page(f"inn/{evening.key}/1/2")
    assert [seat["character"] for seat in page["other"]["seats"]] == evening.seating(1)["tables"][2]
    assert [side["total"] for side in page["other"]["deal"]["sides"]] == evening.deals(1)[2]["scores"]


def test_nothing_of_a_round_is_shown_before_the_player_has_finished_it(host, device):
    seated(device)
    while not device.do("play_other_tables")["are_done"]:
        pass
    evening, page = running_evening(device.caller()), device.page("inn")
    assert len(evening.others) == 2
    assert (page["evening"]["rounds"], page["evening"]["slate"]) == ([], [])
    assert evening.programme["secret"] not in json.dumps(page)
    for address in ("1/1", "0/1", "2/1"):
        assert refusal(device.page, f"inn/{evening.key}/{address}") == (404, "not_found")
    play_round(device)
    assert refusal(device.page, f"inn/{evening.key}/1/3") == (404, "not_found")
    assert refusal(host.device().page, f"inn/{evening.key}/1/1") == (404, "not_found")


def test_the_player_need_not_wait_for_the_other_tables(device):
    seated(device).finish()
    evening = device.page("inn")["evening"]
    assert (evening["is_waiting"], evening["coming"]["number"], evening["slate"]) == (True, 2, [])
    play_round(device)
    evening = device.page("inn")["evening"]
    assert (evening["is_waiting"], len(evening["rounds"])) == (False, 2)


def test_an_evening_waits_at_any_card_through_a_restart_and_a_year(host, device):
    table = seated(device)
    view = table.play_until(lambda view: len(view["history"]) > 9)
    device.do("play_other_tables")
    host.scheduler.pass_time(365 * 24 * 3600)
    host.restart()
    assert device.page("")["inn"]["state"] == "Round 1 is waiting for you"
    assert device.page("inn")["evening"]["coming"]["has_begun"]
    again = seated(device)
    assert (again.id, again.view()["history"]) == (table.id, view["history"])


def test_taps_and_tabs_make_one_evening_and_one_table(host, device):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: device.do("begin_prize_evening", venue="village"), range(4)))
        key = device.page("inn")["evening"]["key"]
        assert len(set(pool.map(lambda _: device.do("sit_down_at_inn", evening=key, number=1)["id"], range(4)))) == 1
    assert sql(host, "SELECT count(*) FROM progress WHERE kind = 'inn_evening'") == [(1,)]
    assert device.do("sit_down_at_inn", evening=key, number=2) is None
    play_round(device)
    assert device.do("sit_down_at_inn", evening=key, number=1) is None
    assert device.do("sit_down_at_inn", evening="no such", number=1) is None


def test_a_round_has_no_help_no_guests_and_no_second_try(host, device):
    assert refusal(device.do, "begin_prize_evening", venue="state")[1] == "not_invited"
    table = seated(device)
    view = table.play_until(lambda view: any(play["seat"] == 0 for play in view["history"]))
    assert view["may_take_back"] == []
    assert refusal(table.do, "take_back", 0)[1] == "nothing_to_take_back"
    assert refusal(table.do, "give_hint", 0)[1] == "no_aids"
    assert refusal(table.do, "ask_to_join", None, host.device(), seat=1, name="Jan")[1] == "seat_taken"
    assert refusal(device.do, "remove_table", table=table.id)[1] == "one_try"
    assert [(it["rules"], it["is_removable"]) for it in device.page("")["unfinished"]] == [("Prize evening", False)]
    table.finish()
    assert refusal(table.do, "rematch", 0)[1] == "not_host"
    device.do("remove_table", table=table.id)
    catch_up(device)
    (played,) = device.page("inn")["evening"]["rounds"]
    assert played["review"] is None


def test_a_drawn_round_has_no_deciding_deal(host, device, monkeypatch):
    device.do("begin_prize_evening", venue="village")
    monkeypatch.setattr(Deal, "scores", lambda _deal: (15, 15))
    table = seated(device)
    table.finish()
    host.restart()
    view = table.view()
    assert (view["over"], view["winner"], len(view["results"])) == (True, None, 1)
    assert device.page("inn")["evening"]["coming"]["number"] == 2


def test_the_players_namesake_stays_at_home(device):
    device.do("save_preferences", name="antje")
    names = device.page("inn")["company"]
    assert ("Lisbeth" in names, "Antje" in names) == (True, False)
    table = seated(device)
    company = device.page("inn")["evening"]["coming"]["company"]
    assert [(it["character"], it["bot"]) for it in table.view()["seats"][1:]] == [
        (it["name"], it["level"]) for it in company
    ]


@pytest.mark.parametrize(("old", "new"), [('"you"', '"Fiete"'), ('"Lene": 1', '"Lene": 9'), ('"dealer"', '"other"')])
def test_a_damaged_evening_gives_way_to_a_new_one(host, device, old, new):
    device.do("begin_prize_evening", venue="village")
    sql(host, "UPDATE progress SET value = replace(value, ?, ?) WHERE kind = 'inn_evening'", old, new)
    assert device.page("inn")["evening"] is None
    assert seated(device).view()["started"]


@pytest.mark.parametrize("key", ["", "9" * 41])
def test_an_evening_under_a_damaged_key_gives_way_to_a_new_one(host, device, key):
    device.do("begin_prize_evening", venue="village")
    sql(host, "UPDATE progress SET key = ? WHERE kind = 'inn_evening'", key)
    assert device.page("inn")["evening"] is None


def test_a_round_whose_table_is_damaged_is_played_again(host, device):
    damaged = seated(device)
    sql(host, "UPDATE decks SET cards = 'none'")
    host.restart()
    again = seated(device)
    assert damaged.id != again.id == seated(device).id
    again.finish()
    assert device.page("inn")["evening"]["coming"]["number"] == 2


@pytest.mark.parametrize("damage", ["DELETE FROM progress", "UPDATE progress SET value = '{}'"])
def test_a_round_whose_rows_are_lost_is_counted_again(host, device, damage):
    play_round(device)
    evening = device.page("inn")["evening"]
    sql(host, f"{damage} WHERE kind IN ('inn_round', 'inn_other')")
    assert device.do("sit_down_at_inn", evening=evening["key"], number=1) is None
    assert not all(device.do("play_other_tables")["are_behind"] for _ in range(30))
    assert device.page("inn")["evening"] == evening


def test_nobody_can_ask_for_the_players_seat(host, device):
    assert refusal(seated(device).do, "claim_seat", None, host.device(), seat=0)[1] == "seat_taken"
