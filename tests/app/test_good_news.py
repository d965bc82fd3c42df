"""What My progress opens with: gains that are more than chance, and otherwise plain facts."""

import json
import random
from dataclasses import replace

import pytest

from tests.servers import sql
from zwicker import Deal, Rules, bot
from zwicker.app.progress.counts import counts_of
from zwicker.app.progress.rating import FIRST_YARDSTICK
from zwicker.app.progress.trends import OF_RATED, OF_SUMMARIES, gains, rated_marks, summary_marks
from zwicker.store.progress import save_progress

NOTHING = {"points": 0, "zwicks_left": 1, "builds": 0, "builds_home": 0}


def summary(won=False, zwicks=0, setting="usual", help=(), **counts):
    result = {"level": "level2", "lead": 5 if won else -5, "won": won, "zwicks": zwicks, "loss": None}
    return result | {"help": list(help), "counts": NOTHING | counts, "setting": setting}


def rated(advantage, yardstick=FIRST_YARDSTICK):
    return {"lead": 0, "chosen": 2, "moves": 13, "advantage": advantage, "yardstick": yardstick}


def news(device, summaries, rated_deals=()):
    def save(db):
        for kind, deals in (("deal", summaries), ("rated", rated_deals)):
            for number, deal in enumerate(deals):
                place = {"table": f"{number:024x}", "deal": 1, "seat": 0, "when": number}
                save_progress(db, device.key, kind, f"{place['table']}/1", place | deal)

    device.host.app.storage.write(save)
    return device.page("progress")["news"]


def by_luck(luck, skill):
    """A deal of a player who is so much better than the company."""

    def times(tries, chance):
        return sum(luck.random() < chance for _ in range(tries))

    points, builds = max(0, round(luck.gauss(16 + 3 * skill, 7))), times(13, 0.2)
    counts = {"points": points, "zwicks_left": times(13, 0.06 - 0.02 * skill), "builds": builds}
    deal = summary(points > 16, times(13, 0.05), builds_home=times(builds, 0.7), **counts)
    return summary_marks(deal)[0], rated_marks(rated(luck.gauss(-2.5 + 2 * skill, 2.7)))[0]


@pytest.mark.parametrize(
    ("deals", "skill", "least", "most"),
    [(18, 2, 0, 0), (20, 0, 0, 0.05), (300, 0, 0, 0.1), (120, -1, 0, 0.04), (120, 1, 0.9, 1)],
    ids=["newcomer", "steady for a while", "steady for long", "getting worse", "getting better"],
)
def test_a_gain_is_told_to_those_who_get_better_and_seldom_to_others(deals, skill, least, most):
    luck, told = random.Random(1), 0
    for _player in range(200):
        summaries, moves = zip(*(by_luck(luck, skill * (2 * n >= deals)) for n in range(deals)), strict=True)
        told += bool(gains(summaries, OF_SUMMARIES) + gains(moves, OF_RATED))
    assert least <= told / 200 <= most


@pytest.mark.parametrize(
    ("before", "now", "title", "bars"),
    [
        ({}, {"won": True}, "You win more often", [("0 of 25", 0), ("25 of 25", 1)]),
        ({"points": 9}, {"points": 12}, "You bring home more points", [("9 a deal", 0.75), ("12 a deal", 1)]),
        ({"zwicks": 1}, {"zwicks": 2}, "You make more Zwicks", [("25 Zwicks", 0.5), ("50 Zwicks", 1)]),
        ({}, {"zwicks_left": 0}, "You leave fewer Zwicks", [("25 Zwicks", 1), ("0 Zwicks", 0)]),
        (
            {"builds": 4, "builds_home": 2},
            {"builds": 1, "builds_home": 1},
            "More of your builds come home",
            [("50 of 100", 0.5), ("25 of 25", 1)],
        ),
    ],
)
def test_a_gain_comes_with_its_figures_and_its_opposite_is_none(host, before, now, title, bars):
    earlier, later = [summary(**before)] * 25, [summary(**now)] * 25
    shown = news(host.device(), earlier + later)
    (gain,) = shown["better"]
    assert (gain["title"], [(it["figure"], it["length"]) for it in gain["bars"]]) == (title, bars)
    assert gain["text"] == "25 deals, and the 25 before"
    assert gain["topic"] not in [it["topic"] for it in shown["well"]]
    assert news(host.device(), later + earlier)["better"] == []


@pytest.mark.parametrize("reason", [{"setting": "easier"}, {"help": ["hint"]}])
def test_easier_company_and_hints_are_no_gain(device, reason):
    assert news(device, [summary()] * 40 + [summary(won=True, **reason)] * 12)["better"] == []


def test_a_gain_in_the_usual_company_shows_among_other_deals_in_a_long_history(device):
    deals = [it for won in [False] * 300 + [True] * 15 for it in (summary(won), summary(won), summary(setting="day"))]
    shown = news(device, deals)
    assert [it["topic"] for it in shown["better"]] == ["wins"]
    assert device.page("progress")["news"] == shown  # This time it comes from the subtotal.


def test_better_moves_count_only_by_the_same_yardstick(host):
    other = FIRST_YARDSTICK | {"spread": 500}
    same = news(host.device(), [summary()], [rated(-3)] * 12 + [rated(-1)] * 12)
    assert [it["title"] for it in same["better"]] == ["You find better moves"]
    assert news(host.device(), [summary()], [rated(-3)] * 12 + [rated(-1, other)] * 12)["better"] == []
    assert news(host.device(), [summary()], [rated(-0.1)] * 90)["better"] == []


@pytest.mark.parametrize(
    ("deals", "texts"),
    [
        ([], []),
        ([summary()], ["You have played a deal to its end. The regulars keep your chair free."]),
        ([summary()] * 60, ["You have played 60 deals. The regulars keep your chair free."]),
        ([summary(points=7), summary(points=4)], ["It brought you 7 points."]),
        ([summary(True, zwicks_left=0)], ["You have won your first deal.", "You left no Zwick in your last deal."]),
        ([summary(True), summary()] * 9, ["You have won 5 of your last 10 deals."]),
        ([summary(True)] * 14, ["You have won your last 10 deals."]),
        (
            [summary()] + [summary(True, 1, builds=3, builds_home=2, points=20)] * 3,
            [
                "You have won your last 3 deals.",
                "You have lately cleared the table 3 times.",
                "Your side took 6 of your last 9 builds.",
            ],
        ),
    ],
)
def test_without_a_gain_it_opens_with_something_true_and_kind(device, deals, texts):
    shown = news(device, deals)
    assert (shown["better"], [it["text"] for it in shown["well"]]) == ([], texts)


def test_deals_from_before_the_counts_still_give_good_news(device):
    old = {key: value for key, value in summary(True).items() if key not in ("counts", "setting", "help")}
    assert [it["topic"] for it in news(device, [old] * 30)["well"]] == ["wins"]


def test_the_counts_are_what_a_watcher_of_the_table_would_note():
    seen = set()
    for seed in range(8):
        deal = Deal.new(Rules.preset("jensen"), 4, seed=seed)
        noted, standing = dict.fromkeys(NOTHING, 0), set()
        while (seat := deal.turn) is not None:
            move = bot("level1", seed).choose(deal.view(seat))
            deal = deal.play(move)
            if seat == 1 and move.kind == "build":
                standing.add(move.card)
                noted["builds"] += 1
            if move.kind == "capture":
                gone = standing & {card for pile in deal.history[-1].taken for card in pile.cards}
                noted["builds_home"] += len(gone) * (seat in (1, 3))
                noted["zwicks_left"] += seat == 2 and deal.history[-1].zwick
        assert counts_of(deal, 1) == noted | {"points": deal.scores()[1]}
        seen |= {name for name, count in noted.items() if count}
    assert seen == {"zwicks_left", "builds", "builds_home"}


def test_the_setting_follows_the_rules_and_the_company_but_not_the_seat_or_a_name(host, make, device):
    renamed = replace(Rules.preset("jensen"), name="Ours").to_mapping()
    tables = [
        make("open", "level1", deals=1).sit(0, device=device),
        make("level1", "open", deals=1, rules=renamed).sit(1, device=device),
        make("open", "level2", deals=1).sit(0, device=device),
        make("open", "level1", deals=1, rules="big-ten").sit(0, device=device),
    ]
    for table in tables:
        table.play_until(lambda view: view["results"])
    stored = [json.loads(value) for (value,) in sql(host, "SELECT value FROM progress WHERE kind = 'deal'")]
    settings = [next(it["setting"] for it in stored if it["table"] == table.id) for table in tables]
    assert (settings[0], len(set(settings))) == (settings[1], 3)
