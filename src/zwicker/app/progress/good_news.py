"""What My progress opens with: what is getting better, and otherwise what has lately gone well."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypedDict

from zwicker.app.progress.summaries import DealSummary
from zwicker.app.progress.trends import Gain, Share, Topic
from zwicker.game.errors import N_
from zwicker.text.language import Language

_SHOWN = 3
_LATELY = 10  # deals
_RUN = 3  # deals won in a row
_TITLES: dict[Topic, str] = {
    "moves": N_("You find better moves"),
    "wins": N_("You win more often"),
    "points": N_("You bring home more points"),
    "zwicks": N_("You make more Zwicks"),
    "guard": N_("You leave fewer Zwicks"),
    "builds": N_("More of your builds come home"),
}


class Bar(TypedDict):
    figure: str
    length: float  # at most 1


class Praise(TypedDict):
    topic: Topic
    title: str
    text: str
    bars: list[Bar]  # before and now, if there are figures to compare


class GoodNews(TypedDict):
    better: list[Praise]
    well: list[Praise]  # to fill up; together they are never empty after a deal


def good_news(gains: Sequence[Gain], deals: Sequence[DealSummary], played: int, _: Language) -> GoodNews:
    """The deals are the latest, in the order in which they were played."""
    better = [_gain(it, _) for it in sorted(gains, key=lambda it: -it.clarity)[:_SHOWN]]
    told = {it["topic"] for it in better}
    well = [it for it in _strengths(deals[-_LATELY:], _) if it["topic"] not in told][: _SHOWN - len(better)]
    if played and not better and not well:
        text = _.ngettext(
            "You have played a deal to its end. The regulars keep your chair free.",
            "You have played {n} deals. The regulars keep your chair free.",
            played,
        )
        well = [_praise("moves", _("You have a seat at the table"), text)]
    return {"better": better, "well": well}


def _gain(gain: Gain, _: Language) -> Praise:
    title = _(_TITLES[gain.topic])
    if gain.topic == "moves":
        text = _("You have played your last {n} deals clearly better than the {n} before, luck aside.", n=gain.deals)
        return _praise(gain.topic, title, text)
    text = _("{n} deals, and the {n} before", n=gain.deals)
    shares = [Share(abs(amount), chances) for amount, chances in (gain.before, gain.now)]
    whole = 1 if gain.topic in ("wins", "builds") else max(it.amount / it.chances for it in shares)
    bars = [Bar(figure=_figure(gain.topic, it, _), length=round(it.amount / it.chances / whole, 2)) for it in shares]
    return {**_praise(gain.topic, title, text), "bars": bars}


def _figure(topic: Topic, share: Share, _: Language) -> str:
    amount, chances = map(round, share)
    if topic == "points":
        return _("{points} a deal", points=round(amount / chances))
    if topic in ("zwicks", "guard"):
        return _.ngettext("{n} Zwick", "{n} Zwicks", amount)
    return _("{won} of {played}", won=amount, played=chances)


def _strengths(deals: Sequence[DealSummary], _: Language) -> Iterator[Praise]:
    """Plain facts, the proudest first. They promise nothing, so they need no test against chance."""
    won, run = sum(deal["won"] for deal in deals), len(list(takewhile(lambda deal: deal["won"], reversed(deals))))
    if run >= _RUN:
        yield _praise("wins", _("You are on a winning run"), _("You have won your last {n} deals.", n=run))
    elif won and 2 * won >= len(deals):
        text = _.ngettext(
            "You have won your first deal.", "You have won {won} of your last {n} deals.", len(deals), won=won
        )
        yield _praise("wins", _("You hold your own"), text)
    if zwicks := sum(deal["zwicks"] for deal in deals):
        text = _.ngettext(
            "You have lately cleared the table once.", "You have lately cleared the table {n} times.", zwicks
        )
        yield _praise("zwicks", _("Zwick!"), text)
    counts = [deal["counts"] for deal in deals if "counts" in deal]
    home, builds = sum(it["builds_home"] for it in counts), sum(it["builds"] for it in counts)
    if home > 1 and 2 * home > builds:
        text = _("Your side took {home} of your last {builds} builds.", home=home, builds=builds)
        yield _praise("builds", _("Your builds come home"), text)
    safe = sum(not it["zwicks_left"] for it in counts)
    if 2 * safe > len(counts):
        text = _.ngettext(
            "You left no Zwick in your last deal.",
            "You left no Zwick in {safe} of your last {n} deals.",
            len(counts),
            safe=safe,
        )
        yield _praise("guard", _("You mind what you leave"), text)
    if best := max((it["points"] for it in counts), default=0):
        text = _.ngettext("It brought you {n} point.", "It brought you {n} points.", best)
        yield _praise("points", _("Your best deal lately"), text)


def _praise(topic: Topic, title: str, text: str) -> Praise:
    return {"topic": topic, "title": title, "text": text, "bars": []}
