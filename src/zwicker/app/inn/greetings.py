"""What the regulars say as the player sits down with them. Each remark is true, and comes once in an evening."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from zwicker.app.inn.career import Career, prizes_for
from zwicker.app.inn.memory import PARTNER, Acquaintance, Memory, stranger
from zwicker.app.inn.programmes import PrizeEvening
from zwicker.game.errors import N_
from zwicker.store.table import DAY

_SPEAKERS = 2  # before each round
_A_WEEK = range(6 * DAY, 8 * DAY)
_LONG_AWAY = 21 * DAY
# What is special is said first, since it may not fit again.
_SPECIAL, _PERSONAL, _ANY = range(3)


class Greeting(NamedTuple):
    key: str
    rank: int
    low_german: str
    meaning: str
    n: int = 0  # fills both


_ABOUT_PRIZES = {
    "ham": ("Na, hett de Schinken smeckt?", N_("Well, how was the ham?")),
    "goose": ("Is de Goos al op?", N_("Is there anything left of the goose?")),
    "bottle": ("Hest den Buddel al apen?", N_("Have you opened that bottle yet?")),
    "sausage": ("Weer de Wust goot?", N_("Was the sausage good?")),
    "cabbage": ("Geev dat Kohlrullen?", N_("Did you make cabbage rolls?")),
    "marzipan": ("Dat Swien bringt di Glück!", N_("That marzipan pig will bring you luck!")),
}
_TO_ANYBODY = (
    Greeting("good_cards", _ANY, "Goot Blatt!", N_("Good cards to you!")),
    Greeting("sit_down", _ANY, "Sett di man daal.", N_("Do sit down.")),
    Greeting("well_see", _ANY, "Denn wüllt wi maal sehn.", N_("Well, we shall see.")),
    Greeting("no_hurry", _ANY, "Jümmer suutje.", N_("There's no hurry.")),
    Greeting("luck_alone", _ANY, "Glück alleen deit dat nich.", N_("Luck alone won't do it.")),
)


def greetings(evening: PrizeEvening, number: int, memory: Memory, career: Career, now: float) -> dict[str, Greeting]:
    """Those before this round, by their speakers."""
    names = evening.seating(number)["tables"][0]
    offered = [
        (name, greeting)
        for seat, name in enumerate(names[1:], 1)
        for known in [memory["known"].get(name, stranger())]
        for greeting in (
            *(_as_partner(known) if seat == PARTNER else _as_opponent(known)),
            *_about_zwicks(known, evening.key, career["latest_key"], now),
            *_about_last_time(name, evening, career),
            *_TO_ANYBODY,
        )
    ]
    offered.sort(key=lambda it: (it[1].rank, zlib.crc32(f"{evening.key} {number} {it[0]} {it[1].key}".encode())))
    chosen: dict[str, Greeting] = {}
    for name, greeting in offered:
        is_new = greeting.key not in [*evening.said, *(it.key for it in chosen.values())]
        if is_new and name not in chosen and len(chosen) < _SPEAKERS:
            chosen[name] = greeting
    return chosen


def _as_partner(known: Acquaintance) -> Iterator[Greeting]:
    if count := known["together"]:
        meaning = N_("That makes {n} rounds together for us, at prize evenings.")
        yield Greeting("together", _PERSONAL, "Dat is al uns {n}. Runn tosamen.", meaning, count + 1)
    else:
        meaning = N_("Our first round together at a prize evening!")
        yield Greeting("first_together", _PERSONAL, "Uns eerste Runn tosamen!", meaning)
    if known["against"] and not count:
        meaning = N_("So far we have only been opponents here.")
        yield Greeting("only_against", _PERSONAL, "Bet nu hebbt wi hier bloots gegenanner speelt.", meaning)
    if known["last_together"] == "won":
        meaning = N_("We won our last round together. Again!")
        yield Greeting("won_together", _PERSONAL, "Uns letzte Runn hebbt wi wunnen. Nochmaal so!", meaning)
    if known["last_together"] == "lost":
        meaning = N_("Our last round together went wrong. This one will be better.")
        yield Greeting("lost_together", _PERSONAL, "Uns letzte Runn güng scheef. Nu warrt dat beter.", meaning)


def _as_opponent(known: Acquaintance) -> Iterator[Greeting]:
    if count := known["against"]:
        meaning = N_("That makes {n} rounds against you, at prize evenings.")
        yield Greeting("against", _PERSONAL, "Al de {n}. Runn gegen di.", meaning, count + 1)
    else:
        meaning = N_("My first round against you at a prize evening!")
        yield Greeting("first_against", _PERSONAL, "Mien eerste Runn gegen di!", meaning)
    if known["together"] and not count:
        meaning = N_("So far we have only been partners here.")
        yield Greeting("only_together", _PERSONAL, "Bet nu hebbt wi hier bloots tosamen speelt.", meaning)
    if known["last_against"] == "won":
        meaning = N_("You won our last round as opponents. Now it's my turn!")
        yield Greeting("was_beaten", _PERSONAL, "De letzte Runn gegen mi hest wunnen. Nu bün ik an!", meaning)
    if known["last_against"] == "lost":
        meaning = N_("I won our last round as opponents. Come and get even!")
        yield Greeting("has_beaten", _PERSONAL, "De letzte Runn gegen di weer mien. Haal di dat torüch!", meaning)


def _about_zwicks(known: Acquaintance, tonight: str, last_time: str, now: float) -> Iterator[Greeting]:
    if (zwick := known["players_zwick"]) and zwick["evening"] == tonight:
        meaning = N_("That was a fine Zwick of yours in round {n}.")
        yield Greeting("fresh_zwick", _SPECIAL, "Fein, dien Zwick in de {n}. Runn.", meaning, zwick["round"])
    elif zwick and zwick["evening"] == last_time:
        if int(now) - zwick["when"] in _A_WEEK:
            meaning = N_("I haven't forgotten your Zwick of a week ago.")
            yield Greeting("old_zwick", _SPECIAL, "Dien Zwick vör een Week heff ik nich vergeten.", meaning)
        else:
            meaning = N_("I haven't forgotten your Zwick at the last prize evening.")
            yield Greeting("old_zwick", _SPECIAL, "Dien Zwick vun'n letzten Avend heff ik nich vergeten.", meaning)
    if (zwick := known["own_zwick"]) and zwick["evening"] == last_time and not zwick["as_partners"]:
        meaning = N_("Are you still cross about my Zwick at the last prize evening?")
        yield Greeting("own_zwick", _PERSONAL, "Büst noch fünsch över mien Zwick vun'n letzten Avend?", meaning)


def _about_last_time(name: str, evening: PrizeEvening, career: Career) -> Iterator[Greeting]:
    """Only from somebody who was there."""
    last = career["latest"]
    if not last or not any(name in table["names"] for table in last["slate"][0]):
        return
    if evening.programme["began"] - last["when"] > _LONG_AWAY and not evening.own:
        yield Greeting("welcome_back", _SPECIAL, "Fein, dat du wedder dor büst!", N_("Good to have you back!"))
    if evening.programme["began"] - last["when"] > DAY / 2:  # The prizes have been taken home.
        *cups, prize = prizes_for(last)
        yield Greeting("prize", _SPECIAL, *_ABOUT_PRIZES[prize])
        if cups:
            yield Greeting("cup", _SPECIAL, "Hest den Pokaal al putzt?", N_("Have you polished your cup yet?"))
