"""An evening's draw, its results, and who may enter them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.app.club import NAMES, Club, tally
from tests.app.harness import SITE, refusal
from zwicker.app.catalogue import OPERATIONS
from zwicker.store import club as stored


def test_24_players_never_meet_twice_and_the_evening_outlasts_a_restart(host, device):
    club = Club(device, [f"Player {number}" for number in range(24)], rounds=4).draw()
    tables = [table for number in range(1, 5) for table in club.seats(number)]
    assert set(Counter(two for table in tables for two in combinations(sorted(table), 2)).values()) == {1}
    before = club.type(1, 1, 70, 55)
    host.restart()
    assert (len(tables), before["twins"], device.page(f"evenings/{club.id}")) == (24, [], before)


def test_a_draw_or_a_swap_that_is_sent_twice_counts_once(device):
    club = Club(device, NAMES[:8])
    assert club.do("draw_rounds", round=1, draws=0) == club.do("draw_rounds", round=1, draws=0)
    seats = club.seats(1, "id")
    swap = {"round": 1, "player": seats[0][0], "other": seats[1][0], "seats": seats}
    assert club.do("swap_players", **swap) == club.do("swap_players", **swap)
    assert [table[0] for table in club.seats(1, "id")] == [seats[1][0], seats[0][0]]
    assert refusal(club.do, "swap_players", **swap | {"other": seats[1][1]}) == (409, "out_of_date")
    stale = {"table": club.key(1, 1), "players": seats[0], "totals": [70, 55]}
    assert refusal(club.do, "type_totals", **stale) == (409, "out_of_date")


def test_somebody_who_sits_out_is_replaced_only_once(device):
    club = Club(device, NAMES[:5]).draw()
    club.add("Hein", first=2)
    player, other = club.ids(*club.byes(1), "Hein")
    for _ in range(2):
        club.do("swap_players", round=1, player=player, other=other, seats=club.seats(1, "id"), sits_out=True)
        assert club.byes(1) == ["Hein"]


def test_results_are_never_lost_to_a_draw_or_a_setting(device):
    club = Club(device, NAMES[:7]).draw()
    before = club.type(2, 1, 70, 55)
    fewer = club.heading | {"settings": club.heading["settings"] | {"rounds": 1}}
    assert refusal(club.draw, 1) == refusal(club.do, "change_evening", **fewer) == (422, "round_has_results")
    leaving = {"round": 2, "player": club.seats(2, "id")[0][0], "to": "bye"}
    assert refusal(club.do, "reseat_player", **leaving) == (422, "table_has_result")
    assert refusal(club.type, 2, 2, 70, 55) == (422, "bad_numbers")
    assert club.desk == before


def test_a_latecomer_joins_a_table_of_three_by_hand(device):
    club = Club(device, NAMES[:7]).draw()
    club.add("Hein")
    joining = {"round": 1, "player": club.ids("Hein")[0], "to": "table"}
    assert refusal(club.do, "reseat_player", **joining, table=club.key(1, 1)) == (422, "table_full")
    assert club.do("reseat_player", **joining, table=club.key(1, 2))["misfit"] == 2
    assert club.seats(1)[1][3] == "Hein"
    club.do("reseat_player", **joining | {"to": "bye"})
    assert (len(club.seats(1)[1]), club.byes(1)) == (3, ["Hein"])


def test_fixed_pairs_stay_together_and_are_ranked_as_one(device):
    club = Club(device, NAMES[:9], partners="fixed")
    assert refusal(club.draw) == (422, "no_partner")
    club.add("Jörn")
    club.change("Anna", partner=club.ids("Jörn")[0])
    club.draw()
    pairs = {frozenset(table[side::2]) for number in (1, 2, 3) for table in club.seats(number) for side in (0, 1)}
    assert pairs == set(
        map(frozenset, [("Anna", "Jörn"), ("Bernd", "Inke"), *zip(NAMES[2:8:2], NAMES[3:8:2], strict=True)])
    )
    assert len({name for number in (1, 2, 3) for name in club.byes(number)}) == 6
    club.type(1, 1, 70, 55)
    assert len(club.points()) == 5


def test_in_fixed_pairs_a_latecomer_stands_in_for_one_who_has_left(device):
    club = Club(device, NAMES[:8], partners="fixed").draw()
    club.add("Inke", first=2)
    assert refusal(club.draw, 2) == (422, "no_partner")
    club.change("Anna", last=1, partner=club.ids("Bernd")[0])
    club.draw(2)
    for number in (2, 3):
        assert {"Bernd", "Inke"} in [set(table[side::2]) for table in club.seats(number) for side in (0, 1)]


def test_five_players_drawn_by_standing_have_each_partner_once(device):
    club = Club(device, NAMES[:5], partners="standing", rounds=5).draw()
    club.seat(1, NAMES[:4])
    club.type(1, 1, 60, 60)
    for number in range(2, 6):
        club.draw(number).type(number, 1, 60, 60)
    assert len({frozenset(club.seats(number)[0][side::2]) for number in range(1, 6) for side in (0, 1)}) == 10


def test_a_draw_by_standing_waits_for_every_result_and_seats_the_best_together(device):
    club = Club(device, NAMES[:8], partners="standing").draw()
    club.seat(1, NAMES[:8])
    club.type(1, 1, 40, 85)
    assert (len(club.desk["board"]["rounds"]), refusal(club.draw, 2)) == (1, (422, "result_missing"))
    club.type(1, 2, 70, 55)
    best = club.draw(2).seats(2)[0]
    assert set(best) == {"Bernd", "Dörte", "Eke", "Gesche"}
    assert set(best[::2]) not in ({"Bernd", "Dörte"}, {"Eke", "Gesche"})


def test_totals_that_cannot_be_a_whole_round_are_kept_with_a_warning(device):
    club = Club(device, NAMES[:4]).draw()
    typed = [(60, 60), (60, 59), (600, 61), ()]
    assert [bool(club.type(1, 1, *it)["tables"][0][0]["doubt"]) for it in typed] == [False, True, True, False]


def test_the_file_has_a_column_for_each_round(device):
    club = Club(device, ["Hans 2", "=Eke", "Anna"], rounds=2).draw()
    club.seat(1, club.names)
    club.type(1, 1, 50, 40, 30)
    assert device.text_of(f"evenings/{club.id}.csv").splitlines() == [
        '"Place";"Name";"Round 1";"Round 2";"Rounds won";"Points"',
        '1;"Hans 2";70;"";1;70',
        '2;"\'=Eke";60;"";0,5;60',
        '3;"Anna";50;"";0;50',
    ]


class TestPhones:
    @pytest.fixture(autouse=True)
    def _evening(self, host, device):
        self.club, self.phone = Club(device, NAMES[:4], deals=2).draw(), host.device()
        self.club.seat(1, NAMES[:4])
        self.slip = {"evening": self.club.id, "table": self.club.key(1, 1)}

    def send(self, key, number, *points):
        return self.phone.do("send_deal", **self.slip, key=key, number=number, tally=tally(*points))["sheet"]

    def test_the_slips_link_opens_the_sheet_and_each_deal_arrives_once(self):
        (link,) = self.club.do("links_to_slips", round=1)
        assert self.phone.page(link["url"].removeprefix(SITE))["slip"]["sheet"]["names"] == NAMES[:4]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda key: self.send(key, 1, 18, 12), "aabb"))
        assert refusal(self.send, "c", 1, 20, 10) == (422, "deal_entered")
        assert refusal(self.send, "c", 2, 20, 5) == (422, "wrong_sum")
        assert self.club.desk["board"]["standings"][0]["scores"][0] == {"points": 18, "kind": "running", "evened": 0}
        assert self.send("c", 2, 12, 18)["over"]
        assert refusal(self.send, "d", 3, 15, 15) == (422, "match_over")
        assert set(self.club.points().values()) == {30}

    def test_what_the_organiser_corrects_stays_when_the_phone_sends_again(self):
        self.send("a", 1, 18, 12)
        self.club.do("correct_slip", table=self.slip["table"], key="a", tally=tally(25, 5))
        assert self.send("a", 1, 18, 12)["totals"] == [25, 5]
        self.club.do("correct_slip", table=self.slip["table"], key="a", tally=None)
        assert self.send("a", 1, 18, 12)["deals"] == []
        self.club.type(1, 1, 40, 21)
        self.send("b", 1, 5, 25)
        assert (self.club.points()["Anna"], self.club.desk["tables"][0][0]["phone_totals"]) == (40, [5, 25])
        assert refusal(self.club.do, "change_evening", **self.club.heading, rules="french") == (422, "rules_in_use")

    def test_fewer_deals_in_a_round_cannot_drop_those_that_were_sent(self):
        self.send("a", 1, 18, 12)
        self.send("b", 2, 20, 10)
        fewer = self.club.heading | {"settings": self.club.heading["settings"] | {"deals": 1}}
        assert refusal(self.club.do, "change_evening", **fewer, recount=True) == (422, "deals_in_use")

    def test_a_sheet_that_is_added_again_wipes_out_neither_deals_nor_totals(self):
        sheet = self.phone.do("begin_sheet", names=NAMES[:4])["id"]
        self.club.do("copy_sheet", sheet=sheet)
        self.send("a", 1, 18, 12)
        before = self.club.type(1, 1, 40, 21)
        assert self.club.do("copy_sheet", sheet=sheet) == before
        self.phone.do("enter_deal", sheet=sheet, key="a", tally=tally(20, 10))
        after = self.club.do("copy_sheet", sheet=sheet)
        assert (self.club.points()["Anna"], after["tables"][0][0]["phone_totals"]) == (20, [18, 12])

    def test_a_slip_from_before_a_new_draw_says_so(self):
        self.club.draw()
        assert refusal(self.send, "a", 1, 18, 12) == (404, "no_slip")

    def test_nobody_else_can_change_anything_or_learn_a_slips_key(self):
        self.send("a", 1, 18, 12)
        before, (anna, bernd) = self.club.desk, self.club.ids("Anna", "Bernd")
        key, two = self.slip["table"], {"player": anna, "twin": bernd}
        organisers = {
            **dict.fromkeys(("read_desk", "evening_form", "delete_evening", "club_members"), {}),  # noqa: RUF024
            "change_evening": self.club.heading,
            "propose_names": {"text": "Eke"},
            "add_names": {"text": "Eke"},
            "add_members": {"players": []},
            "change_player": {"player": anna, "name": "Eke"},
            "remove_player": {"player": anna},
            "merge_players": two,
            "tell_apart": two,
            "draw_rounds": {"round": 2, "draws": 1},
            "swap_players": {"round": 1, "player": anna, "other": bernd, "seats": self.club.seats(1, "id")},
            "reseat_player": {"round": 2, "player": anna, "to": "bye"},
            "type_totals": {"table": key, "players": self.club.seats(1, "id")[0], "totals": [1, 2]},
            "copy_sheet": {"sheet": "a"},
            "doubtful_names": {"sheet": "a"},
            "mend_seats": {"round": 1, "digest": ""},
            "confirm_totals": {"table": key, "totals": [1, 2]},
            "correct_slip": {"table": key, "key": "a", "tally": None},
            "links_to_slips": {"round": 1},
        }
        named = {name for name, it in OPERATIONS.items() if "evening" in getattr(it.input, "__dataclass_fields__", ())}
        named.remove("sit_down_at_inn")  # That evening is the player's own.
        assert named - set(organisers) == {"read_board", "link_to_board", "read_slip", "send_deal"}
        for name, body in organisers.items():
            assert refusal(self.phone.do, name, evening=self.club.id, **body) == (403, "not_organiser"), name
        address = f"evenings/{self.club.id}"
        assert refusal(self.phone.open, f"{address}/paper") == (403, "not_organiser")
        assert self.phone.open(address)["moved_to"] == f"{address}/board"
        assert key not in str(self.phone.page(f"{address}/board"))
        assert self.club.desk == before


def test_a_copied_sheet_fills_its_players_table_and_outlasts_the_sheet(host, device):
    club, keeper = Club(device, NAMES[:4], rounds=1).draw(), host.device()
    seatings = (["carl", "Anna", "Bernd", "Dörte"], ["Anna", "Eke"])
    sheets = [keeper.do("begin_sheet", names=names)["id"] for names in seatings]
    for key in "ab":
        for sheet in sheets:
            keeper.do("enter_deal", sheet=sheet, key=key, tally=tally(20, 10))
            club.do("copy_sheet", sheet=sheet)
    keeper.do("forget_device")
    assert (club.seats(1), club.seats(2)) == ([["Carl", "Anna", "Bernd", "Dörte"]], [["Anna", "Eke"]])
    assert club.points() == {"Anna": 60, "Bernd": 40, "Carl": 40, "Dörte": 20, "Eke": 20}


def test_a_season_drops_the_worst_evenings_and_only_its_organiser_changes_it(host, device):
    heading = {"name": "2027", "dropped": 1, "bonus": 2, "added": [], "removed": []}
    season = device.do("begin_season", **heading)["id"]
    evenings = [(NAMES[:4], 70, 55), (NAMES[:4], 40, 85), (NAMES[1:5], 60, 65)]
    for day, (names, *totals) in enumerate(evenings, 1):
        club = Club(device, names, day=f"2027-02-0{day}", season=season, rounds=1).draw()
        club.seat(1, names)
        club.type(1, 1, *totals)
    Club(device, ["Zoe"], season=season)  # Without results it is not yet an evening to drop.
    assert device.text_of(f"seasons/{season}.csv").splitlines()[1:] == [
        '1;"Bernd";55;85;60;55;3;151',
        '1;"Dörte";55;85;60;55;3;151',
        '3;"Carl";70;40;65;40;3;141',
        '4;"Anna";70;40;"";0;2;114',
        '5;"Eke";"";"";65;0;1;67',
    ]
    other = host.device()
    assert other.page(f"seasons/{season}")["choices"] is None
    assert refusal(other.do, "change_season", season=season, **heading) == (403, "not_organiser")
    assert refusal(other.do, "delete_season", season=season) == (403, "not_organiser")
    other.do("begin_season", **heading | {"added": [club.id]})
    device.do("change_season", season=season, **heading | {"counts": "places", "dropped": 0, "bonus": 0})
    assert device.page(f"seasons/{season}")["rows"][0]["results"] == [4, 2, 4]
    device.do("delete_season", season=season)
    assert [it["season"] for it in device.page("evenings")["clubs"][0]["evenings"]] == [None] * 4


def test_evenings_do_not_count_as_sheets_and_go_when_the_device_is_forgotten(host, device, monkeypatch):
    monkeypatch.setattr("zwicker.app.sheets.sheets.MOST_SHEETS", 0)
    monkeypatch.setattr("zwicker.app.club.evenings.MOST_EVENINGS", 1)
    club = Club(device, NAMES).draw()
    assert refusal(Club, device) == (409, "club_full")
    device.do("forget_device")
    assert refusal(club.do, "read_board") == (404, "no_evening")
    assert host.app.storage.read(lambda db: stored.players_of(db, device.key)) == {}


def test_the_desk_says_which_tables_have_a_free_seat(device):
    club = Club(device, NAMES[:7]).draw()
    free = [table["has_free_seat"] for table in club.desk["tables"][0]]
    assert sorted(zip(map(len, club.seats(1)), free, strict=True)) == [(3, True), (4, False)]
