"""Plays prize evenings for a test's player."""

from tests.app.harness import Table


def seated(device):
    """The table of the next round. An evening is begun if none is running."""
    if venue := device.page("inn")["next_venue"]:
        device.do("begin_prize_evening", venue=venue)
    evening = device.page("inn")["evening"]
    made = device.do("sit_down_at_inn", evening=evening["key"], number=evening["coming"]["number"])
    table = Table(device.host, made["id"])
    table.tokens = table.mine(device)
    return table


def catch_up(device):
    while device.do("play_other_tables")["are_behind"]:
        pass


def play_round(device):
    table = seated(device)
    table.finish()
    catch_up(device)
    return table


def play_evening(device):
    play_round(device)
    while not (evening := device.page("inn")["evening"])["prize_giving"]:
        play_round(device)
    return evening
