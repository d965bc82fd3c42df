"""Takes a seat over HTTP and plays a match: `python examples/http_client.py http://127.0.0.1:8455 [TABLE_ID]`.

Without a table's id, it makes a table of its own against three bots.
"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import zwicker


def call(url: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers), timeout=30) as answer:
        return json.load(answer)


def play(server: str, table_id: str | None = None) -> None:
    tables = f"{server.rstrip('/')}/api/tables"
    table_id = table_id or call(tables, {"seats": ["open", "greedy", "club", "greedy"], "deals": 1})["id"]
    table = f"{tables}/{table_id}"
    seat = call(f"{table}/seats", {"name": "My program"})
    while not (view := call(table, token=seat["token"]))["over"]:
        if view["turn"] != seat["seat"]:
            time.sleep(0.1)
            continue
        move = zwicker.bot("club").choose(zwicker.View.from_json(view))
        try:
            call(f"{table}/moves", {"ply": view["ply"], "move": str(move)}, seat["token"])
        except HTTPError as refusal:
            if refusal.code != 409:  # A take-back has changed the table meanwhile: look again.
                raise
    for number, result in enumerate(view["results"], 1):
        print(f"Deal {number}: {result['scores']}")


if __name__ == "__main__":
    play(*sys.argv[1:])
