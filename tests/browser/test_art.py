"""The portraits and the two decks."""

import re

from playwright.sync_api import expect

from tests.browser.modules import load_modules
from tests.browser.positions import position, take_over
from tests.browser.tables import sit
from zwicker import Rules
from zwicker.app.core.game_json import pack_json
from zwicker.game.rules import PRESETS
from zwicker.text.characters import CHARACTERS

# Only the traditional deck has shapes that stand on their heads.
TRADITIONAL = '.face:has([transform^="rotate(180"])'


def test_every_character_has_four_faces_and_anybody_else_an_initial(visit):
    load_modules(page := visit().page, "people/portrait", "people/visitors")
    names = list({*CHARACTERS, *page.evaluate("Object.keys(modules.VISITORS)")})
    # The first visitor's initial gives way to their face, in the mood that was asked for.
    page.evaluate("window.first = modules.portrait('Sönke', 'vexed')")
    page.wait_for_function("() => first.textContent === ''")
    assert page.evaluate("first.innerHTML === modules.portrait('Sönke', 'vexed').innerHTML")
    drawn = page.evaluate(
        """(names) => {
            const { portrait, medallion } = modules;
            const moods = ["calm", "thinking", "pleased", "vexed"];
            const others = ["anna", " e\u0301mile", "🇩🇰 Bo", "<b>", "constructor", "ßa", ""];
            return {
                faces: names.flatMap((name) => moods.map((mood) => portrait(name, mood).innerHTML)),
                initials: [...others.map((name) => portrait(name)), medallion("Antje")].map((it) => it.textContent),
            };
        }""",
        names,
    )
    assert len(set(drawn["faces"])) == 4 * len(names)
    assert [face for face in drawn["faces"] if "<text" in face] == []
    assert [path for face in drawn["faces"] for path in re.findall("<path[^>]*>", face) if '="#' not in path] == []
    assert drawn["initials"] == ["A", "E\u0301", "🇩🇰", "<", "C", "ß", "·", "A"]


def test_the_traditional_deck_shows_every_cards_values_and_points(visit):
    cards = [item for name in PRESETS for item in pack_json(Rules.preset(name)).items()]
    load_modules(page := visit().page, "cards/traditional/deck")
    drawn = page.evaluate(
        """(cards) => {
            const { drawFace } = modules;
            return cards.map(([card, worth]) => {
                const face = drawFace(card, worth, card.slice(0, -1));
                const numbers = [...face.querySelectorAll("text:not(.c-points)")].map((it) => Number(it.textContent));
                const points = Number(face.querySelector(".c-points")?.textContent ?? 0);
                return [card, { values: [...new Set(numbers.filter(Boolean))], points }];
            });
        }""",
        cards,
    )
    assert drawn == [[card, {"values": list(worth["values"]), "points": worth["points"]}] for card, worth in cards]


def test_the_chosen_deck_is_kept_and_loaded_only_when_needed(visit):
    player = visit()
    page, asked = player.tab, []
    page.on("request", lambda request: "/deck-" in request.url and asked.append(request.url))
    sit(player)
    player.call("save_preferences", deck="traditional")
    table = page.url
    player.open("/privacy")
    assert asked == []

    player.open(table)
    player.button("Still out").click()
    faces = page.locator(".card .face")
    expect(page.locator("dialog .card").first).to_be_visible()
    assert page.locator(TRADITIONAL).count() == faces.count() > 0 < len(asked)
    page.keyboard.press("Escape")
    back = page.locator(".stock .c-back").inner_html()
    player.button("Menu").click()
    page.locator("[name=deck]").select_option("zwicker")
    expect(page.locator(TRADITIONAL)).to_have_count(0)
    assert page.locator(".stock .c-back").inner_html() != back


def test_the_usual_deck_stays_if_the_other_does_not_load(visit):
    player = visit()
    player.call("save_preferences", deck="traditional")
    player.tab.route("**/deck-*.js", lambda route: route.fulfill(body="throw 1", content_type="text/javascript"))
    expect(sit(player).page.locator(".card .face")).to_have_count(7)
    expect(player.page.locator(TRADITIONAL)).to_have_count(0)


def test_pictures_follow_their_properties_and_the_deck(visit):
    names = ("cards/card", "cards/pack", "cards/pictures", "people/pictures", "lib/preferences")
    load_modules(page := visit().page, *names, "../node_modules/preact")
    drawn = page.evaluate(
        """async (pack) => {
            const { h, render, CardPicture, Portrait } = modules;
            modules.setPack(pack);
            const root = document.body.appendChild(document.createElement("div"));
            const draw = (card, name, mood) => {
                render([h(CardPicture, { card }), h(Portrait, { name, mood })], root);
                return [...root.children].map((it) => it.innerHTML);
            };
            const steps = [draw("2C", "Antje"), draw("KH", "Antje", "vexed"), draw("2C", "Antje")];
            modules.preferences.value = { deck: "traditional" };
            await modules.chooseDeck();
            return [...steps, draw("2C", "Hinnerk")];
        }""",
        pack_json(Rules.preset("jensen")),
    )
    for first, changed, again, last in zip(*drawn, strict=True):
        assert first == again
        assert len({first, changed, last}) == 3


def test_no_card_of_a_build_hides_its_badge(visit):
    page = take_over(visit((820, 1180))).page
    hidden = """async ([record, deck, cards]) => {
        modules.preferences.value = { deck };
        await modules.chooseDeck();
        await show(record, { table: [{ cards, value: 14, owner: null }] });
        document.querySelector(".plate").remove();
        return [...document.querySelectorAll(".build .card")].map((card) => {
            const { right, bottom } = card.querySelector(".c-seal").getBoundingClientRect();
            return !card.contains(document.elementFromPoint(right - 1, bottom - 1));
        });
    }"""
    for deck in ("zwicker", "traditional"):
        for count in (4, 5):
            cards = ["10D", "AS", "AH", "AC", "AD"][:count]
            assert page.evaluate(hidden, [position(2, 3, seed=1), deck, cards]) == [False] * count
        assert page.locator(f".build {TRADITIONAL}").count() == (5 if deck == "traditional" else 0)
