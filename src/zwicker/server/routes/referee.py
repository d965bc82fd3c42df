"""The referee: its page, which reads a position from the address, and the call that judges it."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from zwicker.game.cards import HIGHEST_VALUE
from zwicker.game.notation import parse_cards, parse_move, parse_piles
from zwicker.server.asking import body_of, language_of
from zwicker.server.refereeing import Case, answer_case
from zwicker.server.responses import page
from zwicker.server.rule_sets import chosen_rules, offered_rules
from zwicker.server.views import pack_json
from zwicker.text.names import rules_title

router = APIRouter(include_in_schema=False)


@router.get("/referee")
async def referee_page(request: Request) -> Response:
    _, rules, query = language_of(request), chosen_rules(request), request.query_params
    players = {"2": 2, "3": 3}.get(query.get("players", ""), 4)
    move = parse_move(query["move"]) if query.get("move") else None
    data: dict[str, object] = {
        "pack": pack_json(rules),
        "highest": HIGHEST_VALUE,
        "owned_builds": rules.owned_builds,
        "partners": rules.sides(players) < players,
        "players": players,
        "position": {
            "hand": parse_cards(query.get("hand", "")),
            "table": [pile.to_json() for pile in parse_piles(query.get("table", ""))],
            "last": query.get("last") == "1",
        },
        "move": move and {"card": move.card, "kind": move.kind, "piles": move.piles, "value": move.value},
    }
    chosen = query.get("rules") or "jensen"
    titles = {key: rules_title(offered, _) for key, offered in (await offered_rules(request)).items()}
    titles.setdefault(chosen, rules_title(rules, _))
    return await page(request, "referee", data, titles=titles, chosen=chosen)


@router.post("/api/referee")
async def referee_case(request: Request) -> dict[str, Any]:
    rules, case = chosen_rules(request), await body_of(request, Case)
    return await asyncio.to_thread(answer_case, rules, case, language_of(request))
