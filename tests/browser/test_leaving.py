"""Somebody leaves a device or a table, or comes back to it: what is then face up, and whose name is shown."""

from playwright.sync_api import expect

from tests.browser.friends import (
    HANDS,
    all_but_the_last_move,
    ask_for_seat,
    from_menu,
    holds,
    messages,
    notice,
    prompt,
    seat,
    second_tab,
)
from tests.browser.players import MY_TURN
from tests.browser.test_seats import NOTE_HANDS


def note_hands(player):
    player.page.add_init_script(NOTE_HANDS)
    player.page.evaluate(NOTE_HANDS)


def code_of(player, table, number):
    seats = player.context.request.post(f"/api/operations/own_seats?table={table}").json()
    return next(it["code"] for it in seats if it["seat"] == number)


def type_code(player, name, code):
    player.button(name).click()
    player.page.get_by_label("Your personal code").fill(code)
    player.button("Play on here").click()


def move_by_code(old, new, table, number):
    body = {"seat": number, "code": code_of(old, table, number)}
    assert new.context.request.post(f"/api/operations/use_personal_code?table={table}", data=body).ok


def test_who_stays_at_a_tablet_between_two_matches_is_asked_before_their_hand_shows(visit):
    tablet, phone = visit(), visit()
    table = seat(tablet, tablet, moves=all_but_the_last_move(2))
    tablet.button("Show my cards").click()
    tablet.play_until_a_score()
    move_by_code(tablet, phone, table, 1)
    expect(tablet.page.locator("#notice")).to_have_text("Hinnerk plays on another device now.")
    note_hands(tablet)
    tablet.button("Rematch").click()
    expect(prompt(tablet)).to_have_text("Pass the device to Gesche.")
    assert tablet.page.evaluate("seen") == []
    tablet.button("Show my cards").click()
    expect(tablet.page.locator(".held")).to_have_count(4)


def test_who_comes_back_to_a_tablet_by_code_is_asked_before_any_hand_shows(visit):
    tablet, phone = visit(), visit()
    table = seat(tablet, tablet)
    move_by_code(tablet, phone, table, 0)
    expect(prompt(tablet)).to_have_text("Pass the device to Hinnerk.")
    tablet.button("Show my cards").click()
    holds(tablet, HANDS[1])
    twin = second_tab(tablet)
    holds(twin, HANDS[1])
    for tab in (tablet, twin):
        note_hands(tab)
    from_menu(tablet, "#open-further-seat")
    type_code(tablet, "Gesche", code_of(phone, table, 0))
    for tab in (tablet, twin):
        expect(prompt(tab)).to_have_text("Pass the device to Gesche.")
        assert (tab.hand(), tab.page.evaluate("seen")) == ([], [])
    tablet.button("Show my cards").click()
    holds(tablet, HANDS[0])
    holds(twin, "")


def test_a_seat_that_was_won_by_a_vote_goes_to_a_bot_and_its_former_holder_can_still_take_it(visit):
    old, new, stays = visit(), visit(), visit()
    table = seat(stays, old)
    old.call("save_preferences", name="Hinni")
    old.page.goto("/")
    expect(stays.page.locator("[data-away]")).to_have_count(1)
    new.open(f"/t/{table}")
    ask_for_seat(new, "Hinnerk")
    stays.button("Allow").click()
    expect(new.page.locator("#foreign-hand")).to_contain_text("A bot finishes this hand")
    new.call("forget_device")
    expect(stays.page.locator("#table")).not_to_contain_text("Hinnerk")
    stays.page.locator(MY_TURN).wait_for()

    old.open(f"/t/{table}")
    expect(messages(old)).to_contain_text("A bot has your seat now.")
    old.button("Take my seat back").click()
    holds(old, HANDS[1])
    expect(stays.page.locator('[data-seat="1"]')).to_contain_text("Hinni")


def test_the_table_is_told_who_has_left_for_good(visit):
    stays, goes = visit(), visit()
    table = seat(stays, goes)
    goes.page.goto("about:blank")
    goes.call("remove_table", table=table)
    expect(notice(stays)).to_contain_text("Hinnerk has left for good. The bot ")
