"""A half-entered deal belongs to one deal and one set of sides."""

import pytest
from playwright.sync_api import expect

from tests.app.club import tally
from tests.browser.test_sheets import begin, write_down


class Slip:
    """A phone at an evening's only table."""

    def __init__(self, phone, *names):
        self.phone = phone
        self.which = {"evening": phone.call("begin_evening", name="Preiszwickern", day="2027-01-15")["id"]}
        self.do("add_names", text="\n".join(names))
        self.key = self.do("draw_rounds", round=1, draws=0)["tables"][0][0]["key"]
        phone.open(f"/slips/{self.which['evening']}/{self.key}")

    def do(self, name, **fields):
        return self.phone.call(name, **self.which, **fields)

    def type(self, *points):
        for field, text in zip(self.phone.page.locator("dialog label.count input").all(), points, strict=True):
            field.fill(str(text))

    def add_zwick(self):
        self.phone.page.get_by_role("button", name="one more").last.click()


@pytest.fixture
def phone(visit):
    player = visit()
    yield player
    player.errors[:] = [error for error in player.errors if "Failed to load resource" not in error]


@pytest.mark.parametrize("is_waiting", [False, True])
def test_a_table_that_grows_from_three_to_four_takes_deals(phone, is_waiting):
    slip = Slip(phone, "Anna", "Bernd", "Carl")
    phone.page.route("**/send_deal", lambda route: route.abort())
    phone.button("Enter deal 1").click()
    slip.type(10, 10, 10)
    slip.add_zwick()
    phone.button("Write it down" if is_waiting else "Cancel").click()
    expect(phone.page.locator("dialog")).to_have_count(0)
    dirk = slip.do("add_names", text="Dirk")["desk"]["entries"][-1]["id"]
    slip.do("reseat_player", round=1, player=dirk, to="table", table=slip.key)
    expect(phone.page.locator("#ledger")).to_contain_text("Dirk")
    phone.page.unroute("**/send_deal")
    phone.button("Change" if is_waiting else "Enter deal 1").click()
    slip.type(18, 12)
    write_down(phone, 18, 12)


def test_a_refused_deals_zwick_is_not_sent_with_the_next(phone):
    slip = Slip(phone, "Anna", "Bernd", "Carl", "Dirk")
    phone.button("Enter deal 1").click()
    slip.type(18, 12)
    slip.add_zwick()
    slip.do("send_deal", table=slip.key, key="other phone", number=1, tally=tally(18, 12))
    phone.button("Write it down").click()
    expect(phone.page.locator("dialog .problem")).to_contain_text("on the sheet already")
    phone.button("Cancel").click()
    phone.button("Enter deal 2").click()
    slip.type(20, 10)
    write_down(phone, 38, 22)


def test_a_sheets_draft_outlasts_a_new_name_but_not_its_deal(phone):
    page = begin(phone, "Anna", "Bernd")
    sheet = page.url.rpartition("/")[2]
    phone.button("Zwicks: Anna, one more").click()
    phone.call("change_heading", sheet=sheet, names=["Anne", "Bernd"])
    page.reload()
    phone.button("Enter deal 1").click()
    expect(page.get_by_label("Zwicks: Anne", exact=True)).to_have_value("1")
    phone.button("Cancel").click()
    phone.call("enter_deal", sheet=sheet, key="other tab", tally=tally(18, 12))
    phone.button("Enter deal 2").click()
    page.get_by_label("Card points: Anne").fill("20")
    write_down(phone, 38, 22)
