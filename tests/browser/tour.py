"""Walks that pass every page and its dialogs. Each stops, with a name, wherever there is something to see."""

import re
from datetime import date

from playwright.sync_api import expect

from tests.browser.days import add_try
from tests.browser.friends import ask_for_seat, chair, give_name, lay_down, open_lobby, seat
from tests.browser.inn import play_rounds
from tests.browser.players import MY_TURN, Player
from tests.puzzles import first_on, wrong_move
from tests.servers import stacked_deck, store_table, sum_up
from zwicker import Deal, Rules, bot

JENSEN = Rules.preset("jensen")
SEATS = ["open", "greedy", "greedy", "greedy"]
DECK = stacked_deck(["10H 3C 6D 7S", "9C 4H 7D 8S", "2D 3D 4D 7H", "2H 3H 5H 10C"], "10D 9S 8H")


def finished_table(server):
    """Seat 0 plays at random, so that there is something to find."""
    deal = Deal.new(JENSEN, deck=DECK)
    while not deal.is_over:
        deal = deal.play(bot("greedy" if deal.turn else "random", seed=1).choose(deal.view(deal.turn)))
    return store_table(server.folder, DECK, SEATS, [str(play.move) for play in deal.history])


def _unfold(page):
    page.locator("details").evaluate_all("all => all.forEach(it => { it.open = true })")


def _dialog(page, name, *clicks):
    for selector in clicks:
        page.locator(selector).first.click()
    page.locator("dialog[open]:not(#menu)" if name != "menu" else "#menu").wait_for()
    yield name
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def start(player, _):
    page = player.page
    yield "start"
    yield from _dialog(page, "change", "#change")
    yield from _dialog(page, "joining", "[data-opens=joining]")
    for address in ("matches", "privacy", "settings", "card", "me"):
        player.open(f"/{address}")
        yield address
    for name in ("renew", "add-player", "sign-out", "forget"):
        yield from _dialog(page, name, f"#{name}")
    for_a_stranger = {"moved_to": None, "preferences": {}, "data": {}}  # This server is open to all.
    page.route("**/open_page*", lambda route: route.fulfill(json=for_a_stranger), times=1)
    player.open("/welcome")
    page.locator("#welcome").wait_for()
    yield "welcome"
    page.goto("/nowhere")
    expect(page.locator(".framed:has(.sections) #refusal")).to_be_visible()
    player.errors[:] = [error for error in player.errors if "404" not in error]
    yield "error"


def _another_device(player):
    """A friend's browser, in English."""
    return Player(player.context.browser, player.server)


def lobby(player, _):
    page, guest = player.page, _another_device(player)
    with guest.context:
        open_lobby(player, player.use_public_name(), name="")
        page.locator("#code").wait_for()
        yield "lobby"
        page.locator("#own-portrait").click()
        yield from _dialog(page, "portraits", "[value=pearls]")
        give_name(player, "Gesche")
        yield from _dialog(page, "large QR code", ".small-qr")
        yield from _dialog(page, "free chair", '[data-chair="1"]')
        chair(player, 3).click()
        page.locator(".levels button").first.click()
        expect(chair(player, 3)).not_to_have_class(re.compile("open"))
        yield from _dialog(page, "bot's chair", '[data-chair="3"]')
        guest.open(f"/t/{player.table_id}")
        expect(page.locator("#waiting")).not_to_be_empty()
        yield from _dialog(page, "a guest is still standing", "#start")
        give_name(guest, "Hinnerk")
        guest.open("/")
        page.locator(".chair.away").wait_for()
        yield "lobby with friends"
        table = guest.call("open_lobby", players=2, rules="jensen")["id"]
        player.open(f"/t/{table}")
        page.locator("#name").wait_for()
        yield "lobby for a guest"
        guest.take_seat(table, 1, "Thies")
        page.locator("#full").wait_for()
        yield "full lobby"


def friends(player, _):
    page, friend, stranger = player.page, _another_device(player), _another_device(player)
    with friend.context, stranger.context:
        table = seat(friend, player, player, seats=["open", "open", "open", "greedy"])
        yield from _dialog(page, "who speaks", f'role=button[name="{_("Say something")}"]')
        yield from _dialog(page, "moving", "#open-menu", "#open-moving")
        further_seat = ("#open-menu", "#open-further-seat")
        yield from _dialog(page, "ways back", *further_seat)
        yield from _dialog(page, "asking for a seat", *further_seat, "dialog[open] .primary")
        lay_down(friend, "3C")
        friend.button("Take back").click()
        player.button(_("Allow")).wait_for()
        yield "question"
        yield from _dialog(page, "menu", "#open-menu")
        player.open(f"/rules?table={table}")
        player.button(_("Allow")).wait_for()
        yield "question over the rules"
        player.button(_("Refuse")).click()
        player.open("/")
        stranger.open(f"/t/{table}")
        ask_for_seat(stranger, "Hinnerk")
        friend.button("Allow").click()
        stranger.page.locator("#foreign-hand:not(:empty)").wait_for()
        player.open(f"/t/{table}")
        player.button(_("Take my seat back")).wait_for()
        yield "lost seat"


def table(player, _):
    page = player.page
    player.sit(store_table(player.server.folder, DECK, SEATS))
    page.locator(MY_TURN).wait_for()
    yield "table"
    yield from _dialog(page, "last take", ".icon.take")
    player.button(_("Hint")).click()
    page.locator("[data-move]").wait_for(timeout=120_000)
    yield "hint"
    yield from _dialog(page, "count", f'role=button[name="{_("Still out")}"]')
    yield from _dialog(page, "menu", "#open-menu")
    yield from _dialog(page, "moves", "#open-menu", "#open-moves")
    yield from _dialog(page, "invitation", "#open-menu", "#open-invitation")


def review(player, _):
    page = player.page
    player.sit(finished_table(player.server))
    page.locator("#review").wait_for()
    yield "score"
    page.click("#review")
    page.locator("#findings .chart").wait_for(timeout=120_000)
    yield "review"
    page.click("#go-on")
    yield "example"
    sum_up(player.server)
    player.open("/progress")
    page.locator("#missed a").first.wait_for(timeout=120_000)
    yield "progress"
    page.locator("#missed a").first.click()
    page.locator(MY_TURN).wait_for()
    yield "missed position"


def learning(player, _):
    page = player.page
    player.open("/learn")
    yield "lessons"
    player.open("/learn/promise")
    player.select("8S")
    yield "lesson"
    player.open("/puzzles")
    yield "puzzles"
    puzzle = first_on("ending", 5)
    player.open(f"/puzzles/{puzzle.id}")
    miss = wrong_move(puzzle)
    player.select(miss.card, *miss.piles)
    player.commit(page.locator(f'[data-move="{miss}"]'))
    player.button(_("Show the solution")).wait_for()
    yield "puzzle"


def rules(player, _):
    page = player.page
    player.open("/rules")
    yield "rules"
    player.open("/house/compare")
    yield "compare"
    player.open("/house")
    page.fill("[name=name]", "Oma")
    page.locator(".group .stack").last.wait_for(state="attached")
    _unfold(page)
    expect(page.locator("#summary")).not_to_be_empty()
    yield "house"
    yield from _dialog(page, "share", "#share")
    yield from _dialog(page, "kept", "#editor .primary")


def sheets(player, _):
    page = player.page
    player.open("/sheets")
    yield "sheets"
    for field, name in zip(page.get_by_role("textbox").all(), ["Annegret", "Bernd", "Carl", "Dörte"], strict=True):
        field.fill(name)
    page.click("#heading .primary")
    player.button(_("Enter deal {deal}", deal=1)).click()
    page.get_by_label(_("Tap cards")).check()
    yield "tapping"
    page.locator("dialog [type=radio]").first.check()
    page.locator("dialog [inputmode=numeric]").first.fill("18")
    yield "typing"
    player.button(_("Write it down")).click()
    expect(page.locator("dialog")).to_have_count(0)
    yield "sheet"
    yield from _dialog(page, "heading", "#change")
    yield from _dialog(page, "which evening", "#to-evening")
    for address in ("sheets", "clashes"):
        player.open(f"/{address}")
        yield f"{address}, afterwards"


def club(player, _):
    page = player.tab
    player.open("/evenings")
    yield from _dialog(page, "new evening", "#new-evening")
    evening = player.call("begin_evening", name="Preiszwickern", day="2027-01-15")["id"]
    player.call("add_names", evening=evening, text="Annegret Christiansen\nJörn\nJoern\nDörte\nEke\nFrauke\nHein")
    player.open(f"/evenings/{evening}")
    yield "players"
    yield from _dialog(page, "player", "#entries button")
    page.click("#first-draw")
    for side in range(2):
        page.locator(".club-table input").nth(side).fill("5")
    page.keyboard.press("Enter")
    page.locator(".club-table .advice").wait_for()
    yield "round"
    page.click("[data-tab=standings]")
    yield "standings"
    key = player.call("read_desk", evening=evening)["tables"][0][1]["key"]
    season = player.call("begin_season", name="2027", added=[evening], removed=[])["id"]
    addresses = {"board": f"evenings/{evening}/board", "slips": f"evenings/{evening}/paper?what=slips&round=1"}
    for name, address in (addresses | {"slip": f"slips/{evening}/{key}", "season": f"seasons/{season}"}).items():
        player.open(f"/{address}")
        yield name
    player.open(f"/slips/{'0' * 24}/{key}?m={'0' * 12}.1.2.4.4.jensen")
    yield "awaited slip"
    founder = _another_device(player)
    with founder.context:
        secret = founder.call("invite_organiser", name="Annegret Christiansen")["url"].partition("#")[2]
    player.open(f"/organise#{secret}")
    page.locator("[name=name]").fill("Dörte")
    yield "invited"
    page.keyboard.press("Enter")
    page.locator("button.organiser").wait_for()
    yield "two clubs"
    yield from _dialog(page, "inviting", ".organisers .invite")


def group(player, _):
    page, founder = player.tab, _another_device(player)
    with founder.context:
        made = founder.call("found_group", name="Die Sonntagsrunde", own_name="Annegret")["id"]
        player.open(founder.call("link_to_group", group=made)["url"])
        page.fill("[name=own_name]", "Annegret")
        yield "a group's invitation"
        yield from _dialog(page, "namesake", "#join-group")
        page.fill("[name=own_name]", "Dörte")
        page.keyboard.press("Enter")
        page.wait_for_url("**/g/*")
        founder.call("hand_group_on", group=made, member=player.call("read_group", group=made)["own"]["me"])
    today = date.today()
    add_try(player.server, made, "Dörte", today, help=["hint"])
    other = add_try(player.server, made, "Annegret", today, seed=2)
    player.open(f"/g/{made}/day/{today}/{other}")
    yield "two members' deal of the day"
    player.open(f"/days?day={today}")
    page.locator(".days .day-stars").wait_for(timeout=120_000)
    yield "calendar"
    player.open(f"/g/{made}")
    yield "group"
    yield from _dialog(page, "next date", "#set-date")
    yield from _dialog(page, "members", "#open-group-menu", "#members")


def referee(player, _):
    page = player.page
    player.open("/referee?hand=3C+KH&table=5D+9H")
    yield from _dialog(page, "pack", "#pick-table")
    yield from _dialog(page, "build", "#pick-build")
    for selector in ('[data-held="3C"]', '[data-pile="5D"]', "#capture"):
        page.click(selector)
    expect(page.locator("#verdict")).not_to_be_empty()
    yield "referee"


def inn(player, _):
    player.open("/inn")
    yield "the inn"
    play_rounds(player, 2)
    player.open("/inn")
    yield "between two rounds at the inn"
    play_rounds(player, 3)
    for address in ("inn", "inn/shelf"):
        player.open(f"/{address}")
        yield f"{address} after an evening"


WALKS = [start, lobby, friends, table, inn, review, learning, rules, sheets, club, group, referee]
