"""The words that stand around the names in a pasted list, in German, English, French, Swedish and Danish."""

import re
from typing import Literal

from zwicker.game.names import plain_letters

Heading = Literal["first", "last", "whole"]


def _words(text: str) -> frozenset[str]:
    return frozenset(plain_letters(text).split())


_FIRST_NAME = _words("vorname vornamen first firstname given forename prénom prénoms förnamn fornavn")
_SURNAME = _words("nachname nachnamen familienname zuname last lastname surname family famille efternamn efternavn")
_PERSON = _words(
    "name namen names nom noms namn navn spieler spielerin spielerinnen teilnehmer teilnehmerin teilnehmerinnen "
    "teilnehmende mitglied mitglieder partner partnerin person personen player players member members participant "
    "participants attendee attendees joueur joueurs joueuse joueuses membre membres partenaire spelare deltagare "
    "damen herren ladies gentlemen dames messieurs damer herrar "
    "medlem medlemmar spiller spillere deltager deltagere"
)
_IN_A_HEADING = _words(
    "a b vor und wie ist dein ihr des der voller innen in and what is your full of "
    "et quel est votre ton de du complet för och vad är ditt"
)
# What titles, totals and notes are about. German and Swedish join these to other words.
_TOPIC = re.compile(
    r".*(zwick(er|ern)|turnier|turnering|abend|kvall|liste|lista|meldung|meldungen|anmalan|verein|klubb|spieler)"
    r"|summe|gesamt|insgesamt|anzahl|stand|tisch|paar|paare|runde|ersatz|gaste|nr|ort|datum|bezahlt|offen|frei|betreff"
    r"|total|sum|list|table|pair|pairs|team|round|club|tournament|evening|night|reserve|reserves|paid|date|subject"
    r"|tournoi|soiree|equipe|inscrits|inscriptions|paye|objet|summa|totalt|antal|bord|reserver|betalt|anmalda|amne"
    r"|(mon|diens|donners|frei|sams|sonn)tag|mittwoch|(mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|(lun|mar|mercre|jeu|vendre|same)di|dimanche|(man|tis|ons|tors|fre|lor|son)dag"
)
# None of these is a usual name in any of the languages, as "Hans", "Will", "Du" and "Till" are.
_PROSE = _words(
    "ich wir ihr euch uns bin sind ist hat habe haben kommt komme kommen kann nicht auch noch dabei hier bitte danke "
    "ja nein vielleicht alle zusammen hallo moin liebe lieber heute für wer spielt spielen uhr gesendet "
    "we you are is am not the for this here please thanks yes no maybe all everyone hello hi dear tonight sent "
    "je nous vous suis sont est pas pour voici merci oui non tous bonjour bonsoir salut viens vient envoyé "
    "jag är inte kommer här tack nej kanske alla hej ikväll skickat"
)
_FAREWELL = _words(
    "gruß gruss grüße grüßen lg vg mfg tschüss regards cheers sincerely wishes cordialement amicalement amitiés bises "
    "bientôt hälsningar hälsning mvh hilsen"
)
_PARTICLES = _words("von vom van der den de la le du des di da zu zur zum ten ter thor tor af av el al bin")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", plain_letters(text))


def heading_of(text: str) -> Heading | None:
    """What a column with this heading holds of a name. None if the text is no heading of names."""
    words = set(words_of(text)) - _IN_A_HEADING
    if not words or not words <= _FIRST_NAME | _SURNAME | _PERSON:
        return None
    if re.search(r"\b(und|and|et|och)\b|[,&/+]", text):
        return "whole"
    return "first" if words & _FIRST_NAME else "last" if words & _SURNAME else "whole"


def is_farewell(text: str) -> bool:
    return not _FAREWELL.isdisjoint(words_of(text))


def own_words(name: str) -> list[str]:
    """A name's words, without those like "von"."""
    return [word for word in name.split() if plain_letters(word) not in _PARTICLES]


def could_be_a_name(text: str) -> bool:
    """False for numbers, dates, addresses, headings, titles and sentences."""
    if len(text) > 100 or not any(map(str.isalpha, text)) or re.search(r"[@?!:=€]|www\.|\d{3}|\d[./]\d|^\d+ ", text):
        return False
    own = own_words(text)
    if len(own) > 4 or sum(map(str.islower, own)) > (3 if text.islower() else 1):
        return False
    # Almost any word can be a surname, as in "Uwe Sonntag", unless it is a long compound.
    telling = own[:-1] if len(own) == 2 and own[1].istitle() and len(own[1]) <= 10 else own
    words = [plain_letters(word).strip(".,") for word in telling]
    return not (heading_of(text) or is_farewell(text) or any(it in _PROSE or _TOPIC.fullmatch(it) for it in words))
