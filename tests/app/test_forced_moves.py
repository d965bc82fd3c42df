"""A view names the seat's move if it has no other."""

from zwicker import View


def test_only_the_seat_to_move_is_told_and_only_if_it_has_one_move(table):
    counts = set()
    while not (public := table.view())["over"]:
        view = table.view(public["turn"])
        moves = list(View.from_json(view).legal_moves())
        only = {"move": str(moves[0]), "card": moves[0].card, "piles": list(moves[0].piles)}
        assert view["forced"] == (only if len(moves) == 1 else None)
        assert public["forced"] is table.view((public["turn"] + 1) % 4)["forced"] is None
        counts.add(min(len(moves), 2))
        table.play(str(moves[-1]))
    assert counts == {1, 2}
