"""Proves the coach: `uv run python benchmarks/coach.py [reasons] [causes] [hints] [claims] [voice] [grades]`.

Without a name, it runs all six parts. It fails if a figure misses its mark.
"""

import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from planted import ENDING_KINDS, PLANTERS, dealt_endings, planted

from zwicker import Deal, Match, Move, Rules, View, bot
from zwicker.bots.greedy import greediest_moves
from zwicker.bots.kernel.search import Search
from zwicker.bots.searching import SearchingBot, all_cores
from zwicker.coach.hints import hint
from zwicker.coach.review import Grade, grade, moments
from zwicker.coach.weighing import Scales
from zwicker.files.records import read_records, write_record
from zwicker.game.cards import cards_in, is_joker
from zwicker.game.errors import Reason
from zwicker.game.rules import PRESETS
from zwicker.game.turn import Turn
from zwicker.text.language import LANGUAGES, first_known
from zwicker.text.names import FRENCH_LITERAL

DEALS = 20
BLUNDERS = 100
SEED = 5000
REASONS_SEED = 120_000  # The explanations were not tuned on the seeds that these parts use.
PLANTED = 30  # flagged mistakes of each kind
HINTED_DEALS = 9
CLAIMS_SEED = 130_000
CLAIMS_DEALS = 21
MOST_CHECKED = 6  # moves of one claim
CHECKING_WORLDS = 2000
RULE_SETS = [*map(Rules.preset, PRESETS), Rules.from_mapping(FRENCH_LITERAL)]
# Under the French rules good players pile everything up for the last capture, which outweighs any planted cause.
PLANTED_IN = [Rules.preset(name) for name in PRESETS if name != "french"]
# With a joker still out, a table that is worth taking for its cards alone nearly always offers it a capture too.
NO_BIG_CARDS = Rules.from_mapping({"jokers": {}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 2}})
JOKER_PRESETS = ("jensen", "big-ten", "grossenwiehe", "christiansen")
NO_REASONS = ("only_move", "alike", "as_good", "nearly_as_good", "close_call", "hunch", "no_cause")
VOICE_SEED = 150_000
VOICE_DEALS = 21
VOICE_EVERY = 3  # moves
MOST_WORDS = 25
Moment = tuple[View, Move]


def moments_of(level: str, number: int) -> list[Moment]:
    """The moves of seat 0, which has the level; club plays the other seats."""
    deal, made = Deal.new(Rules.preset("jensen"), seed=SEED + number, dealer=number % 4), []
    player = SearchingBot(level, number, cores=1) if level in ("strong", "master") else bot(level, number)
    while deal.turn is not None:
        view = deal.view(deal.turn)
        move = (player if deal.turn == 0 else bot("club", number)).choose(view)
        if deal.turn == 0:
            made.append((view, move))
        deal = deal.play(move)
    return made


def club_views() -> Iterator[View]:
    for seed in range(SEED, 10 * SEED):
        deal = Deal.new(Rules.preset("jensen"), seed=seed)
        while deal.turn is not None:
            yield (view := deal.view(deal.turn))
            deal = deal.play(bot("club", seed).choose(view))


def planted_blunders() -> Iterator[Moment]:
    """Passing up a joker on the table, by laying down the very card that would have taken it."""
    for view in club_views():
        turn = Turn.of(view)
        capture = greediest_moves(turn)[0]
        if any(map(is_joker, cards_in(turn.judge(capture)[0].taken))) and turn.may_trail(capture.card):
            yield view, Move(capture.card)


def mixed_deal(number: int, levels: tuple[str, ...], rule_sets: list[Rules]) -> list[Moment]:
    """A deal in which the rule sets, the numbers of players and these levels take turns."""
    deal, made = Deal.new(rule_sets[number % len(rule_sets)], 2 + number // len(rule_sets) % 3, seed=number), []
    while deal.turn is not None:
        view = deal.view(deal.turn)
        made.append((view, bot(levels[(number + deal.turn) % len(levels)], number).choose(view)))
        deal = deal.play(made[-1][1])
    return made


def planted_mistakes(kinds: list[str], number: int) -> Iterator[tuple[str, View, Move]]:
    """At most one mistake of each kind, from the positions that suit it."""
    if endings := [kind for kind in kinds if kind in ENDING_KINDS]:
        yield from planted(dealt_endings(PLANTED_IN[number % len(PLANTED_IN)], number), endings)
    if "most_cards" in kinds:
        yield from planted([view for view, _ in mixed_deal(number, ("greedy",), [NO_BIG_CARDS])], ["most_cards"])
    if "chance_missed" in kinds:  # It needs a partner who builds.
        deal = mixed_deal(3 * number + 2, ("club",), [Rules.preset(JOKER_PRESETS[number % len(JOKER_PRESETS)])])
        yield from planted([view for view, _ in deal], ["chance_missed"])
    if others := [kind for kind in kinds if kind not in (*ENDING_KINDS, "most_cards", "chance_missed")]:
        yield from planted([view for view, _ in mixed_deal(number, ("greedy",), PLANTED_IN)], others)


def named_causes(seed: int, wanted: int) -> Iterator[tuple[str, list[Grade]]]:
    """Each kind of mistake, with the grades of so many planted ones that the review flags."""
    found: dict[str, list[Grade]] = {kind: [] for kind in PLANTERS}
    for number in range(seed, seed + 200 * wanted):
        for kind, view, move in planted_mistakes(list(found), number):
            if (result := grade(view, move)).verdict != "good":
                found[kind].append(result)
            if len(found[kind]) == wanted:
                yield kind, found.pop(kind)
        if not found:
            return
    raise SystemExit(f"Too few mistakes could be planted of these kinds: {list(found)}")


def reasons_hold() -> bool:
    """Whether flagged moves get a reason."""
    flagged, by_rules = [], Counter[tuple[str, bool]]()
    for number in range(REASONS_SEED - 3 * len(RULE_SETS), REASONS_SEED):
        for view, move in mixed_deal(number, ("greedy", "club", "random"), RULE_SETS):
            if (result := grade(view, move)).verdict != "good":
                flagged.append(result)
                by_rules[view.rules.name, result.why is not None] += 1
    for name in (rules.name for rules in RULE_SETS):
        print(f"{name:14} {by_rules[name, True]} flagged moves with a reason, {by_rules[name, False]} without")
    explained = statistics.fmean(each.why is not None for each in flagged)
    print(f"{explained:.1%} of {len(flagged)} flagged moves get a reason")
    return explained >= 0.9


def causes_hold() -> bool:
    """Whether the reason names a planted cause."""
    right = 0
    for kind, found in named_causes(REASONS_SEED + 100, PLANTED):
        named = Counter[str | None](each.cause for each in found)
        right += (times := named.pop(kind.removesuffix("_in_ending"), 0))
        print(f"{kind:23} named in {times} of {len(found)}; otherwise {dict(named)}")
    share = right / (PLANTED * len(PLANTERS))
    print(f"the planted cause is named in {share:.1%}")
    return share >= 0.85


def hints_hold() -> bool:
    """Whether the review of its record finds no fault with a match that was played wholly by hints."""
    said, faulted = Counter[str](), 0
    for number in range(HINTED_DEALS):
        match = Match.new(RULE_SETS[number % len(RULE_SETS)], 2 + number % 3, deals=1, seed=REASONS_SEED + number)
        while not match.is_over:
            move, (saying, _) = hint(match.view(match.turn))
            said[saying.code if saying.code in NO_REASONS else "a reason"] += 1
            match = match.play(move)
        (record,) = read_records(write_record(match, [""] * match.players))
        faulted += sum(grade(*moment).loss > 0 for moment in moments(record.match, 0))
    print(f"{faulted} of {said.total()} hinted moves give up points in the review; the hints said {dict(said)}")
    return not faulted


def called_as_good(view: View, hinted: Move, reason: Reason) -> list[Move]:
    """The moves that a hint's sentences call about as good as its own."""
    if reason.code == "alike":
        return list(islice((move for move in view.legal_moves() if move != hinted), MOST_CHECKED))
    return Scales(view).tempting(hinted)[:1] if reason.code == "as_good" else []


def largest_loss(view: View, hinted: Move, others: list[Move]) -> float:
    """In points of a Jensen deal, and in worlds that neither the hint nor the review has seen."""
    search = Search(view, random.Random(CLAIMS_SEED), cores=1)
    weights, results = search.by_policy([hinted, *others], CHECKING_WORLDS)
    own, *theirs = (statistics.fmean(leads, weights) for leads in results)
    return (own - min(theirs)) * search.unit


def claims_hold() -> bool:
    """Whether the moves that a hint calls about as good are so: in the review, and in new playouts."""
    counts = {"two or three legal moves": Counter[str](), "more legal moves": Counter[str]()}
    few, many = counts.values()
    for number in range(CLAIMS_SEED, CLAIMS_SEED + CLAIMS_DEALS):
        for ply, (view, _) in enumerate(mixed_deal(number, ("level3", "club"), RULE_SETS)):
            legal = len(list(islice(view.legal_moves(), 4)))
            if legal == 1 or (legal > 3 and (number + ply) % 5):  # Turns with more moves are common, and slow.
                continue
            count = few if legal <= 3 else many
            began = time.process_time()
            move, (reason, _) = hint(view, cores=1)
            count.update(hints=1, ms=round(1000 * (time.process_time() - began)))
            if others := called_as_good(view, move, reason):
                flagged = [grade(view, other).verdict != "good" for other in others]
                count.update(claims=1, some=any(flagged), all=all(flagged), new=largest_loss(view, move, others) >= 1)
    for name, count in counts.items():
        print(
            f"{name}: {count['hints']} hints of {count['ms'] / count['hints']:.0f} ms; {count['claims']} call moves"
            f" about as good; the review flags one of those moves in {count['some']}, and all in {count['all']};"
            f" one loses a point in new playouts in {count['new']}"
        )
    return not few["some"] and not many["some"]


def voice_holds() -> bool:
    """Whether reasons are short, and whether a hint has one where the review would flag some other move."""
    reasons, needed = [], Counter[str]()
    for number in range(VOICE_SEED, VOICE_SEED + VOICE_DEALS):
        for view, _ in mixed_deal(number, ("level3", "club"), RULE_SETS)[number % VOICE_EVERY :: VOICE_EVERY]:
            move, (saying, _figures) = hint(view, cores=1)
            if saying.code not in NO_REASONS:
                reasons.append(saying)
            grades = (grade(view, other) for other in reversed(Scales(view).tempting(move)))
            if flagged := next((each for each in grades if each.verdict != "good"), None):
                needed[saying.code if saying.code in NO_REASONS else "a reason"] += 1
                reasons += [flagged.why] if flagged.why else []
    share = needed["a reason"] / needed.total()
    print(f"{share:.1%} of {needed.total()} hints have a reason where another move would be flagged: {dict(needed)}")
    short = {
        code: statistics.fmean(len(first_known([code]).reason(each).split()) <= MOST_WORDS for each in reasons)
        for code in LANGUAGES
    }
    print(
        f"Of {len(reasons)} reasons, at most {MOST_WORDS} words:",
        ", ".join(f"{code} {it:.1%}" for code, it in short.items()),
    )
    return share >= 0.85 and min(short.values()) >= 0.9


def grades_hold() -> bool:
    """Whether better players give up less, blunders are caught, and a review is quick."""
    pool = ThreadPoolExecutor(all_cores())

    def graded(made: list[Moment]) -> list[Grade]:
        return list(pool.map(lambda moment: grade(*moment), made))

    losses, flagged = {}, {}
    for level in ("random", "greedy", "strong", "master"):
        deals = [graded(made) for made in pool.map(moments_of, [level] * DEALS, range(DEALS))]
        sums = [sum(each.loss for each in grades) for grades in deals]
        losses[level] = statistics.fmean(sums)
        flagged[level] = statistics.fmean(each.verdict != "good" for grades in deals for each in grades)
        margin = 2.09 * statistics.stdev(sums) / DEALS**0.5
        print(
            f"{level:7} gives up {losses[level]:5.2f} ± {margin:.2f} a deal; {flagged[level]:5.1%} of its moves flagged"
        )

    blunders = [moment for moment, _ in zip(planted_blunders(), range(BLUNDERS), strict=False)]
    caught = sum(each.verdict != "good" for each in graded(blunders))
    print(f"{caught} of {BLUNDERS} planted blunders flagged")

    views = [view for view, _ in zip(club_views(), range(52), strict=False)]
    began, processor = time.perf_counter(), time.process_time()
    graded([(view, bot("random", 1).choose(view)) for view in views])
    seconds = time.perf_counter() - began
    processor = time.process_time() - processor
    print(f"a whole deal takes {seconds:.1f} s on {all_cores()} cores, {processor:.1f} s of processor time")
    ranked = losses["random"] > losses["greedy"] > losses["strong"]
    return ranked and caught >= 0.9 * BLUNDERS and flagged["master"] < 0.03 and seconds <= 10


PARTS = {
    "reasons": reasons_hold,
    "causes": causes_hold,
    "hints": hints_hold,
    "claims": claims_hold,
    "voice": voice_holds,
    "grades": grades_hold,
}


def main(names: list[str]) -> int:
    if not set(names) <= set(PARTS):
        raise SystemExit(f"The parts are: {', '.join(PARTS)}")
    missed = [name for name in names or PARTS if not PARTS[name]()]
    if missed:
        print(f"Marks missed in: {', '.join(missed)}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
