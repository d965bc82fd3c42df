"""The steps of an evening in which devices work on a database of their own, and now and then reach the server.

No message carries another player's things or a hidden card, and all that was entered reaches the player's devices.
"""

from dataclasses import dataclass, field

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.app.evening.devices import WithDevices
from tests.app.evening.people import Player, any_one, pick
from tests.app.harness import outcome
from tests.pocket.owners import packed
from tests.syncing.devices import Tablet
from zwicker.app.catalogue import OPERATIONS
from zwicker.app.syncing.messages import Answer, read_message
from zwicker.store.backup_file import read_backup


@dataclass
class Copy:
    """A device's database for one of its players."""

    tablet: Tablet
    unsent: Player = field(default_factory=lambda: Player(""))


class Evening(WithDevices):
    def __init__(self):
        super().__init__()
        self.copies = {}  # by device and player
        self.entered = 0

    def close(self):
        for copy in self.copies.values():
            copy.tablet.device.close()
        super().close()

    def finish(self):
        for phone, player in [*self.copies] * 2:
            self.exchange(phone, player)
        super().finish()

    def exchange(self, phone, player, is_answer_lost=False):
        self.switch(phone, player)
        copy = self.copies[phone, player]
        has_more = True
        while has_more:
            answer = copy.tablet.ask()
            player.take_over(copy.unsent)
            copy.unsent = Player("")
            self.check_text(answer.partition(b"\n")[0].decode(), player)
            for part in read_message(Answer, answer)[1].values():
                self.check_copy(read_backup(part), player)
            if is_answer_lost:
                return
            has_more = copy.tablet.take(answer)["more"]
        self.check_sheets(phone)
        self.check_tablet(copy.tablet, player)

    def check_tablet(self, tablet, player):
        sheets = {it["id"] for it in tablet.data("sheets")["sheets"]}
        deals = {(it, line["key"]) for it in sheets for line in tablet.do("read_sheet", sheet=it)["deals"]}
        assert (sheets, deals) == (player.sheets, player.deals)
        others = {match for it in self.players if it is not player for match in it.matches}
        assert player.matches <= set(tablet.matches()) and not others & set(tablet.matches())
        assert "answer" not in tablet.outcome("look", b"{}", self.table.id), "A device holds the server's table."

    def send_first(self, phone):
        if (phone, phone.players[0]) in self.copies:
            self.exchange(phone, phone.players[0])

    def join(self, gone, player):
        """The database on another device of the player who goes is loaded as a backup, once that has the card."""
        super().join(gone, player)
        for copy in (copy for (_, owner), copy in self.copies.items() if owner is gone):
            if copy.tablet.device.has_unsent():
                caller = self.host.device().caller().as_player(player.secret)
                OPERATIONS["restore_backup"].perform(caller, "", packed(copy.tablet.image))
                player.take_over(copy.unsent)

    def settle(self):
        """A database whose player has left the device can neither fetch nor send, as whoever plays there now."""
        super().settle()
        for phone, player in [*self.copies]:
            if player not in phone.players:
                tablet = self.copies.pop((phone, player)).tablet
                # A player without a card has only this device, whose cookie goes on. Its page drops the database.
                is_begun_anew = phone.players[0].secret == player.secret
                assert is_begun_anew or outcome(tablet.ask) in ("other_player", "no_device")
                tablet.device.close()

    @rule(who=any_one, has_second_device=st.booleans())
    def fetch_the_offline_edition(self, who, has_second_device):
        player = pick([*(it.player for it in self.people.values()), *self.players], who)
        phone = self.sign_in_anew(player) if has_second_device else self.phone_of(player)
        if (phone, player) not in self.copies:
            self.copies[phone, player] = Copy(Tablet(phone.device))
            self.exchange(phone, player)

    @precondition(lambda self: self.copies)
    @rule(which=any_one, sheet=any_one, what=st.sampled_from(["sheet", "deal", "deal", "match"]))
    def work_without_signal(self, which, sheet, what):
        copy = pick(self.copies.values(), which)
        tablet, unsent = copy.tablet, copy.unsent
        sheet = pick((it["id"] for it in tablet.data("sheets")["sheets"]), sheet)
        if what == "match":
            unsent.matches.add(tablet.begin_match())
        elif what == "sheet" or not sheet:
            unsent.sheets.add(tablet.begin_sheet())
        else:
            self.entered += 1
            tablet.enter(sheet, str(self.entered), 20, 10)
            unsent.deals.add((sheet, str(self.entered)))

    @precondition(lambda self: self.copies)
    @rule(which=any_one, who=any_one, what=st.sampled_from(["sheet", "deal", "match"]))
    def be_joined_elsewhere_while_without_signal(self, which, who, what):
        """These steps seldom follow each other by chance."""
        player = pick(self.copies, which)[1]
        self.work_without_signal(which, 0, what)
        self.enter_a_card(self.phones.index(self.sign_in_anew(player)), who, True)

    @precondition(lambda self: self.copies)
    @rule(which=any_one, is_answer_lost=st.sampled_from([False, False, True]))
    def reach_the_server(self, which, is_answer_lost):
        self.exchange(*pick(self.copies, which), is_answer_lost)
