"""Somebody comes back to a table at which play has gone on without them."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import forgive_failed_connections, from_menu, holds, lay_down, messages
from tests.browser.players import MY_TURN
from tests.browser.tables import BILD, HANDS, piles, sit, sit_at_the_score
from tests.servers import stacked_deck, store_table
from zwicker import View, bot


def spoken(player):
    return player.page.get_by_role("log").locator("p")


@pytest.fixture
def returned(visit, server):
    """A player at the slowest pace, for whom a bot has played more than a stage. It is their turn."""
    player, other = visit(pace="slow"), visit()
    table = store_table(server.folder, stacked_deck(HANDS, BILD), ["open", "open"])
    player.take_seat(table, 0, "Gesche")
    other.take_seat(table, 1, "Hinnerk")
    token = {"Authorization": f"Bearer {other.call(f'own_seats?table={table}')[0]['token']}"}
    sockets, is_offline = [], False

    def relay(socket):
        sockets.append(socket.connect_to_server() if not is_offline else socket)

    def look():
        return server.http.get(f"/api/tables/{table}", headers=token).json()

    def wait_for(condition):
        while not condition(view := look()):
            player.page.wait_for_timeout(50)
        return view

    player.tab.route_web_socket("**/live?*", relay)
    player.open(f"/t/{table}")
    player.page.locator(MY_TURN).wait_for()
    is_offline = True
    player.page.route("**/polls", lambda route: route.abort())
    sockets[0].close()
    wait_for(lambda view: 0 in view["away"])
    server.http.post(f"/api/operations/call_stand_in?table={table}", headers=token, json={"seat": 0})
    while True:
        view = wait_for(lambda view: view["turn"] == 1)
        if len(view["history"]) == 11:
            is_offline = False
            player.page.unroute("**/polls")
            player.heard = spoken(player).count()
            wait_for(lambda view: not view["seats"][0]["bot"])
        move = str(bot("greedy", seed=1).choose(View.from_json(view)))
        server.http.post(f"/api/tables/{table}/moves", headers=token, json={"ply": view["ply"], "move": move})
        if not is_offline:
            break
    player.page.locator(f"{MY_TURN} .held:nth-child(2):last-child").wait_for()
    yield player
    forgive_failed_connections(player)


def test_who_returns_jumps_to_the_present_and_can_replay_the_rest(returned):
    assert spoken(returned).count() - returned.heard <= 1
    present = (piles(returned), returned.hand())
    returned.button("Replay").click()
    expect(messages(returned)).to_contain_text("This is a replay.")
    holds(returned, HANDS[0])
    returned.button("To the present").click()
    returned.page.locator(MY_TURN).wait_for()
    assert (piles(returned), returned.hand()) == present
    expect(messages(returned)).to_have_count(0)


def test_a_replay_ends_by_itself_at_the_players_turn(visit):
    player = sit(visit())
    lay_down(player, "3C")
    expect(spoken(player)).to_have_count(3)
    from_menu(player, "#replay")
    expect(spoken(player)).to_have_count(4)
    assert spoken(player).nth(2).text_content() == spoken(player).nth(3).text_content()
    lay_down(player, "6H")
    expect(messages(player)).to_have_count(0)


@pytest.mark.parametrize("deals", [1, 2])
def test_a_replay_from_the_score_leads_back_to_it(visit, deals):
    player = sit_at_the_score(visit(), deals)
    player.button("Close the score").click()
    from_menu(player, "#replay")
    expect(player.page.locator("dialog.score .sheets")).to_have_count(1)
    expect(messages(player)).to_have_count(0)
    assert player.call(f"own_seats?table={player.table_id}")[0]["scores_read"] == 0
