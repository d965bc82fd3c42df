"""Rounds at the inn that are played without a page, for speed."""

import time

from zwicker import View, bot


def sit_down(player):
    """Gives the table of the next round. An evening is begun if none is running."""
    player.call("begin_prize_evening", venue="village")
    evening = player.call("open_page", address="inn")["data"]["evening"]
    return player.call("sit_down_at_inn", evening=evening["key"], number=evening["coming"]["number"])["id"]


def play_down_to(player, table, cards):
    """Until so many cards of the deal are left to the player."""
    (seat,) = player.call("open_page", address=f"t/{table}")["data"]["arrival"]["seats"]
    address, headers = f"/api/tables/{table}", {"Authorization": f"Bearer {seat['token']}"}
    while not (view := player.server.http.get(address, headers=headers).json())["over"]:
        if view["turn"] != 0:
            time.sleep(0.005)
        elif not View.from_json(view).stock_size and len(view["hand"]) <= cards:
            return
        else:
            move = {"ply": view["ply"], "move": str(bot("level4", 1).choose(View.from_json(view)))}
            player.server.http.post(f"{address}/moves", json=move, headers=headers).raise_for_status()


def play_rounds(player, count):
    for _ in range(count):
        play_down_to(player, sit_down(player), 0)
    while player.call("play_other_tables")["are_behind"]:
        pass
