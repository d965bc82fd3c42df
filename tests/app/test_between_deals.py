"""Bots begin the next deal at once, while a person is still reading the score."""


def test_the_start_page_counts_a_deal_only_once_the_player_has_gone_on_to_it(stacked, device):
    table = stacked(("open", "greedy", "greedy", "greedy"), deals=2).sit(0, device=device)
    view = table.play_until(lambda view: view["results"] and sum(view["gains"]) > 0)
    after_the_first = "{} : {}".format(*view["results"][0]["scores"])
    assert device.page("")["unfinished"][0]["score"] == after_the_first
    table.do("mark_score_read", 0, number=1)
    shown = device.page("")["unfinished"][0]["score"]
    assert sum(map(int, shown.split(" : "))) == sum(view["results"][0]["scores"]) + sum(view["gains"])
