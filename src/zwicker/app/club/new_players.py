"""Puts players on an evening's list: typed, pasted, or taken from earlier evenings."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypedDict

from zwicker.app.callers import Caller
from zwicker.app.club.access import WhichEvening, changing, out_of_date, own_evening
from zwicker.app.club.evening_json import Desk, NamedPlayer, RoundNumber, desk_json
from zwicker.app.club.players import Roll, checked_name
from zwicker.app.operations import operation
from zwicker.app.shapes import Between
from zwicker.files.name_lists import read_name_list
from zwicker.game.errors import N_, InputError, excerpt
from zwicker.game.names import name_key
from zwicker.scoring.entries import with_players
from zwicker.scoring.evening import MOST_PLAYERS
from zwicker.store import club


class PastedColumn(TypedDict):
    number: int
    sample: str
    is_likely: bool


class AddedNames(TypedDict):
    desk: Desk
    added: int
    repeated: list[str]  # names that were on the list already
    columns: list[PastedColumn]  # If there are any, nobody was added: the organiser has to choose among them.


class ClubMember(NamedPlayer):
    was_last_time: bool


@dataclass(frozen=True, kw_only=True)
class Arrival(WhichEvening):
    first: RoundNumber = 1


@dataclass(frozen=True, kw_only=True)
class TypedNames(Arrival):
    text: Annotated[str, Between(0, 64_000)]
    columns: Annotated[list[Annotated[int, Between(0, 99)]], Between(0, 30)] | None = None


@dataclass(frozen=True, kw_only=True)
class ChosenMembers(Arrival):
    players: Annotated[list[str], Between(0, MOST_PLAYERS)]


@operation
def add_names(caller: Caller, typed: TypedNames) -> AddedNames:
    """A name that the club knows is that person. One bad name refuses them all."""
    pasted = read_name_list(typed.text)
    unsure = pasted.columns if typed.columns is None and len(pasted.columns) > 1 else []
    texts = [] if unsure else pasted.names(typed.columns or [column.number for column in pasted.columns[:1]])
    if not unsure and not texts:
        raise InputError("name_missing", N_("Please type or paste at least one name."))
    added, repeated = 0, []
    with changing(caller, typed.evening) as found:
        roll = Roll(found.players)
        for text in texts:
            name = checked_name(caller, text)
            player = roll.player_called(name)
            if player in found.evening.entries:
                repeated.append(name)
            else:
                found.evening = with_players(found.evening, [player], typed.first)
                added += 1
    columns = [PastedColumn(number=it.number, sample=excerpt(it.sample), is_likely=it.is_likely) for it in unsure]
    return {"desk": desk_json(found, caller.language), "added": added, "repeated": repeated, "columns": columns}


@operation
def club_members(caller: Caller, which: WhichEvening) -> list[ClubMember]:
    """The club's players who are not on this evening's list. Those of the evening before come first, in its order."""
    found = own_evening(caller, which.evening)
    others = [it for it in caller.read(club.listings) if it.id != found.id]
    before = next((it for it in others if it.day <= found.evening.day.isoformat()), None)
    kept = before and caller.app.storage.read(partial(club.load_evening, evening_id=before.id))
    last_time, names = list(kept.evening.entries) if kept else [], found.names
    ordered = dict.fromkeys([*last_time, *sorted(names, key=lambda player: name_key(names[player]))])
    absent = (player for player in ordered if player in names and player not in found.evening.entries)
    return [{"id": player, "name": names[player], "was_last_time": player in last_time} for player in absent]


@operation
def add_members(caller: Caller, chosen: ChosenMembers) -> Desk:
    with changing(caller, chosen.evening) as found:
        if not found.players.keys() >= set(chosen.players):
            raise out_of_date()
        found.evening = with_players(found.evening, chosen.players, chosen.first)
    return desk_json(found, caller.language)
