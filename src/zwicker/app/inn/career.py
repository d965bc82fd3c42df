"""What a player's finished evenings add up to: seasons, the rooms that are open, and prizes."""

from typing import Literal, TypedDict, cast, get_args

from zwicker.app.core.callers import Caller
from zwicker.app.inn.rows import YOU, EveningResult, Slate
from zwicker.app.inn.slate import evening_place, season_place
from zwicker.app.inn.venues import EVENINGS, QUALIFYING, VENUES, Venue, next_after
from zwicker.app.progress.achievements import Total, total_of

Prize = Literal[
    "state_cup", "district_cup", "village_cup", "ham", "goose", "bottle", "sausage", "cabbage", "marzipan"
]  # fmt: skip
PRIZES: tuple[Prize, ...] = get_args(Prize)
# The last place that gets each. Whoever comes last of all is consoled with marzipan.
_DOWN_TO: dict[Prize, int] = {"ham": 1, "goose": 2, "bottle": 3, "sausage": 6, "cabbage": 11}


class Season(TypedDict):
    number: int  # among those in its room
    slates: list[Slate]
    place: int | None  # once it has ended


class Won(TypedDict):
    count: int
    latest: int  # Unix time


class Best(TypedDict):
    points: int
    when: int  # Unix time
    venue: Venue
    partner: str  # empty for a whole evening


class Career(TypedDict):
    evenings: int
    latest_key: str
    latest: EveningResult | None
    seasons: dict[Venue, Season]  # the latest in each room
    venues: list[Venue]  # those that are open to the player. None is ever lost.
    venue: Venue  # where the next evening is, unless the player goes elsewhere
    prizes: dict[Prize, Won]
    best_round: Best | None
    best_evening: Best | None


def career_of(caller: Caller) -> Career:
    return total_of(caller, _CAREER)


def new_career() -> Career:
    return Career(
        evenings=0,
        latest_key="",
        latest=None,
        seasons={},
        venues=[VENUES[0]],
        venue=VENUES[0],
        prizes={},
        best_round=None,
        best_evening=None,
    )


def running_season(career: Career, venue: Venue) -> Season:
    """The season to which the next evening in this room belongs."""
    latest = career["seasons"].get(venue)
    if latest and latest["place"] is None:
        return latest
    return {"number": latest["number"] + 1 if latest else 1, "slates": [], "place": None}


def result_of(career: Career, venue: Venue, slate: Slate, when: int) -> EveningResult:
    """For an evening that has just ended. After a merge, its season may have more evenings than it should."""
    slates = [*running_season(career, venue)["slates"], slate]
    in_season = season_place(slates) if len(slates) >= EVENINGS else None
    number, place = career["evenings"] + 1, evening_place(slate)
    return {"number": number, "venue": venue, "when": when, "slate": slate, "place": place, "season_place": in_season}


def prizes_for(result: EveningResult) -> list[Prize]:
    cups = [cast(Prize, f"{result['venue']}_cup")] if result["season_place"] == 1 else []
    return [*cups, next((prize for prize, last in _DOWN_TO.items() if result["place"] <= last), "marzipan")]


def qualifies_for(result: EveningResult) -> Venue | None:
    return next_after(result["venue"]) if (result["season_place"] or QUALIFYING + 1) <= QUALIFYING else None


def add_evening(career: Career, key: str, result: EveningResult) -> None:
    venue, when = result["venue"], result["when"]
    own = [tables[0] for tables in result["slate"]]
    if any(table["names"][0] != YOU for table in own):
        return  # The row is damaged.
    season = career["seasons"][venue] = running_season(career, venue)
    season["slates"].append(result["slate"])
    season["place"] = result["season_place"]
    career["evenings"] += 1
    career["latest_key"], career["latest"] = key, result
    career["venue"] = qualifies_for(result) or venue
    career["venues"] = list(VENUES[: max(len(career["venues"]), VENUES.index(career["venue"]) + 1)])
    for prize in prizes_for(result):
        earlier = career["prizes"].get(prize)
        career["prizes"][prize] = {"count": earlier["count"] + 1 if earlier else 1, "latest": when}
    for table in own:
        played = Best(points=table["points"][0], when=when, venue=venue, partner=table["names"][2])
        career["best_round"] = _better(career["best_round"], played)
    whole = Best(points=sum(table["points"][0] for table in own), when=when, venue=venue, partner="")
    career["best_evening"] = _better(career["best_evening"], whole)


def _better(old: Best | None, new: Best) -> Best | None:
    return new if new["points"] > (old["points"] if old else 0) else old


_CAREER = Total(
    kind="inn_result",
    shape=EveningResult,
    place=lambda key, result: [result["number"], result["when"], key],
    empty=new_career,
    add=add_evening,
    method=f"2 {QUALIFYING}",
)
