"""The fields of an evening: `about/SETTING`, `entries#PLAYER`, and for each round `round/N` with its seats.

A round also has `/terms`, `/accepted` and `/table/KEY` for typed totals. Below a table, `/deals#KEY` and `/struck#KEY`
hold a phone's deals.

A result names the players for whom it was entered, and counts only where they sit.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter
from typing import Annotated, Any, TypedDict

from zwicker.game.rules import Rules
from zwicker.game.shapes import Between, Json, members, part_of, read_stored, write
from zwicker.scoring.evening import MOST_PLAYERS, MOST_ROUNDS, ClubTable, Entry, Evening, Id, Players, Round, Settings
from zwicker.scoring.settings import TERMS
from zwicker.scoring.tally import Tally
from zwicker.store.fields import ID, Choice, Fields, Form, Name
from zwicker.store.sheets import tally_fits

NAME, DAY, SEASON, RULES, DRAWS = (f"about/{it}" for it in ("name", "day", "season", "rules", "draws"))
AT_TABLE = re.compile(r"(round/([0-9]+))/table/([^/#]+)(/deals#.+)?", re.DOTALL)  # typed totals, or a phone's deal
_made = attrgetter("made")
_OF_RESULT = ("typed", "source", "named", "confirmed")
_Table = part_of(ClubTable, required=("key", "players"))
_Result = part_of(ClubTable, required=("players",), optional=_OF_RESULT)


class _Seats(TypedDict):
    tables: Annotated[list[_Table], Between(0, MOST_PLAYERS)]  # type: ignore[valid-type]
    byes: Annotated[list[Id], Between(0, 2 * MOST_PLAYERS)]


class _SlipDeal(TypedDict):
    players: Players
    tally: Json[Tally]


_ROUND = f"round/(?:{'|'.join(map(str, range(1, MOST_ROUNDS + 1)))})"
_TABLE = f"{_ROUND}/table/[0-9a-f]+"
_SHAPES = {
    **dict.fromkeys((NAME, DAY, SEASON), Name),
    RULES: dict,  # They are checked as they are read.
    "about/as_written": bool,
    DRAWS: Annotated[int, Between(0, 10**9)],
    **{f"about/{name}": member.kind for name, member in members(Settings).items()},
    f"entries#{ID}": Json[Entry],
    _ROUND: _Seats,
    **{f"{_ROUND}/terms/{name}": member.kind for name, member in members(Settings).items()},
    f"{_ROUND}/accepted": Name,
    _TABLE: _Result,
    f"{_TABLE}/deals#.*": _SlipDeal,
    f"{_TABLE}/struck#.*": bool,
}


def parts_for(number: int) -> tuple[str, ...]:
    """What has to be read for work on one round. The evening's other rounds then seem empty."""
    return "about", "entries", f"round/{number}"


def _to_fields(evening: Evening) -> dict[str, object]:
    found: dict[str, object] = {
        NAME: evening.name,
        DAY: evening.day.isoformat(),
        SEASON: evening.season,
        RULES: evening.rules.to_mapping(),
        DRAWS: evening.draws,
        "about/as_written": evening.as_written or None,
        **{f"about/{name}": value for name, value in write(evening.settings).items()},
        **{f"entries#{player}": write(entry) for player, entry in evening.entries.items()},
    }
    for number, each in enumerate(evening.rounds, 1):
        seats = {"tables": [{"key": it.key, "players": it.players} for it in each.tables], "byes": each.byes}
        found[f"round/{number}"] = seats
        found |= {f"round/{number}/terms/{name}": value for name, value in each.terms.items()}
        found[f"round/{number}/accepted"] = each.accepted
        for table in each.tables:
            at = f"round/{number}/table/{table.key}"
            result = {name: value for name in _OF_RESULT if (value := getattr(table, name))}
            found[at] = {"players": table.players, **result} if result else None
            for key, tally in table.deals.items():
                found[f"{at}/deals#{key}"] = {"players": table.players, "tally": write(tally)}
            found |= {f"{at}/struck#{key}": True for key in table.struck}
    return found


def _from_fields(fields: Fields) -> Evening:
    if is_disputed := len(choices := fields.choices(RULES)) > 1:
        choices.sort(key=lambda it: -_results_in(_rounds(fields.aside(), Rules.from_mapping(it.value))))
    rules = Rules.from_mapping(fields.choose(RULES, choices))
    rounds = _rounds(fields, rules if is_disputed else None)
    settings = {name: fields.need(f"about/{name}") for name in members(Settings)}
    settings["rounds"] = max(settings["rounds"], len(rounds))  # Another copy may have played a round that one dropped.
    return Evening(
        fields.need(NAME),
        date.fromisoformat(fields.take(DAY)),
        fields.take(SEASON),
        rules,
        read_stored(Settings, settings),
        _entries(fields, rounds),
        rounds,
        fields.take_any(DRAWS, lambda it: it.value),
        bool(fields.take("about/as_written")),
    )


def _entries(fields: Fields, rounds: Sequence[Round]) -> dict[str, Entry]:
    """One copy may have seated somebody whom another has removed, or have given them another partner."""
    entries = {player: read_stored(Entry, entry) for player, entry in fields.items("entries").items()}
    seated = set().union(*(each.players for each in rounds))
    entries |= dict.fromkeys(sorted(seated - entries.keys()), Entry())
    partners = {player: entry.partner for player, entry in entries.items()}
    parted = [player for player, partner in partners.items() if partner and partners.get(partner) != player]
    return entries | {player: replace(entries[player], partner=None) for player in parted}


def _rounds(fields: Fields, disputed: Rules | None) -> tuple[Round, ...]:
    """If the rules are in dispute, only the deals that are possible under these are read."""
    drawn = max((number for number in range(1, MOST_ROUNDS + 1) if fields.has(f"round/{number}")), default=0)
    return tuple(_round(fields, f"round/{number}", disputed) for number in range(1, drawn + 1))


def _round(fields: Fields, at: str, disputed: Rules | None) -> Round:
    if len(choices := fields.choices(at)) > 1:
        choices = _rival_seats(fields.aside(), at, choices, disputed)
    seats = fields.choose(at, choices) or {"tables": [], "byes": []}
    tables = tuple(_table(fields, at, it, disputed) for it in seats["tables"])
    terms = {name: value for name in TERMS if (value := fields.take_any(f"{at}/terms/{name}", _made)) is not None}
    return Round(tables, tuple(seats["byes"]), terms, fields.take_any(f"{at}/accepted", _made))


def _rival_seats(fields: Fields, at: str, choices: Sequence[Choice], disputed: Rules | None) -> list[Choice]:
    """The seats with the most results come first.

    Each takes in the others' tables whose players it has not seated, such as a copied sheet's. Seats that are then
    the same do not clash.
    """
    found: dict[object, Choice] = {}
    for choice in choices:
        tables, byes = list(choice.value["tables"]), choice.value["byes"]
        seated = {*byes, *(player for table in tables for player in table["players"])}
        for table in (table for other in choices for table in other.value["tables"]):
            is_free = seated.isdisjoint(table["players"]) and all(it["key"] != table["key"] for it in tables)
            if is_free and _table(fields, at, table, disputed).has_result:
                tables.append(table)
                seated.update(table["players"])
        seats = (frozenset((it["key"], *it["players"]) for it in tables), frozenset(byes))
        same = found.get(seats, choice._replace(value={"tables": tables, "byes": byes}, changes=()))
        found[seats] = same._replace(changes=same.changes + choice.changes)

    def results(choice: Choice) -> int:
        return _results_in([Round(tuple(_table(fields, at, it, disputed) for it in choice.value["tables"]))])

    return sorted(found.values(), key=results, reverse=True)


def _table(fields: Fields, at: str, seats: Mapping[str, Any], disputed: Rules | None) -> ClubTable:
    at, players = f"{at}/table/{seats['key']}", seats["players"]

    def is_theirs(value: Mapping[str, Any]) -> bool:
        return bool(value["players"] == players)

    def is_possible(deal: Mapping[str, Any]) -> bool:
        return is_theirs(deal) and (disputed is None or tally_fits(disputed, len(players), deal["tally"]))

    result = read_stored(_Result, fields.take(at, is_theirs) or {"players": players})
    deals = {key: read_stored(Tally, it["tally"]) for key, it in fields.items(f"{at}/deals", is_possible).items()}
    return ClubTable(seats["key"], deals=deals, struck=tuple(fields.items(f"{at}/struck")), **result)


def _results_in(rounds: Sequence[Round]) -> int:
    return sum((table.typed is not None) + len(table.deals) for each in rounds for table in each.tables)


def _grounds_of(field: str) -> tuple[str, ...]:
    found = AT_TABLE.fullmatch(field)
    return (found[1], RULES, *(f"about/{name}" for name in TERMS)) if found else ()


def _follow(new: Any, rival: Any) -> Any:
    """When players swap, a table's result stays with it, and so does one that clashes with that result."""
    return rival | {"players": new["players"]} if isinstance(new, dict) and "players" in new else rival


EVENING = Form("evening", _SHAPES, _from_fields, _to_fields, _grounds_of, _follow)
