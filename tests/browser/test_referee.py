"""The referee on a phone."""

from playwright.sync_api import expect


def pick(player, opener, *cards):
    player.page.locator(opener).click()
    for card in cards:
        player.page.locator(f'[data-pick="{card}"]').click()


def test_a_dispute_is_entered_judged_and_kept_across_rule_sets(visit):
    player = visit()
    page, verdict = player.page, player.page.locator("#verdict")
    page.goto("/referee")
    pick(player, "#pick-hand", "3C", "KH")
    player.button("Ready").click()
    pick(player, "#pick-table", "5D", "4D")
    expect(page.locator('[data-pick="KH"]')).to_be_disabled()
    player.button("Ready").click()
    pick(player, "#pick-build", "4D", "5S")
    page.get_by_label("Announced value").select_option("9")
    player.button("Ready").click()
    expect(page.locator('[data-move="KH takes 4D 5D"]')).to_contain_text("Take 5 + 9 Zwick!")

    page.locator('[data-held="3C"]').click()
    page.locator('[data-pile="4D"]').click()
    player.button("Build a value").click()
    player.button("6").click()
    expect(verdict).to_contain_text("you must hold another card that counts 6")
    assert not player.spills()
    verdict.get_by_role("link", name="French rules").click()
    expect(verdict).to_contain_text("Yes, that is allowed.")
    page.get_by_role("combobox", name="Rules").select_option("jensen")
    expect(verdict).to_contain_text("No, that is not allowed.")
    expect(page.locator('[data-pile="4D"]')).to_contain_text("Opponent")

    player.button("Clear all").click()
    page.reload()
    expect(page.locator("#allowed")).to_be_hidden()
    player.button("Undo").click()
    expect(page.locator("[data-held], [data-pile]")).to_have_count(4)


def test_a_joker_from_another_pack_can_be_taken_away(visit):
    player = visit()
    player.page.goto("/referee?rules=huelsemann&hand=3C&table=J15+9H")
    expect(player.page.locator("#problem")).to_contain_text("Joker 15 is not in this pack.")
    pick(player, "#pick-table", "J15")
    expect(player.page.locator("[data-move]")).to_have_count(2)
