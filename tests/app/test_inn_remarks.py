"""What the regulars remember, and what they say of it."""

import re
from collections import Counter
from functools import partial

from tests.app.inn import catch_up, seated
from zwicker.app.inn.memory import memory_of
from zwicker.app.inn.rows import OwnRound
from zwicker.store.progress import save_progress
from zwicker.store.table import DAY


def is_true(meaning, name, seat, rounds, evening):
    """Judged from the tables' own views. A round is its evening, number, names and scores, and who made Zwicks."""
    together = [it for it in rounds if it[2][2] == name]
    against = [it for it in rounds if name in it[2][1::2]]
    own = together if seat == 2 else against
    lead = own and own[-1][3][0] - own[-1][3][1]
    number = int(found[0]) if (found := re.search("[0-9]+", meaning)) else None
    seen = [it[:2] for it in together + against if 0 in it[4]]
    checks = {
        "rounds together for us": lambda: seat == 2 and number == len(together) + 1,
        "rounds against you": lambda: seat != 2 and number == len(against) + 1,
        "first round together": lambda: seat == 2 and not together,
        "first round against": lambda: seat != 2 and not against,
        "only been opponents": lambda: against and not together,
        "only been partners": lambda: together and not against,
        "We won": lambda: seat == 2 and lead > 0,
        "went wrong": lambda: seat == 2 and lead < 0,
        "You won": lambda: seat != 2 and lead > 0,
        "I won": lambda: seat != 2 and lead < 0,
        "fine Zwick": lambda: (evening, number) in seen,
        "Zwick of a week ago": lambda: any(it[0] == evening - 1 for it in seen),
        "my Zwick": lambda: any(it[0] == evening - 1 and it[2].index(name) in it[4] for it in against),
    }
    return next(((words, bool(check())) for words, check in checks.items() if words in meaning), ("", True))


def test_over_three_weeks_every_remark_is_true_and_none_comes_twice_in_an_evening(host, device, monkeypatch):
    monkeypatch.setattr("time.time", host.scheduler.now)
    rounds, kinds = [], set()
    for evening in range(3):
        device.do("begin_prize_evening", venue="village")
        said = []
        for number in range(1, 6):
            company = device.page("inn")["evening"]["coming"]["company"]
            assert sum(bool(it["says"]) for it in company) == 2
            for seat, it in enumerate(company, 1):
                if it["says"]:
                    said.append(re.sub("[0-9]+", "", it["says"]["low_german"]))
                    kind, is_right = is_true(it["says"]["meaning"], it["name"], seat, rounds, evening)
                    assert is_right, (it, rounds)
                    kinds.add(kind)
            table = seated(device)
            view = table.finish()
            said += [it["phrase"] for it in view["reactions"] if it["phrase"]]
            names = [seat.get("character") for seat in view["seats"]]
            zwicks = {play["seat"] for play in view["history"] if play.get("zwick")}
            rounds.append((evening, number, names, view["results"][0]["scores"], zwicks))
        assert len(said) == len(set(said)) >= 15
        catch_up(device)
        host.scheduler.pass_time(7 * DAY)
    assert kinds >= {"fine Zwick", "Zwick of a week ago", "first round together"}
    assert len(kinds) >= 9
    known = {it["name"]: it for it in device.page("inn/shelf")["regulars"]}
    assert Counter({name: it["together"] for name, it in known.items()}) == Counter(it[2][2] for it in rounds)
    assert Counter({name: it["against"] for name, it in known.items()}) == Counter(
        name for it in rounds for name in it[2][1::2]
    )


def test_the_last_round_is_the_one_that_was_played_last_whatever_its_evening(device):
    caller = device.caller()
    for key, when, scores in (("000009-a/01", 1000, [20, 10]), ("000002-b/01", 2000, [10, 20])):
        names = ["you", "Lene", "Fiete", "Tede"]
        played = OwnRound(scores=scores, zwicks=[0] * 4, moves="", names=names, when=when, said=[])
        caller.write(partial(save_progress, kind="inn_round", key=key, value=played))
    assert memory_of(caller)["known"]["Fiete"]["last_together"] == "lost"
