"""Checks the coach's sentences against the rules: each is true, uses only the view, and tells the two moves apart."""

from dataclasses import replace
from random import Random

import pytest

from tests.positions import played_out, position
from zwicker import Deal, Move, Reason, Rules
from zwicker.bots.choices import bounded_moves
from zwicker.bots.kernel.search import Search
from zwicker.coach.causes import CAUSE_TIPS, CAUSE_TITLES
from zwicker.coach.contrast import explain
from zwicker.coach.courses import Comparison, near_future, whole_deal
from zwicker.coach.phrases import how_often
from zwicker.coach.review import grade
from zwicker.game.cards import cards_in
from zwicker.game.notation import parse_move
from zwicker.game.rules import PRESETS
from zwicker.game.scoring import lead_of, side_with_most_cards
from zwicker.game.turn import Turn
from zwicker.text.language import LANGUAGES, first_known

WORLDS = 48
UNSEEN_CLAIMS = {"keys", "their_key", "their_card", "our_card", "leftover", "spoilt", "their_spoils"}
UNSEEN_CLAIMS |= {"kept_key", "kept_for_build"}
WORDS_APART = 0.0835  # half of the widest step between two chances that have words


class Future:
    """One traced playout, played again by the rules."""

    def __init__(self, view, plies):
        self.view, self.plays = view, []
        sides, table = len(view.won), view.table
        self.won = [list(cards) for cards in view.won]
        self.last = view.dealer % sides if view.last_capture is None else view.last_capture
        for seat, index, places, value in plies:
            piles = tuple(pile.bottom for place, pile in enumerate(table) if places >> place & 1)
            move = Move(
                view.rules.pack[index], "build" if value else "capture" if piles else "trail", piles, value or None
            )
            play, table = Turn(view.rules, view.players, seat, view.rules.pack, table).judge(move)
            self.plays.append(play)
            if play.taken:
                self.last = seat % sides
                self.won[self.last] += [move.card, *cards_in(play.taken)]
        self.table = table
        self.is_over = len(plies) == whole_deal(view)
        if self.is_over:
            self.won[self.last] += cards_in(table)

    def is_ours(self, seat):
        return (seat - self.view.seat) % len(self.won) == 0

    def captures(self, ours, within=None):
        return [play for play in self.plays[:within] if play.taken and self.is_ours(play.seat) == ours]

    def wins(self, card, ours, within=None):
        if within and not (self.is_over and len(self.plays) <= within):
            return any(card in (play.move.card, *cards_in(play.taken)) for play in self.captures(ours, within))
        return any(card in cards and self.is_ours(side) == ours for side, cards in enumerate(self.won))

    def has_most_cards(self):
        own, *others = (len(self.won[(self.view.seat + step) % len(self.won)]) for step in range(len(self.won)))
        return own > max(others) and own >= self.view.rules.most_cards_minimum

    def margin(self):
        """How many more cards this side soon has than the best other side."""
        counts = list(map(len, self.view.won))
        for play in self.plays[: near_future(self.view)]:
            counts[play.seat % len(counts)] += len(cards_in(play.taken)) + bool(play.taken)
        return counts.pop(self.view.seat % len(counts)) - max(counts)

    def shows(self, claim):
        card, soon, at_once = claim.values.get("card"), near_future(self.view), self.view.players
        return {
            "zwick_given": lambda: any(play.zwick for play in self.captures(False, at_once)),
            "their_zwick": lambda: any(play.zwick for play in self.captures(False, soon)),
            "our_zwick": lambda: any(play.zwick for play in self.captures(True, soon)),
            "lost": lambda: self.wins(card, False),
            "their_spoils": lambda: self.wins(card, False),
            "leftover": lambda: self.is_over and self.is_ours(self.last) and card in cards_in(self.table),
            "stuck": lambda: self.wins(card, False),
            "home": lambda: self.wins(card, True),
            "their_card": lambda: self.wins(card, False, soon),
            "our_card": lambda: self.wins(card, True, soon),
            "their_key": lambda: any(play.move.card == card for play in self.captures(False, at_once)),
            "kept_key": lambda: any(
                play.move.card == card and claim.values["cards"][0] in cards_in(play.taken)
                for play in self.captures(True)
            ),
            "kept_for_build": lambda: any(
                play.move.card == card and pile.is_build and claim.values["cards"][0] in pile.cards
                for play in self.captures(True)
                for pile in play.taken
            ),
            "their_take": lambda: any(play.taken for play in self.plays[1:2]),
            "our_take": lambda: any(play.taken for play in self.plays[at_once:][:1]),
            "last_capture": lambda: self.is_over and self.is_ours(self.last),
            "most_cards": lambda: self.is_over and self.has_most_cards(),
        }[claim.code]()


def parts(reason):
    yield reason
    for value in reason.values.values():
        for each in value if isinstance(value, tuple) else (value,):
            if isinstance(each, Reason):
                yield from parts(each)


def chances_in(claim):
    return [part.values["times"] / part.values["tries"] for part in parts(claim) if part.code == "odds"]


def names(piles):
    return [pile.value if pile.is_build else pile.bottom for pile in piles]


def readings(claim, table):
    """Each choice of piles from the table that the claim's names may mean. A build is named by its value alone."""
    found = [[]]
    for name in claim.values["cards"]:
        wanted = name.values["value"] if isinstance(name, Reason) else name
        found = [[*some, pile] for some in found for pile in table if names([pile]) == [wanted] and pile not in some]
    return found


def is_counted(claim):
    return any(part.code == "piles" for part in parts(claim))


def check_opening(claim, view, worse_table, better_table, of_zwick):
    value = claim.values["value"]
    keys = [card for card in view.unseen if value in view.rules.card_values[card]]
    said = claim.values["keys"].values
    assert said["count"] == len(keys) and {*said.get("cards", ()), said.get("card", keys[0])} <= set(keys)
    if not is_counted(claim):
        takeable = [piles for piles in readings(claim, worse_table) if Turn.of(view).groups(keys[0], piles)]
        if of_zwick:
            assert any(len(piles) == len(worse_table) for piles in takeable) and worse_table != better_table
        else:
            assert any(not set(piles) <= set(better_table) for piles in takeable)


def check_move(view, said, play):
    assert (said.values["card"], said.values["value"]) == (play.move.card, play.move.value)
    assert ("cards" in said.values) == bool(play.move.piles)
    if play.move.piles and not is_counted(said):
        assert set(play.move.piles) in [{pile.bottom for pile in piles} for piles in readings(said, view.table)]


def check_saying(view, worse, better, words, claim, chances):
    """`chances` are those of the figures' chief claim: after the move that it speaks of, and after the other."""
    saying, *contrast = words.saying.values.values() if words.saying.code == "both" else [words.saying]
    check_move(view, saying.values["do"], better)
    check_move(view, saying.values["otherwise"], worse)
    assert saying.template.startswith("{do}") or (saying.code, saying.values["card"]) == ("zwick", better.move.card)
    for name in {"card", "cards", "count"} & saying.values.keys():
        assert saying.values[name] == claim.values[name]
    if saying.code.startswith("open_"):
        assert saying.values["value"] == words.figures.values["first"].values["value"] and chances[1] < 0.35 + 1e-9
    if "{likely}" in saying.template:
        more, less = chances
        assert more - less > 0.099
        likely = saying.values["likely"]
        said = {"almost surely": (0.9, 1), "probably": (0.6, 0.8), "often": (0.4, 0.5), "sometimes": (0.1, 1 / 3)}
        assert likely.code == "more_often" or said[str(likely)][0] <= chances_in(claim)[0] <= said[str(likely)][1]
        # What is common after either move is no reason, unless the two are compared.
        assert less < 0.35 + 1e-9 or contrast or (likely.code == "more_often" and "{otherwise}" in saying.template)


def check(view, worse, better, traces, words):
    """Checks every claim of a reason, and returns their codes."""
    reason, chances = words.figures or words.saying, None
    (worse, worse_table), (better, better_table) = map(Turn.of(view).judge, (worse, better))
    claims = [reason.values["first"], reason.values["second"]] if reason.code == "both" else [reason]
    codes = [claim.code for claim in claims]

    def mean(measure, which):
        total = sum(weight * measure(Future(view, plies[which])) for weight, plies in traces)
        return total / sum(weight for weight, _ in traces)

    def chance(claim, which):
        return mean(lambda future: future.shows(claim), which)

    for claim in claims:
        if claim.code == "opening":
            check_opening(claim, view, worse_table, better_table, "zwick_given" in codes)
        elif claim.code == "can_take":
            assert claim.values["card"] == better.move.card
            assert is_counted(claim) or any(
                Turn.of(view).groups(better.move.card, piles) for piles in readings(claim, better.taken)
            )
            assert claim.values["value"] in view.rules.card_values[better.move.card]
        elif claim.code == "spoilt":
            values = view.rules.card_values[claim.values["card"]]
            built = [{pile.value for pile in table} for table in (view.table, better_table, worse_table)]
            assert set(values) & built[0] & built[1] - built[2]
        elif claim.code == "zwick":
            assert not better_table and worse_table
        elif claim.code == "take_scores":
            assert better.taken and not worse.taken and view.rules.per_capture
        elif claim.code == "more_cards":
            won = [len(cards_in(play.taken)) + bool(play.taken) for play in (worse, better)]
            assert won == [claim.values["fewer"], claim.values["count"]] and won[0] < won[1] and view.rules.most_cards
        elif claim.code == "card_race":
            assert claim.values["count"] >= 2 and view.rules.most_cards
            assert mean(Future.margin, 1) - mean(Future.margin, 0) == pytest.approx(
                claim.values["count"], abs=0.5 + 1e-9
            )
        elif claim.code not in ("never", "less_often"):
            is_gain = codes[-1] in ("never", "less_often")
            more, less = (*chances_in(claim), *(chances_in(claims[1]) if is_gain else ()), 0)[:2]
            assert more - less > 0.099
            chances = chance(claim, is_gain), chance(claim, not is_gain)
            assert chance(claim, is_gain) == pytest.approx(more, abs=WORDS_APART)
            assert chance(claim, not is_gain) == pytest.approx(less, abs=WORDS_APART)
            assert claim.code != "stuck" or claim.values["card"] in set(view.hand) - {worse.move.card}
    chief = next(claim for claim in reversed(claims) if claim.code not in ("never", "less_often"))
    check_saying(view, worse, better, words, chief, chances)
    # A card that the player cannot see is only ever said to be still out.
    for part in parts(reason):
        if {part.values.get("card"), *(card for card in part.values.get("cards", ()) if isinstance(card, str))} & {
            *view.unseen
        }:
            assert part.code in UNSEEN_CLAIMS
    return codes


def check_line(view, move, line, plies):
    """A line is legal in the world that it comes from, promises included."""
    in_stage = plies[: sum(view.hand_sizes)]
    hands = [[view.rules.pack[index] for by, index, *_ in in_stage if by == seat] for seat in range(view.players)]
    assert set(hands[view.seat]) == set(view.hand)
    deal = replace(view.sample(0), hands=tuple(map(tuple, hands)))
    for play in line:
        deal = deal.play(play.move)
        assert deal.history[-1] == play
    assert line[0].move == move


def explained(view, worse, better, horizon=near_future, *, blame=True, worlds=WORLDS):
    traces = Search(view, Random(1), cores=1).traces([worse, better], worlds, horizon(view))
    return traces, explain(Comparison(view, worse, better, traces, horizon(view)), 1, blame=blame)


def test_every_reason_is_true_and_tells_the_moves_apart():
    causes, codes = set(), set()
    for seed in range(3 * len(PRESETS)):
        dice = Random(seed)
        start = Deal.new(Rules.preset(PRESETS[seed // 3]), 2 + seed % 3, seed=seed)
        views = [deal.view(deal.turn) for deal in played_out(start) if not deal.is_over and len(deal.table) <= 6]
        for view in dice.sample(views, min(len(views), 16)):
            moves = bounded_moves(Turn.of(view), 6)
            if len(moves) == 1:
                continue
            better, worse = sorted(dice.sample(moves, 2), key=moves.index)
            horizon = whole_deal if view.stock_size < 16 and seed % 2 else near_future
            traces, found = explained(view, worse, better, horizon, blame=seed % 2 == 0)
            if found.words:
                causes.add(found.cause)
                codes.update(check(view, worse, better, traces, found.words))
                assert all("{" not in first_known([code]).reason(it) for code in LANGUAGES for it in found.words if it)
            # Both lines come from one world.
            world = next(
                plies
                for _, plies in traces
                if all(
                    tuple(Future(view, each[: len(line)]).plays) == line
                    for each, line in zip(plies, found.lines, strict=True)
                )
            )
            for move, line, plies in zip((worse, better), found.lines, world, strict=True):
                check_line(view, move, line, plies)
    # These three are rare, and have tests of their own.
    assert causes | {"build_missed", "few_captures", "zwick_allowed"} == set(CAUSE_TITLES) == set(CAUSE_TIPS)
    assert codes >= {"opening", "can_take", "lost", "stuck", "home", "their_key", "less_often"}


def test_a_zwick_is_explained_with_its_sum_and_its_chance_and_shown():
    stock = [rank + suit for rank in "58" for suit in "CDHS"]
    view = position("4C 7S", "9S", rules="big-ten", others=["QH QS"], stock=stock).view(0)
    traces, found = explained(view, Move("4C"), Move("7S"), worlds=1000)
    assert (found.cause, check(view, Move("4C"), Move("7S"), traces, found.words)) == (
        "zwick_allowed",
        ["opening", "zwick_given"],
    )
    assert first_known(["en"]).reason(found.words.figures) == (
        "After ♣4 is laid down, ♠9 and ♣4 make 13, and ♥Q and ♠Q are still out. "
        "That gives away a Zwick about 2 times in 5."
    )
    assert first_known(["en"]).reason(found.words.saying) == "Lay ♠7. If you lay ♣4, any 13 makes a Zwick."
    assert [line[1].zwick for line in found.lines] == [True, False]


def test_a_build_is_named_by_its_value():
    view = position("KH 8C", "J15+AD=14@1 9S", others=["KS 5D"]).view(0)
    _, found = explained(view, Move("8C"), parse_move("KH takes J15"))
    assert first_known(["en"]).reason(found.words.figures) == (
        "♥K can take the build of 14. After ♣8 is laid down, an opponent gets Joker 15 almost always."
    )


def test_a_card_that_is_laid_down_and_lost_is_named_once():
    stock = [rank + suit for rank in "69" for suit in "CDHS"]
    view = position("10D 3C", "7S", others=["10H 10S"], stock=stock).view(0)
    said = first_known(["en"]).reason(explained(view, Move("10D"), Move("3C"))[1].words.saying)
    assert said.startswith("Lay ♣3. If you lay ♦10, they ") and said.endswith(" get it.")


def test_worlds_that_are_added_later_count_like_the_first():
    view = Deal.new(Rules.preset("jensen"), seed=4).view(0)
    moves, horizon = bounded_moves(Turn.of(view), 2), near_future(view)
    traces, _ = explained(view, *moves)
    grown = Comparison(view, *moves, traces[:10], horizon)
    grown.add(traces[10:])
    assert grown.difference() == Comparison(view, *moves, traces, horizon).difference()


def test_a_jack_takes_the_25_only_once_that_is_built_on():
    stock = [rank + suit for rank in "5679" for suit in "CDHS"]
    others = ["10C 10D 10H", "QC QD QH", "2C 2D 2H"]
    view = position("JH 3C QS", "J25", players=4, others=others, stock=stock).view(0)
    traces, found = explained(view, Move("JH"), Move("3C"))
    assert check(view, Move("JH"), Move("3C"), traces, found.words)[0] == "kept_for_build"
    said = first_known(["en"]).reason(found.words.saying)
    assert said.startswith("Lay ♣3. Keep ♥J, which ") and "takes Joker 25 later, in a build." in said


def test_a_missed_build_is_explained_from_either_side():
    # No card that is out can touch the build, but a ten breaks up the loose sum.
    stock = [rank + suit for rank in "6Q" for suit in "CDHS"]
    view = position("J15 5C", "10C", others=["10H 10S"], stock=stock).view(0)
    traces, found = explained(view, Move("5C"), build := parse_move("5C on 10C = 15"), blame=False)
    assert check(view, Move("5C"), build, traces, found.words)[0] == "home"
    assert found.cause == "build_missed"
    assert (
        first_known(["en"]).reason(found.words.figures).startswith("After ♣5 builds 15 on ♣10, this side wins Joker 15")
    )
    blamed = explained(view, Move("5C"), build)[1].words.figures
    assert first_known(["en"]).reason(blamed).startswith("If ♣5 builds 15 on ♣10 instead, this side wins Joker 15")


@pytest.mark.parametrize(
    ("hand", "table", "other", "moves", "code"),
    [
        ("5C 8C", "5D 9S", "8H 7S", ("8C", "5C takes 5D"), "take_scores"),
        ("3C 6C", "9S", "8H 7S", ("3C", "6C"), "their_take"),
        ("5C 4C", "9S", "6H 7S", ("5C", "4C on 9S = 5"), "our_take"),
    ],
)
def test_where_every_take_scores_the_takes_are_a_cause(hand, table, other, moves, code):
    rules = Rules.from_mapping({"per_capture": 1, "zwick": 0, "most_cards": 0})
    stock, (worse, better) = [rank + suit for rank in "JQ" for suit in "CDHS"], map(parse_move, moves)
    view = position(hand, table, rules=rules, others=[other], stock=stock).view(0)
    traces, found = explained(view, worse, better)
    assert found.cause == "few_captures" and code in check(view, worse, better, traces, found.words)


def test_the_difference_of_whole_playouts_is_that_of_their_scores():
    rules = Rules.from_mapping({"per_capture": 2, "zwick": 5})
    deal = list(played_out(Deal.new(rules, 3, seed=1)))[-22]
    view = deal.view(deal.turn)
    worse, better = bounded_moves(Turn.of(view), 2)
    traces, _ = explained(view, worse, better, whole_deal)

    def lead(plies):
        future = Future(view, plies)
        winner = side_with_most_cards(rules, list(map(len, future.won)))
        scores = [
            sum(rules.card_points[card] for card in cards)
            + sum(2 + 5 * play.zwick for play in future.plays if play.taken and play.seat == side)
            + rules.most_cards * (side == winner)
            for side, cards in enumerate(future.won)
        ]
        return lead_of(scores, view.seat)

    gain = sum(weight * (lead(two) - lead(one)) for weight, (one, two) in traces) / sum(weight for weight, _ in traces)
    assert gain and Comparison(view, worse, better, traces, whole_deal(view)).difference()[0] == pytest.approx(gain)


def test_moves_that_do_not_differ_get_no_reason():
    _, found = explained(position("8C 8H", "9S", others=["KS 5D"]).view(0), Move("8C"), Move("8H"))
    assert (found.cause, found.words) == (None, None)


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ((0.68,), "about 2 times in 3"),
        ((0.97, 0.04), "almost always"),
        ((0.52, 0.19), "about half the time instead of about 1 time in 5"),
    ],
)
def test_chances_in_words(chances, words):
    assert first_known(["en"]).reason(how_often(*chances)) == words


def test_breaking_up_the_partners_build_is_said_in_so_many_words():
    stock = [rank + suit for rank in "4569" for suit in "CDHS"]
    others = ["2C 2D", "J20 2H", "3C 3D"]
    view = position("7S QC", "8C+JD=20@2", players=4, others=others, stock=stock).view(0)
    spoiling = parse_move("7S on 8C = 13")
    traces, found = explained(view, spoiling, Move("7S"), worlds=200)
    assert (found.cause, check(view, spoiling, Move("7S"), traces, found.words)) == (
        "chance_missed",
        ["spoilt", "their_spoils"],
    )
    said = first_known(["en"]).reason(found.words.figures)
    assert said.startswith("After ♠7 builds 13 on the build of 20, Joker 20 no longer has this side's build to take.")


def test_a_card_that_comes_home_with_the_leftovers_is_put_down_to_the_last_take():
    deal = position("2H 5S", "AS 4D 7S 2D", rules="christiansen", others=["6D J20"])
    rest = [card for card in deal.rules.pack if card not in (*deal.hands[0], *deal.hands[1], *cards_in(deal.table))]
    view = position("2H 5S", "AS 4D 7S 2D", rules="christiansen", others=["6D J20"], won=[rest, []]).view(0)
    found = grade(view, Move("2H"))
    assert (found.cause, first_known(["en"]).reason(found.words.figures)) == (
        "last_capture",
        "If ♥2 takes ♦2 instead, this side makes the last take of the deal, and so wins Joker 20, "
        "with best play. After ♥2 is laid down, that does not happen.",
    )
