"""One word for each thing, in each language. docs/contributing.md has the table."""

import re

import pytest

from scripts.messages import catalogues
from zwicker.text.language import LANGUAGES, first_known
from zwicker.text.names import level_titles

WORDS = {
    "deal": {"en": "deals?", "de": "Spiel(e|en|s)?", "fr": "donnes?", "sv": "giv(en|ens|s|ar|arna)?"},
    "match": {"en": "match(es)?", "de": "Partien?", "fr": "(?<!fait pas )parties?", "sv": "parti(et|ets|er|erna)?"},
    "stage": {"en": "stages?", "de": "Durchg[aä]ng(e|en|s)?", "fr": "manches?", "sv": "etapp(en|er|erna)?"},
    "round": {"en": "rounds?", "de": "Runden?", "fr": "tours?", "sv": "omgång(en|ens|ar|arna)?"},
}
DISCARDED = {
    "en": "phases?|grandmaster|level 6|(a|another|new|next|last|this|closer) game|games|game has",
    "de": "Match(es)?|Etappen?|Phasen?|Abschnitte?|Spielrunden?|Meisterlich|Großmeister|Master|Stufe 6",
    "fr": "match(e?s)?|étapes?|phases?|levées?|rondes?|Maîtrise|Master|niveau 6",
    "sv": "match(en|er|erna)?|rund(a|an|or)|fas(en|er)?|Mästare|Master|nivå 6",
}
TRANSLATIONS = {
    path.stem: [
        pair
        for message in catalogue
        if message.id
        for pair in (
            zip(message.id, message.string, strict=True) if message.pluralizable else [(message.id, message.string)]
        )
    ]
    for path, catalogue in catalogues().items()
}
TRANSLATIONS["en"] = [(english, english) for english, _ in TRANSLATIONS["de"]]


def has(pattern, text):
    # Placeholders and the bot's name in code are no words.
    return bool(re.search(rf"\b({pattern})\b", re.sub(r"\{\w+\}|\bmaster\b", "", text), re.IGNORECASE))


def things_in(text, code):
    return {thing for thing, words in WORDS.items() if has(words[code], text)}


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_message_has_a_discarded_word(code):
    assert [text for _, text in TRANSLATIONS[code] if has(DISCARDED[code], text)] == []


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_no_thing_is_called_by_the_word_for_another(code):
    mixed = []
    for english, text in TRANSLATIONS[code]:
        meant, said = things_in(english.replace("ematch", "e match"), "en"), things_in(text, code)
        if meant - said and said - meant:
            mixed.append((english, text))
    assert mixed == []


@pytest.mark.parametrize(("code", "name"), [("en", "Master"), ("de", "Meister"), ("fr", "Maître"), ("sv", "Mästaren")])
def test_the_strongest_player_has_one_name(code, name):
    titles = level_titles(first_known([code]))
    assert (titles["master"], titles["level6"]) == (name, name)
    assert [text for english, text in TRANSLATIONS[code] if "Master" in english and name not in text] == []
