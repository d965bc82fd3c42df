"""Whatever a seat or a spectator asks, the answer is the same when the cards that they cannot see are swapped."""

import json
import os
import random
import secrets
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from tests.app.club import NAMES, Club, invite, join
from tests.app.days import CHRISTMAS_TRY
from tests.app.groups import found
from tests.app.harness import Device, Host, Table
from tests.hidden_cards import MOMENTS, RULES, table_of, twins
from tests.pocket.samples import BACKUP
from tests.push_service import SECURE_SITE, Browser
from tests.puzzles import first_on
from tests.servers import sql, store
from zwicker.app.catalogue import DOWNLOADS, OPERATIONS, PAGES
from zwicker.app.house_rules.form import fields_of
from zwicker.app.inn.programmes import running_evening
from zwicker.app.inn.rows import played_deal
from zwicker.app.learning.missed import Missed
from zwicker.app.merging.report import Report
from zwicker.app.reviews import reviews
from zwicker.app.tables.seats import with_seat
from zwicker.app.tables.views import Snapshot
from zwicker.files.records import write_record
from zwicker.game import shapes
from zwicker.game.errors import InputError
from zwicker.store.progress import save_progress
from zwicker.store.table import Seat
from zwicker.text.language import first_known

ID, OWNER, STRANGER = "a" * 24, "o" * 43, "s" * 43
PUZZLE = first_on("richest", 2)
LESSON = {"key": "sums", "earlier": []}
COURSE = {"key": PUZZLE.id, "earlier": []}
TALLY = {"cards": {"points": [18, 12], "tie": False}, "zwicks": [0, 0], "captures": None}
RECORD = (Path(__file__).parents[1] / "files/records/version-1.zwicker").read_text("utf-8")
CLUB = [name for name, it in OPERATIONS.items() if ".club." in it.function.__module__]
GROUPS = [
    *("found_group", "read_group", "group_rule_sets", "change_group", "dissolve_group", "set_next_date"),
    *("link_to_group", "renew_group_link", "read_group_link", "join_group"),
    *("leave_group", "remove_member", "hand_group_on", "join_members", "awaiting_table"),
    *("offer_to_take_over", "refuse_takeover", "take_group_over"),
]
PAST_MOVES = [{"source": ID, "deal": deal, "move": 3} for deal in (-1, 0, 1, 2)]


class Scene:
    """A stored table, and somebody who asks about it: seat 0 or a spectator."""

    def __init__(self, host, match, seat):
        stored, tokens = table_of(ID, match, OWNER)
        store(host.folder, stored)
        host.restart()
        self.match, self.ply, self.seat = match, stored.ply, seat
        self.table, self.device = Table(host, ID), Device(host, STRANGER if seat is None else OWNER)
        self.table.tokens = dict(enumerate(tokens))

    def ask(self, name, body):
        if isinstance(body, bytes):
            return self.device.send(name, body)
        return self.table.do(name, self.seat, self.device, **body)

    def browser(self):
        self.device.site, self.table.host.app.push_key = SECURE_SITE, lambda: "key"
        return [Browser().subscription | {"kinds": ["turn"]}]

    def sheet(self):
        sheet = self.device.do("begin_sheet", names=["Anna", "Bo"])["id"]
        self.device.do("enter_deal", sheet=sheet, key="a", tally=TALLY)
        return sheet

    def clashing_sheet(self):
        sheet = self.sheet()
        sql(self.table.host, "INSERT INTO changes VALUES (?, 'names#0', 'other', 1, 0, json_quote('Anke'))", sheet)
        (clash,) = self.device.page(f"clashes?of={sheet}")["doubts"][0]["clashes"]
        return [{"thing": sheet, "shown": [it["id"] for it in clash["choices"]], "kept": ["other"]}]

    def unreadable_sheet(self):
        sheet = self.sheet()
        sql(self.table.host, "DELETE FROM changes WHERE thing = ?", sheet)
        return [{"thing": sheet}]

    def merged(self):
        self.table.host.app.reports[self.device.key] = Report(first_known([]))
        return [{"thing": ID}]

    def club(self):
        """An evening in a season, with everything that one of its operations could be sent."""
        season = self.device.do("begin_season", name="2027", added=[], removed=[])["id"]
        club = Club(self.device, NAMES[:4], season=season, rounds=1).draw()
        (players,) = seats = club.seats(1, "id")
        return club.heading | {
            **{"evening": club.id, "round": 1, "draws": 1, "table": club.key(1, 1), "seats": seats, "players": players},
            **{"player": players[0], "twin": players[1], "other": players[1], "to": "bye", "totals": [70, 55]},
            **{"key": "a", "number": 1, "tally": TALLY, "text": "Eke", "digest": "", "added": [], "removed": []},
        }

    def second_organiser(self):
        join(self.device, Device(self.table.host, "c" * 43), "Bo")
        return [{"organiser": self.device.do("read_organisers")[0]["helpers"][0]["id"]}]

    def group(self):
        """The id of a new group, which the asker has founded."""
        return found(self.device, Device(self.table.host, "c" * 43)).id

    def compared_day(self):
        """A new group, whose two members have finished the deal of a day."""
        family = found(self.device, Device(self.table.host, "c" * 43), next_date=2 * 10**9)
        for device in family.devices:
            device.caller().write(partial(save_progress, kind="day_try", key="2026-12-25/a", value=CHRISTMAS_TRY))
        return {"group": family.id, "date": "2026-12-25", "member": family.ids[1]}

    def addresses(self, places):
        """Every page or download, with the table's id wherever one could stand."""
        sheet = self.sheet()
        self.missed_position()
        club = self.club()
        parts = {"table": ID, "source": ID, "sheet": sheet, "evening": club["evening"], "season": club["season"]}
        parts |= self.compared_day() | {"language": "de"}
        at_inn = f"inn/{self.round_at_inn()[0]['evening']}/1/1"
        return [at_inn] + [
            address + query
            for query in ("", f"?table={ID}&sheet={sheet}")
            for address in dict.fromkeys(
                place.pattern.format(**parts, number=number, key=key)
                for place in places
                for number, key in ((1, "sums"), (2, PUZZLE.id), (2, club["table"]))
            )
        ]

    def round_at_inn(self):
        """The second of an evening whose first round has ended alike at all tables."""
        self.device.do("begin_prize_evening", venue="village")
        evening, write = running_evening(self.device.caller()), self.device.caller().write
        if not evening.own:
            deal = evening.match(1).deal
            while not deal.is_over:
                deal = deal.play(next(deal.legal_moves()))
            own = played_deal(deal) | {"names": evening.seating(1)["tables"][0], "when": 0, "said": []}
            write(partial(save_progress, kind="inn_round", key=f"{evening.key}/01", value=own))
            for table in (1, 2):
                write(partial(save_progress, kind="inn_other", key=evening.key_of(1, table), value=played_deal(deal)))
        return [{"evening": evening.key, "number": 2}]

    def every_card(self):
        """A refusal must not show who holds the card. Own cards change things, so they are last."""
        own = () if self.seat is None else self.match.deal.hands[self.seat]
        return sorted(RULES.pack, key=own.__contains__)

    def open_vote(self):
        self.table.do("claim_seat", None, Device(self.table.host, "c" * 43), seat=2)
        return [{"petition": self.table.view()["petition"]["id"], "agree": True}]

    def seat_of_a_bot(self):
        room = self.table.host.app.rooms.get(ID)
        room.change(with_seat(room.table, 3, Seat(bot="club")))
        return [{"seat": 3, "name": "Eke"}]

    def long_after(self):
        self.table.host.scheduler.pass_time(30)
        return [{"seat": 2}]

    def deal_of_a_day(self):
        room = self.table.host.app.rooms.get(ID)
        room.change(replace(room.table, day=date(2026, 12, 25)))
        return [{}]

    def own_try(self):
        self.device.caller().write(partial(save_progress, kind="day_try", key="2026-12-25/b", value=CHRISTMAS_TRY))
        grades = {"verdicts": ["good"], "loss": 0}
        self.device.caller().write(partial(save_progress, kind="day_grades", key="2026-12-25/b", value=grades))
        return [{"key": "2026-12-25/b"}, {"key": f"2026-12-25/{ID}"}]

    def missed_position(self):
        """Stores one from another deal, and returns its course."""
        missed = Missed(record=RECORD, move=0, cause=None, loss=1, when=0, solved=False)
        self.device.caller().write(partial(save_progress, kind="missed", key="sums", value=missed))
        return LESSON

    def summed_up_deals(self):
        self.device.page("progress")
        return [{"table": ID, "deal": deal, "step": 0} for deal in (1, 2)]


def at_the_club(name):
    def inputs(scene):
        known = scene.club() | {"sheet": scene.sheet()} | ({"tally": None} if name == "correct_slip" else {})
        if name == "confirm_totals":
            scene.device.do("type_totals", **{key: known[key] for key in ("evening", "table", "players", "totals")})
        return [{key: known[key] for key in shapes.members(OPERATIONS[name].input) if key in known}]

    return inputs


def in_a_group(name):
    def inputs(scene):
        sql(scene.table.host, "DELETE FROM groups")  # A player can have only so many.
        family = found(scene.device, Device(scene.table.host, "c" * 43))
        known = {
            **{"group": family.id, "secret": family.stored().secret, "name": "Eke", "own_name": "Eke", "when": None},
            **{"member": family.ids[name != "join_members"], "earlier": family.ids[1], "rules": "", "level": "club"},
        }
        return [{key: known[key] for key in shapes.members(OPERATIONS[name].input) if key in known}]

    return inputs


# What to send to each operation: a list of inputs, or a function that prepares the scene and returns one.
INPUTS = {
    **{name: at_the_club(name) for name in CLUB},
    **{name: [{}] for name in ("listed_evenings", "read_organisers")},
    **dict.fromkeys(("remove_organiser", "hand_club_on"), Scene.second_organiser),
    **{name: in_a_group(name) for name in GROUPS},
    "start_round": lambda it: [{"group": it.group(), "after": 0}],
    "group_standings": lambda it: [{"group": it.group()}],
    "leave_club": [{"club": ID}],
    "invite_organiser": [{"name": "Anna"}],
    "read_invitation": lambda it: [{"secret": invite(it.device)}],
    "accept_invitation": lambda it: [{"secret": invite(Device(it.table.host, "c" * 43)), "name": "Bo"}],
    **{"settle_clash": Scene.clashing_sheet, "delete_unreadable": Scene.unreadable_sheet, "bring_back": Scene.merged},
    "finish_sheet": lambda it: [{"sheet": it.sheet(), "finished": True}],
    **{name: [{}] for name in ("look", "own_seats", "invite", "give_hint", "take_back", "rematch", "take_seat")},
    **{name: [{}] for name in ("start_match", "forget_device", "update_rating")},
    **{name: [{"seat": 2}] for name in ("swap_seats", "claim_seat")},
    **dict.fromkeys(("vacate_seat", "call_stand_in"), Scene.long_after),
    **{name: [{"number": n} for n in (-1, 0, 1, 2)] for name in ("finished_deal", "mark_score_read", "show_score")},
    **dict.fromkeys(("grade_move", "try_again"), PAST_MOVES),
    **dict.fromkeys(("make_move", "send_move"), lambda it: [{"ply": it.ply, "move": c} for c in it.every_card()]),
    **dict.fromkeys(("read_sheet", "link_to_sheet", "delete_sheet"), lambda it: [{"sheet": it.sheet()}]),
    **dict.fromkeys(("enter_deal", "correct_deal"), lambda it: [{"sheet": it.sheet(), "key": "a", "tally": TALLY}]),
    "select_cards": lambda it: [
        {"card": card, "piles": piles} for card in it.every_card() for piles in ([], [it.match.deal.table[0].bottom])
    ],
    "open_page": lambda it: [{"address": address} for address in it.addresses(PAGES)],
    "answer_vote": Scene.open_vote,
    **{"subscribe": Scene.browser, "unsubscribe": [{}], "notice_settings": [{}]},
    "add_up_loss": Scene.summed_up_deals,
    **{name: [{}] for name in ("own_site", "own_ties", "sit_down", "uncover_hand")},
    "open_day": lambda it: [{"date": time.strftime("%Y-%m-%d", time.gmtime(it.table.host.scheduler.now()))}],
    "begin_prize_evening": [{"venue": "village"}],
    "sit_down_at_inn": Scene.round_at_inn,
    "play_other_tables": [{}],
    "grade_day": Scene.own_try,
    "let_master_play": Scene.deal_of_a_day,
    "remove_table": [{"table": ID}],
    "open_lobby": [{"players": 2, "rules": "jensen"}],
    "play_against_bots": [{"players": 2, "rules": "jensen", "partner": "club", "opponents": "club", "aids": True}],
    "shared_tables": [{}],
    "pass_around": [{"players": 2, "rules": "jensen"}],
    "change_settings": [{"players": 4, "rules": "french"}],
    "change_name": [{"name": "Eke"}],
    "seats_named": [{"name": "Anna 0"}],
    "set_bot": [{"seat": 3, "level": "club"}],
    "ask_to_join": Scene.seat_of_a_bot,
    "withdraw_question": lambda it: [{"id": it.open_vote()[0]["petition"]}],
    "take_seat_back": [{"seat": 0}],
    "join_by_code": lambda it: [{"code": it.table.do("invite")["code"]}],
    "upload_record": lambda it: [write_record(it.match, list("ABCD")).encode() if it.match.finished else b""],
    "restore_backup": [BACKUP.read_bytes()],
    "change_heading": lambda it: [{"sheet": it.sheet(), "names": ["Eke", "Bo"]}],
    "remove_deal": lambda it: [{"sheet": it.sheet(), "key": "a"}],
    "begin_sheet": [{"names": ["Anna", "Bo"]}],
    "make_table": [{"seats": ["open", "open"]}],
    "ask_for_pace": [{"days_a_move": 2}],
    "set_aids": [{"aids": False}],
    "make_remark": [{"remark": "moin"}],
    "save_preferences": [{"sound": True}, {"name": "Eke", "portrait": "cap"}],
    "check_own_name": [{"name": "Eke"}],
    "judge_case": [{"hand": "KH", "table": "5D 9S"}],
    "preview_rules": [{"fields": fields_of(RULES)}],
    "keep_rules": [{"rules": "french"}],
    "delete_rules": [{"name": "french"}],
    "upload_rules": [b"zwick = 2"],
    "begin_guided_deal": [{}],
    **dict.fromkeys(("look_at_card", "use_card"), lambda it: [{"number": it.table.host.device().card()}]),
    **{"greet": [{}], "sign_out": [{}], "renew_card": [{"renewed": 0}], "remove_device": [{"id": ""}]},
    "add_player": [{"name": "Eke"}],
    "is_new_player": [{}],
    "enter_server": [{"secret": ""}],
    "switch_player": lambda it: [{"id": it.device.card() and it.device.do("greet")["player"]}],
    "select_in_lesson": [LESSON | {"card": "9H", "piles": []}],
    "move_in_lesson": [LESSON | {"move": "9H"}],
    "select_in_puzzle": [COURSE | {"card": PUZZLE.start.hands[0][0], "piles": []}],
    "move_in_puzzle": [COURSE | {"move": PUZZLE.start.hands[0][0]}],
    "solve_puzzle": [COURSE],
    "own_mistakes": [{}],
    "select_in_missed": lambda it: [it.missed_position() | {"card": "9H", "piles": []}],
    "move_in_missed": lambda it: [it.missed_position() | {"move": "9H"}],
    "solve_missed": lambda it: [it.missed_position()],
}


def said(call):
    """Whether the call was granted, and all that it gave away."""
    try:
        return True, json.dumps(call(), default=repr)
    except InputError as error:
        return False, f"{error.reason.code}: {error}"


def transcript(folder, match, seat, names):
    """What the asker is told by each operation, and on their screens after it, and what each download holds."""
    told, chance = {}, random.Random(1)
    with pytest.MonkeyPatch.context() as patch, closing(Host(folder)) as host:
        # Both twins get the same ids, secrets, new decks and times.
        patch.setattr(secrets, "token_bytes", chance.randbytes)
        patch.setattr(os, "urandom", chance.randbytes)
        patch.setattr(secrets, "randbelow", chance.randrange)
        patch.setattr(secrets, "randbits", chance.getrandbits)
        patch.setattr(time, "time", lambda: 2e9)
        patch.setattr(time, "time_ns", lambda: 2 * 10**18)
        host.scheduler.set_clock(2 * 10**9 - host.scheduler.now())
        own = [] if seat is None else [seat]
        for name in names:
            scene = Scene(host, match, seat)
            watching = scene.table.watching
            with watching(1), watching(*own) as whole, watching(*own, changes=True) as changes:
                for number, body in enumerate(INPUTS[name](scene) if callable(INPUTS[name]) else INPUTS[name]):
                    told[name, body["address"] if name == "open_page" else number] = said(
                        partial(scene.ask, name, body)
                    )
                    told["screens", (name, number)] = [said(it.next_view) for it in (whole, changes) if it.is_behind]
        scene = Scene(host, match, seat)
        for address in scene.addresses(DOWNLOADS):
            told["download", address] = said(partial(scene.device.download, address))
    return told


def leaks(one, other):
    assert one.keys() == other.keys()
    return {what for what, which in one if one[what, which] != other[what, which]}


def transcripts(folder, moment, seat):
    # A club's and a group's operations name no table, so one moment is enough for them.
    names = [name for name in OPERATIONS if name not in (*CLUB, *GROUPS) or (moment, seat) == ("own turn", None)]
    return [transcript(folder / str(number), match, seat, names) for number, match in enumerate(twins(moment, seat))]


def test_every_operation_has_inputs_here():
    assert INPUTS.keys() == OPERATIONS.keys()


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    cases = [(moment, seat) for moment in MOMENTS for seat in (0, None)]
    return {case: transcripts(tmp_path_factory.mktemp("twins"), *case) for case in cases}


@pytest.mark.parametrize("seat", [0, None], ids=["seat", "spectator"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_swapping_the_hidden_cards_changes_nothing_that_is_told(told, moment, seat):
    assert leaks(*told[moment, seat]) == set()


def test_more_than_refusals_were_compared(told):
    answers = [each for one, _twin in told.values() for each in one.items() if each[0][0] != "screens"]
    granted = {key for key, (is_granted, _text) in answers if is_granted}
    # A rematch needs a match that is over, where no card is hidden.
    assert OPERATIONS.keys() - {name for name, _which in granted} == {"rematch"}
    for name, places in (("open_page", PAGES), ("download", DOWNLOADS)):
        addresses = [address for what, address in granted if what == name]
        assert [place.name for place in places if not any(map(place.match, addresses))] == []


def test_planted_leaks_are_found(tmp_path, monkeypatch):
    def unseen_with_the_stock_last(snapshot, seat):
        own = private(snapshot, seat)
        return own | {"unseen": sorted(own["unseen"], key=snapshot.table.match.deal.stock.__contains__)}

    private = Snapshot.private
    monkeypatch.setattr(Snapshot, "private", unseen_with_the_stock_last)
    monkeypatch.setattr(
        reviews, "write_record", lambda match, *seats: write_record(match, *seats) + match.deal.stock[0]
    )
    assert leaks(*transcripts(tmp_path, "own turn", 0)) == {"look", "make_move", "screens", "download"}
