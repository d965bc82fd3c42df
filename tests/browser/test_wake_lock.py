"""The screen stays lit while a match is played."""

from playwright.sync_api import expect

from tests.browser.tables import sit, sit_at_the_score

COUNT_LOCKS = """{
    let held = 0;
    const count = (change) => { document.documentElement.dataset.locks = held += change };
    navigator.wakeLock.request = async () => (count(1), { release: async () => count(-1) });
}"""


def expect_locks(player, count):
    expect(player.page.locator("html")).to_have_attribute("data-locks", str(count))


def test_the_screen_stays_lit_until_the_table_is_forgotten(visit):
    player = visit()
    player.tab.add_init_script(COUNT_LOCKS)
    player.tab.clock.install()
    expect_locks(sit(player), 1)
    player.page.clock.fast_forward("11:00")
    expect_locks(player, 0)
    player.select("3C")
    expect_locks(player, 1)


def test_the_screen_may_dim_after_the_match(visit):
    player = visit()
    player.tab.add_init_script(COUNT_LOCKS)
    expect_locks(sit_at_the_score(player, 1), 0)
