"""The page of the inn: the next round, the last one, the slate and the season."""

from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, page
from zwicker.app.inn.career import Career, Prize, Season, career_of, prizes_for, qualifies_for, running_season
from zwicker.app.inn.greetings import greetings
from zwicker.app.inn.memory import Memory, memory_of
from zwicker.app.inn.prize_evenings import tables_for
from zwicker.app.inn.programmes import PrizeEvening, evening_at, running_evening
from zwicker.app.inn.slate import evening_lines, season_lines
from zwicker.app.inn.venues import EVENINGS, ROUNDS, TITLES, VENUES, Venue, company, next_after
from zwicker.app.players.preferences import preferences
from zwicker.text.language import Language


class Said(TypedDict):
    low_german: str
    meaning: str


class InnSitter(TypedDict):
    name: str
    level: str
    says: Said | None


class ComingRound(TypedDict):
    number: int
    company: list[InnSitter]  # from the player's left
    has_begun: bool


class SameCards(TypedDict):
    """What became of the player's cards at one table."""

    names: list[str]  # by seat; the first held them
    scores: list[int]
    zwicks: int  # of that seat's side
    points: int  # what the player gains by the comparison


class CountedRound(TypedDict):
    number: int
    tables: list[SameCards]  # the player's first
    points: int
    review: str | None  # its address, while the table is there


class SlateLine(TypedDict):
    place: int
    name: str  # "you" for the player
    figures: list[int | None]  # by round, or in a season by evening
    dropped: list[int]  # places in `figures` that do not count
    points: int


class PrizeGiving(TypedDict):
    place: int
    prizes: list[Prize]
    season_place: int | None
    opens: str | None  # the title of the room for which the player has qualified


class InnEvening(TypedDict):
    key: str
    coming: ComingRound | None
    is_waiting: bool  # The other tables have yet to finish what the player has.
    rounds: list[CountedRound]
    slate: list[SlateLine]
    prize_giving: PrizeGiving | None


class InnSeason(TypedDict):
    number: int
    played: int  # evenings
    is_over: bool
    lines: list[SlateLine]


class InnVenue(TypedDict):
    venue: Venue
    title: str
    is_open: bool
    next_evening: int  # its number in the season there


class InnPage(TypedDict):
    venue: Venue  # the room that is shown
    venues: list[InnVenue]
    next_venue: Venue | None  # where the next evening is offered; None while one is running
    leads_to: str | None  # the title of the room to which this one's season leads
    company: list[str]
    evening: InnEvening | None  # the one that is running, or else the last
    season: InnSeason
    rounds: int
    evenings: int


class InnTile(TypedDict):
    title: str
    state: str


@page("inn")
def inn_page(caller: Caller, address: Address) -> InnPage:
    """Between two evenings, `?room=` looks into another room that is open to the player."""
    _, career, evening = caller.language, career_of(caller), running_evening(caller)
    asked = next((it for it in career["venues"] if it == address.get("room")), None)
    if evening:
        venue, next_venue, season = evening.programme["venue"], None, None
    elif career["latest"] and asked in (None, career["latest"]["venue"]):
        venue, next_venue = career["latest"]["venue"], asked or career["venue"]
        evening, season = evening_at(caller, career["latest_key"]), career["seasons"][venue]
    else:
        venue = next_venue = asked or career["venue"]
        season = None
    further = next_after(venue)
    return {
        "venue": venue,
        "venues": [_venue_json(it, career, _) for it in VENUES],
        "next_venue": next_venue,
        "leads_to": further and _(TITLES[further]),
        "company": list(company(venue, preferences(caller).get("name", ""))),
        "evening": _evening_json(caller, evening, career) if evening else None,
        "season": _season_json(season or running_season(career, venue)),
        "rounds": len(evening.programme["rounds"]) if evening else ROUNDS,
        "evenings": EVENINGS,
    }


def inn_tile(caller: Caller) -> InnTile:
    """For the start page."""
    _ = caller.language
    if evening := running_evening(caller):
        number = evening.next_round
        state = _("Round {number} is waiting for you", number=number) if number else _("The prizes are waiting")
        return {"title": _(TITLES[evening.programme["venue"]]), "state": state}
    career = career_of(caller)
    number = _next_evening(career, career["venue"])
    state = _("Prize evening {number} of {evenings}", number=number, evenings=EVENINGS)
    return {
        "title": _(TITLES[career["venue"]]),
        "state": state if career["evenings"] else _("Play for the ham at a prize evening"),
    }


def _next_evening(career: Career, venue: Venue) -> int:
    return min(len(running_season(career, venue)["slates"]) + 1, EVENINGS)


def _venue_json(venue: Venue, career: Career, _: Language) -> InnVenue:
    is_open, number = venue in career["venues"], _next_evening(career, venue)
    return {"venue": venue, "title": _(TITLES[venue]), "is_open": is_open, "next_evening": number}


def _evening_json(caller: Caller, evening: PrizeEvening, career: Career) -> InnEvening:
    _, slate, number = caller.language, evening.slate(), evening.next_round
    result = career["latest"] if evening.key == career["latest_key"] else None
    further = result and qualifies_for(result)
    ranked = result["slate"] if result else slate  # They differ if two devices have played a round differently.
    return {
        "key": evening.key,
        "coming": _coming(caller, evening, number, memory_of(caller), career) if number and not result else None,
        "is_waiting": not result and (number is None or len(slate) < len(evening.own)),
        "rounds": [_counted(caller, evening, it) for it in range(1, len(slate) + 1)],
        "slate": [
            {"place": it.place, "name": it.name, "figures": [*it.rounds], "dropped": [], "points": it.points}
            for it in (evening_lines(ranked) if ranked else [])
        ],
        "prize_giving": result
        and {
            "place": result["place"],
            "prizes": prizes_for(result),
            "season_place": result["season_place"],
            "opens": _(TITLES[further]) if further else None,
        },
    }


def _coming(caller: Caller, evening: PrizeEvening, number: int, memory: Memory, career: Career) -> ComingRound:
    has_begun = bool(tables_for(caller, evening, number))
    spoken = {} if has_begun else greetings(evening, number, memory, career, caller.app.scheduler.now())
    says = {
        name: Said(low_german=it.low_german.format(n=it.n), meaning=caller.language(it.meaning, n=it.n))
        for name, it in spoken.items()
    }
    names = evening.seating(number)["tables"][0][1:]
    return {
        "number": number,
        "company": [{"name": name, "level": evening.level_of(name), "says": says.get(name)} for name in names],
        "has_begun": has_begun,
    }


def _counted(caller: Caller, evening: PrizeEvening, number: int) -> CountedRound:
    own = evening.own[number - 1]
    tables: list[SameCards] = [
        {
            "names": names,
            "scores": deal["scores"],
            "zwicks": sum(deal["zwicks"][::2]),
            "points": own["scores"][0] - deal["scores"][0],
        }
        for names, deal in zip(evening.seating(number)["tables"], evening.deals(number), strict=True)
    ]
    table = next(iter(tables_for(caller, evening, number)), None)
    points = sum(it["points"] for it in tables)
    return {"number": number, "tables": tables, "points": points, "review": table and f"review/{table}/1"}


def _season_json(season: Season) -> InnSeason:
    lines: list[SlateLine] = [
        {"place": it.place, "name": it.player, "figures": [*it.results], "dropped": [*it.dropped], "points": it.points}
        for it in season_lines(season["slates"])
    ]
    return {
        "number": season["number"],
        "played": len(season["slates"]),
        "is_over": season["place"] is not None,
        "lines": lines,
    }
