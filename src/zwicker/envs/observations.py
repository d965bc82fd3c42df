"""A seat's view as numbers from 0 to 1, and as text. Seats and sides are counted from the observer's."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zwicker.envs.actions import ACTIONS, CARDS
from zwicker.game.cards import HIGHEST_VALUE, Card
from zwicker.game.deal import View
from zwicker.game.rules import Rules
from zwicker.game.seating import Seating

SHAPES: dict[str, tuple[int, ...]] = {
    "hand": (CARDS,),
    "unseen": (CARDS,),
    "card": (CARDS,),  # of the move that the observer is making, as are the piles
    "piles": (CARDS,),
    "loose": (CARDS,),
    "build_value": (CARDS, HIGHEST_VALUE),  # at each card of the build
    "build_bottom": (CARDS,),
    "build_owner": (4, CARDS),
    "played": (4, CARDS),  # how late in the deal
    "won": (4, CARDS),
    "zwicks": (4,),
    "captures": (4,),
    "last_capture": (4,),
    "hand_sizes": (4,),
    "turn": (4,),
    "dealer": (4,),
}
*_STARTS, SIZE = accumulate(map(prod, SHAPES.values()), initial=0)
_AT = dict(zip(SHAPES, _STARTS, strict=True))
Tensor = NDArray[np.float32]


def blank() -> tuple[Tensor, dict[str, Tensor]]:
    """A flat tensor of zeros, and NumPy views of its parts by name."""
    tensor = np.zeros(SIZE, np.float32)
    return tensor, {name: tensor[at : at + prod(SHAPES[name])].reshape(SHAPES[name]) for name, at in _AT.items()}


def tensor_of(view: View) -> Tensor:
    """The tensor between moves. Its entries are gathered first, because each call into NumPy is slow."""
    index = _indexes(view.rules.pack)
    me, players = view.seat or 0, view.players
    seating = Seating.of(view.rules, players)
    ones = [_AT["hand"] + index[card] for card in view.hand] + [_AT["unseen"] + index[card] for card in view.unseen]
    for pile in view.table:
        ones.append(_AT["build_bottom" if pile.is_build else "loose"] + index[pile.bottom])
        if pile.value is not None:
            ones += [_AT["build_value"] + index[card] * HIGHEST_VALUE + pile.value - 1 for card in pile.cards]
        if pile.owner is not None:
            ones.append(_AT["build_owner"] + (pile.owner - me) % players * CARDS + index[pile.bottom])
    entries = {
        _AT["played"] + (play.seat - me) % players * CARDS + index[play.move.card]: number / CARDS
        for number, play in enumerate(view.history, 1)
    }
    for side in range(seating.sides):
        relative = (side - seating.side_of(me)) % seating.sides
        ones += [_AT["won"] + relative * CARDS + index[card] for card in view.won[side]]
        entries[_AT["zwicks"] + relative] = view.zwicks[side] / 29
        entries[_AT["captures"] + relative] = view.captures[side] / 29
        entries[_AT["last_capture"] + relative] = side == view.last_capture
    for seat, size in enumerate(view.hand_sizes):
        relative = (seat - me) % players
        entries[_AT["hand_sizes"] + relative] = size / 5
        entries[_AT["turn"] + relative] = seat == view.turn
        entries[_AT["dealer"] + relative] = seat == view.dealer
    tensor = np.zeros(SIZE, np.float32)
    tensor.put(ones, 1)
    tensor.put(list(entries), list(entries.values()))
    return tensor


def with_draft(tensor: Tensor, rules: Rules, draft: tuple[Card, ...]) -> Tensor:
    """A copy that has the cards of the observer's unfinished move."""
    tensor = tensor.copy()
    for number, card in enumerate(draft):
        tensor[_AT["piles" if number else "card"] + rules.pack.index(card)] = 1
    return tensor


def mask_of(actions: Sequence[int]) -> NDArray[np.int8]:
    mask = np.zeros(ACTIONS, np.int8)
    mask.put(actions, 1)
    return mask


def observed(tensor: Tensor, rules: Rules, draft: tuple[Card, ...], actions: Sequence[int]) -> dict[str, Any]:
    """What PettingZoo and Gymnasium give to a policy."""
    return {"observation": with_draft(tensor, rules, draft), "action_mask": mask_of(actions)}


@lru_cache(maxsize=16)
def _indexes(pack: tuple[Card, ...]) -> dict[Card, int]:
    return {card: number for number, card in enumerate(pack)}


def as_text(view: View, draft: tuple[Card, ...], *, history: bool) -> str:
    """A view as text. With the history, it holds everything that the seat has ever seen."""
    lines: dict[str, Sequence[object]] = {
        "seat": [view.seat],
        "turn": [view.turn],
        "hand": view.hand,
        "table": view.table,
        "move": draft,
    }
    if history:
        lines |= {"bild": view.bild, "history": [f"{play.move};" for play in view.history]}
    else:
        lines |= {"unseen": view.unseen, "cards": list(map(len, view.won)), "zwicks": view.zwicks}
    return "\n".join(f"{name}: {' '.join(map(str, items))}" for name, items in lines.items())
