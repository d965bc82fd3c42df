"""Puts a match into words. A deal in play is described from the person's view alone."""

from collections.abc import Iterator, Sequence

from zwicker.files.saved_match import PLAYER, SavedMatch
from zwicker.game.cards import Pile, cards_in
from zwicker.game.deal import Deal, View, itemised_scores, leftovers_side
from zwicker.game.knowledge import Standing
from zwicker.game.moves import Play, piles_under
from zwicker.game.names import isolated
from zwicker.text.language import Language
from zwicker.text.moves import leftovers_templates, move_templates, told_as
from zwicker.text.names import level_titles, rules_title


class Narrator:
    """Writes the lines that the terminal prints, in one language and with one match's names."""

    def __init__(self, saved: SavedMatch, _: Language) -> None:
        self._language = _
        self._seating = saved.seating
        self._in_pairs = saved.has_partner
        self._names = [_("You"), *saved.names[1:]]
        self._sides = [_("Us"), _("Them")] if self._in_pairs else self._names

    def introduction(self, saved: SavedMatch) -> Iterator[str]:
        """The lines that name the rules, the partner and the opponents."""
        _ = self._language
        levels = level_titles(_)
        bots = {seat: f"{name} ({levels[saved.level(seat)]})" for seat, name in enumerate(saved.names) if name}
        yield isolated(rules_title(saved.match.rules, _))
        if (partner := self._seating.partner_of(PLAYER)) is not None:
            yield _("Partner") + f": {bots.pop(partner)}"
        yield _("Opponents") + f": {_.listed(list(bots.values()))}"

    def heading(self, view: View) -> str:
        _ = self._language
        assert view.standing is not None
        stage = _("Stage {stage} of {stages}", stage=view.stage, stages=view.stages)
        return f"{self._deal_title(view.standing)} | {stage} | " + _("Dealer") + f": {self._names[view.dealer]}"

    def table(self, view: View) -> str:
        _ = self._language
        return _("Table") + f": {'  '.join(map(self._pile, view.table)) or '-'}"

    def hand(self, view: View) -> str:
        _ = self._language
        return _("Your hand") + f": {'  '.join(map(_.card, view.hand))}"

    def move(self, play: Play, before: Sequence[Pile]) -> str:
        """`before` is the table on which the move was made."""
        _ = self._language
        move = play.move
        piles = _.listed([self._pile(pile) for pile in piles_under(before, move)]) if move.piles else ""
        template = move_templates(_)[told_as(play)]["own" if play.seat == PLAYER else "other"]
        return template.format(name=self._names[play.seat], card=_.card(move.card), piles=piles, value=move.value)

    def leftovers(self, deal: Deal) -> str:
        _ = self._language
        side = leftovers_side(deal)
        ours, theirs = ("us", "them") if self._in_pairs else ("you", "named")
        told = leftovers_templates(_)[theirs if side else ours].format(name=self._names[side])
        return f"{told} ({' '.join(map(_.card, cards_in(deal.leftovers)))})"

    def score(self, deal: Deal) -> Iterator[str]:
        _ = self._language
        for name, side in zip(self._sides, itemised_scores(deal), strict=True):
            scoring = ", ".join(f"{_.card(card)} ({deal.rules.card_points[card]})" for card in side.scoring_cards)
            cards = _.ngettext("{n} card", "{n} cards", side.cards)
            items = [
                (side.card_points, scoring or _("No scoring cards")),
                (side.most_cards_points, _("{count}: the most", count=cards) if side.most_cards_points else cards),
                (side.zwick_points, _.ngettext("{n} Zwick", "{n} Zwicks", side.zwicks)),
            ]
            if deal.rules.per_capture:
                items.append((side.capture_points, _.ngettext("{n} capture", "{n} captures", side.captures)))
            yield f"{name}: " + _.ngettext("{n} point", "{n} points", side.total)
            yield from (f"{points:>5}  {what}" for points, what in items)

    def totals(self, totals: tuple[int, ...]) -> str:
        _ = self._language
        return _("Total") + ": " + ", ".join(f"{name} {total}" for name, total in zip(self._sides, totals, strict=True))

    def result(self, winner: int | None) -> str:
        _ = self._language
        if winner is None:
            return _("The match is drawn.")
        if winner == PLAYER:
            return _("You and your partner win!") if self._in_pairs else _("You win!")
        if self._in_pairs:
            first, second = self._seating.seats_of(winner)
            return _("{name} and {partner} win", name=self._names[first], partner=self._names[second])
        return _("{name} wins", name=self._names[winner])

    def _deal_title(self, standing: Standing) -> str:
        _ = self._language
        if standing.deals is None:
            return _("Deal {deal}, to {target}", deal=standing.deal, target=standing.target)
        if standing.deal > standing.deals:
            return _("Deciding deal")
        return _("Deal {deal} of {deals}", deal=standing.deal, deals=standing.deals)

    def _pile(self, pile: Pile) -> str:
        cards = "+".join(map(self._language.card, pile.cards))
        if not pile.is_build:
            return cards
        return f"[{cards}={pile.value}{'' if pile.owner is None else ' ' + self._names[pile.owner]}]"
