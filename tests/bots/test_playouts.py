"""What a search makes of the moves that it has seen, and how its playouts end."""

import ctypes
import random
from dataclasses import replace
from statistics import fmean

import pytest

from tests.positions import played_out, position
from zwicker import Deal, Rules, bot
from zwicker.bots.kernel import runtime
from zwicker.bots.kernel.encoding import card_set, encode_state
from zwicker.bots.kernel.layout import Memory, State
from zwicker.bots.kernel.search import Search
from zwicker.bots.kernel.weights import shipped
from zwicker.bots.searching import SearchingBot
from zwicker.game.scoring import lead_of

JENSEN = Rules.preset("jensen")
SOLO = replace(JENSEN, partnerships=False)
STATE_SIZE = ctypes.sizeof(State)


def search_of(view, **changes):
    return Search(view, random.Random(1), 1, shipped().with_settings(**changes))


def endings(players, plies, count=16, rules=JENSEN):
    """Views shortly before the end. On more piles than these have, the policy plays instead of the solver."""
    deals = (list(played_out(Deal.new(rules, players, seed=seed)))[-plies - 1] for seed in range(count))
    return [deal.view(deal.turn) for deal in deals if len(deal.table) <= 6]


def as_the_mover_knows_it(state):
    table = list(map(bytes, state.table[: state.piles]))
    unplayed = state.hands[0] | state.hands[1] | state.hands[2] | state.hands[3] | state.stock_cards
    sizes = [hand.bit_count() for hand in state.hands]
    return state.turn, table, list(state.promised), list(state.won), sizes, state.stock_size, unplayed


@pytest.mark.parametrize(("preset", "players"), [("jensen", 4), ("jensen", 2), ("grossenwiehe", 3), ("french", 4)])
@pytest.mark.parametrize("plies_left", [2, 20])
def test_the_kernel_replays_every_position_and_knows_the_hands_of_finished_stages(preset, players, plies_left):
    rules = Rules.preset(preset)
    *past, now = list(played_out(Deal.new(rules, players, seed=3, dealer=1)))[:-plies_left]
    view = now.view(now.turn)
    search_of(view).mind_styles()
    for ply, deal in enumerate(past):
        replayed = State.from_buffer_copy(runtime.instance().read(Memory.past.offset + ply * STATE_SIZE, STATE_SIZE))
        assert as_the_mover_knows_it(replayed) == as_the_mover_knows_it(encode_state(deal))
        if ply < view.stage_start:
            assert list(replayed.hands[:players]) == [card_set(rules, hand) for hand in deal.hands]


def test_what_a_seat_has_passed_is_forgotten_when_it_gets_new_cards():
    deal = position("QS", "10C 5H", others=["2H"], stock=[rank + suit for rank in "46" for suit in "CDHS"]).play("QS")

    def passed(deal):
        search_of(deal.view(deal.turn)).ratings([next(deal.legal_moves())])
        replayed = runtime.instance().read(Memory.past.offset + len(deal.history) * STATE_SIZE, STATE_SIZE)
        return State.from_buffer_copy(replayed).passed[0]

    assert passed(deal) & card_set(JENSEN, ["J15"])
    assert passed(deal.play("2H")) == 0


LATE = list(played_out(Deal.new(JENSEN, seed=3)))[36].view(0)
BUILD = next(play for play in LATE.history if play.move.value)


def with_play(old, new):
    return {"history": tuple(new if play is old else play for play in LATE.history)}


@pytest.mark.parametrize(
    "changes",
    [
        {"history": ()},
        {"history": LATE.history[10:], "stage_start": 22},
        {"history": LATE.history * 2},
        {"bild": ()},
        {"bild": LATE.table},
        {"stage_start": -1},
        with_play(BUILD, replace(BUILD, seat=4)),
        with_play(BUILD, replace(BUILD, move=replace(BUILD.move, value=99))),
    ],
    ids=range(8),
)
def test_a_search_goes_without_a_history_that_cannot_be_replayed(changes):
    def found(view):
        search_of(LATE).mind_styles()  # This leaves a history in the kernel's memory.
        search = search_of(view)
        return search.mind_styles(), search.by_policy([next(view.legal_moves())], 20)

    assert found(replace(LATE, **changes)) == found(replace(LATE, history=(), stage_start=0)) != found(LATE)


@pytest.mark.parametrize(
    ("rules", "name"), [(JENSEN, "club"), (SOLO, "club"), (JENSEN, "level1"), (JENSEN, "level3")], ids=range(4)
)
def test_by_the_last_stage_a_search_has_told_a_plain_player_from_master(rules, name):
    weights = shipped().with_settings(plain_players=0.25)
    players = [SearchingBot("master", 1, playouts=40, cores=1, weights=weights)] * 2 + [bot(name, 1)] * 2
    chances = []
    for seed in range(30):
        deal = Deal.new(rules, seed=seed)
        while deal.stock:
            deal = deal.play(players[deal.turn].choose(deal.view(deal.turn)))
        chances.append(search_of(deal.view(0), plain_players=0.25).mind_styles())
    own, master, *plain = map(fmean, zip(*chances, strict=True))
    assert own == 0 < master < 0.2 < 0.4 < min(plain)


def test_without_a_finished_stage_of_its_own_dealing_a_deal_says_nothing_about_styles():
    deal = position("QS", "10C", stock=[rank + suit for rank in "46" for suit in "CDHS"])
    for view in (Deal.new(JENSEN, 2, seed=1).view(0), list(played_out(deal))[2].view(0)):
        assert search_of(view).mind_styles() == [0, pytest.approx(shipped().settings.plain_players)]


def best_lead(deal, side):
    if deal.is_over:
        return lead_of(deal.scores(), side)
    best = max if deal.turn % 2 == side else min
    return best(best_lead(deal.play(move), side) for move in deal.legal_moves())


def test_the_end_of_a_playout_is_played_perfectly_where_the_policy_would_err():
    """Each world's result must be that of best play with one of the ways in which the cards may lie."""
    erred = 0
    for view in endings(4, 6):
        move = next(view.legal_moves())
        worlds = {sample.hands: sample for sample in map(view.sample, range(100))}.values()
        solved, played = (
            set(search_of(view, belief=0, open_rounds=rounds).by_policy([move], 200).results[0]) for rounds in (2, 0)
        )
        assert solved == {best_lead(world.play(move), view.seat % 2) for world in worlds}
        erred += played != solved
    assert erred


def best_leads(deal):
    """Each way in which best play may end, as the leads of all seats. Equal moves may differ for the other seats."""
    if deal.is_over:
        return {tuple(lead_of(deal.scores(), seat) for seat in range(deal.players))}
    ends = [best_leads(deal.play(move)) for move in deal.legal_moves()]
    least = max(min(leads[deal.turn] for leads in end) for end in ends)
    return {leads for end in ends for leads in end if leads[deal.turn] >= least}


@pytest.mark.parametrize("players", [3, 4])
def test_without_partners_each_seat_ends_a_playout_to_its_own_best_lead(players):
    erred = 0
    for view in endings(players, players + 3, rules=SOLO):
        move = next(view.legal_moves())
        worlds = {sample.hands: sample for sample in map(view.sample, range(300))}.values()
        possible = [{leads[view.seat] for leads in best_leads(world.play(move))} for world in worlds]
        solved, played = (
            set(search_of(view, belief=0, open_rounds=rounds).by_policy([move], 600).results[0]) for rounds in (2, 0)
        )
        assert solved <= set().union(*possible)
        assert all(solved & leads for leads in possible)
        erred += played != solved
    assert erred


@pytest.mark.parametrize(
    ("rules", "players", "solved", "is_cut"),
    [(JENSEN, 4, 8, True), (JENSEN, 2, 4, False), (JENSEN, 3, 5, False), (SOLO, 4, 6, False)],
    ids=["pairs", "two", "three", "four solo"],
)
def test_the_sides_decide_how_much_is_solved_and_whether_the_outlook_cuts_playouts(rules, players, solved, is_cut):
    deal = Deal.new(rules, players, seed=1)
    view = deal.view(deal.turn)
    one, other = (search_of(view) for _ in range(2))
    moves = [next(view.legal_moves())]
    assert one.job.open_plies == solved
    assert (one.briefly(moves, 10) != other.by_policy(moves, 10)) == is_cut


@pytest.mark.parametrize("plies_left", [40, 17, 10])
def test_what_a_search_remembers_changes_no_result(plies_left):
    for view in endings(4, plies_left, count=4):
        moves = list(view.legal_moves())[:3]
        together = search_of(view).by_policy(moves, 60)
        assert together.results == [search_of(view).by_policy([move], 60).results[0] for move in moves]


def test_a_move_can_be_played_out_later_in_the_same_worlds():
    view = endings(4, 30)[0]
    one, other = list(view.legal_moves())[:2]
    search = search_of(view)
    first, second, third = (
        search.by_policy([one], 20),
        search.by_policy([other], 20, first=0),
        search.by_policy([one], 20),
    )
    assert [*first.results, *second.results] == search_of(view).by_policy([one, other], 20).results
    assert third != first


@pytest.mark.parametrize(("later", "sign"), [(1, 1), (2, -1)], ids=["opponent", "partner"])
def test_a_plain_player_errs_in_the_end_of_a_playout_and_never_to_their_own_gain(later, sign):
    gains = []
    for view in endings(4, 8):
        perfect, minding = search_of(view, belief=0), search_of(view, belief=0)
        minding.job.sight.style_chance[(view.seat + later) % 4][1] = 1
        [before], [after] = (it.by_policy([next(view.legal_moves())], 30).results for it in (perfect, minding))
        gains += [sign * (one - other) for one, other in zip(after, before, strict=True)]
    assert min(gains) == 0 < max(gains)


def test_a_search_takes_nothing_from_the_memory_of_the_one_before():
    def results(view):
        search = search_of(view, plain_players=0.9)
        search.mind_styles()
        return search.by_policy(list(view.legal_moves())[:2], 60)

    for deal in list(played_out(Deal.new(JENSEN, seed=5)))[17:-1:5]:
        first, *others = (results(deal.view(deal.turn)) for _ in range(4))
        assert others == [first] * 3


@pytest.mark.parametrize(("players", "differs"), [(3, True), (4, False)])
def test_only_without_partners_has_the_last_stage_a_sharpness_of_its_own(players, differs):
    [view] = endings(players, 11, count=1)
    moves = list(view.legal_moves())
    usual, other = (search_of(view, solo_last_sharpness=it).by_policy(moves, 30) for it in (1, 50))
    assert (usual != other) == differs
