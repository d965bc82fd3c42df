"""The portraits and the two decks."""

from playwright.sync_api import expect

from zwicker import Rules
from zwicker.app.core.game_json import pack_json
from zwicker.game.rules import PRESETS
from zwicker.text.characters import INNKEEPERS, REGULARS

# Only the traditional deck has shapes that stand on their heads.
TRADITIONAL = '.face:has([transform^="rotate(180"])'
USE_DECK = "async (name) => (await import('./static/cards/card.js')).useDeck(name)"


def test_every_character_has_four_faces_and_anybody_else_an_initial(visit):
    names = [character.name for pair in (*REGULARS.values(), INNKEEPERS) for character in pair]
    drawn = visit().page.evaluate(
        """async (names) => {
            const { portrait, medallion } = await import("./static/people/portrait.js");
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
    assert drawn["initials"] == ["A", "E\u0301", "🇩🇰", "<", "C", "ß", "·", "A"]


def test_the_traditional_deck_shows_every_cards_values_and_points(visit):
    cards = [item for name in PRESETS for item in pack_json(Rules.preset(name)).items()]
    drawn = visit().page.evaluate(
        """async (cards) => {
            const { drawFace } = await import("./static/cards/traditional/deck.js");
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
    page, asked = player.page, []
    page.on("request", lambda request: "traditional" in request.url and asked.append(request.url))
    player.open("/rules")
    player.call("save_preferences", deck="traditional")
    player.open("/privacy")
    assert asked == []

    player.open("/rules")
    count = page.locator(".face").count()
    assert page.locator(TRADITIONAL).count() == count > 0
    page.evaluate("async () => document.body.append((await import('./static/cards/face.js')).drawBack())")
    back = page.locator(".c-back").inner_html()
    assert page.evaluate(USE_DECK, "zwicker") == "zwicker"
    expect(page.locator(TRADITIONAL)).to_have_count(0)
    assert page.locator(".c-back").inner_html() != back

    page.route("**/traditional/deck.js", lambda route: route.fulfill(body="throw 1", content_type="text/javascript"))
    player.open("/rules")
    assert (page.locator(".face").count(), page.locator(TRADITIONAL).count()) == (count, 0)


def test_no_card_of_a_build_hides_its_badge(visit):
    player = visit()
    player.open("/rules")
    player.page.add_style_tag(url="static/table/piles.css")
    hidden = """async () => {
        const { cardPicture } = await import("./static/cards/card.js");
        const cards = ["10D", "AS", "AH", "AC", "AD"];
        return [4, 5].map((count) => {
            const [fan, across] = [document.createElement("span"), count > 4 ? 3 : 4];
            fan.className = "build";
            fan.style.cssText = `position: fixed; inset: 0 auto auto 0; z-index: 99; --across: ${across};
                --down: ${count - 3}; --cell-width: 200px; --cell-height: 200px`;
            cards.slice(0, count).forEach((card, i) => {
                fan.appendChild(cardPicture(card)).style.gridArea = `${Math.floor(i / across) + 1} / ${i % across + 1}`;
            });
            document.body.append(fan);
            return [...fan.children].filter((card) => {
                const { right, bottom } = card.querySelector(".c-seal").getBoundingClientRect();
                return !card.contains(document.elementFromPoint(right - 1, bottom - 1));
            }).length;
        });
    }"""
    for deck in ("zwicker", "traditional"):
        assert player.page.evaluate(USE_DECK, deck) == deck
        assert player.page.evaluate(hidden) == [0, 0]
