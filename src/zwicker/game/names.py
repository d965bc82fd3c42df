"""What a name may be and how it is shown, for players and for rule sets.

The checks are for names that are being entered. A stored name is only ever shown, since it has to keep opening.
Normalising takes quadratic time over a run of combining marks, so a text is measured or cut before that.
"""

import re
import unicodedata

from zwicker.game.errors import N_, InputError
from zwicker.game.marks import without_invisible

LONGEST_RULES_NAME = 60
# Also in a record, where a bot may go by the path of its file.
LONGEST_PLAYER_NAME = 1000
_LONGEST_SHOWN = 60
_MOST_COMPOSED = 4  # Normalising makes one letter of at most so many.

# Copying picks these up: soft hyphens, zero-width spaces and marks of direction.
# The joiners, variation selectors and tags stay, because emoji, flags and Persian words are spelt with them.
_STRAY = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202d\u2060-\u206f\ufeff]+")
# These would break the line, reverse the text after them, or give orders to a terminal.
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202e\ud800-\udfff\ufff9-\ufffb]")


def without_stray_marks(text: str) -> str:
    return _STRAY.sub("", text)


def clean_name(text: str, longest: int = LONGEST_PLAYER_NAME) -> str:
    """The name without stray invisible marks and outer spaces, in Unicode's composed form.

    A name that is far longer than `longest` is cut, but stays too long.
    """
    return unicodedata.normalize("NFC", without_stray_marks(text).strip()[: _MOST_COMPOSED * (longest + 1)])


def is_blank(name: str) -> bool:
    return not without_invisible(name).strip()


def check_visible(text: str) -> None:
    """Refuse a name that consists only of invisible characters. An empty name passes: the caller decides on that."""
    if text.strip() and is_blank(text):
        raise InputError("bad_name", N_("A name cannot consist of invisible characters only."))


def check_length(name: str, longest: int = LONGEST_PLAYER_NAME) -> None:
    if len(name) > longest:
        raise long_name(longest)


def long_name(longest: int = LONGEST_PLAYER_NAME) -> InputError:
    return InputError("long_name", N_("A name may have {most} letters at most."), most=longest)


def player_name(text: str, longest: int) -> str:
    """A player's name as entered, checked and cleaned. It may be empty."""
    longest = min(longest, LONGEST_PLAYER_NAME)
    name = clean_name(" ".join(without_stray_marks(text).split()), longest)
    check_length(name, longest)
    if _CONTROL.search(name):
        raise InputError("bad_name", N_("A name cannot contain control characters."))
    check_visible(text)
    return name


def rules_name(key: str, value: object) -> str:
    """A rule set's name, checked and cleaned. Inner spaces stay, because stored rule sets are looked up by name."""
    name = clean_name(value, LONGEST_RULES_NAME) if isinstance(value, str) else ""
    if not 0 < len(name) <= LONGEST_RULES_NAME or _CONTROL.search(name):
        template = N_("{key} must be one line of 1 to {most} letters.")
        raise InputError("bad_name", template, key=key, most=LONGEST_RULES_NAME)
    return name


def name_key(name: str) -> str:
    """A key for comparing names that ignores letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name[:LONGEST_PLAYER_NAME]).casefold().split())


def plain_letters(name: str) -> str:
    """The name's key without accents."""
    return "".join(it for it in unicodedata.normalize("NFD", name_key(name)) if not unicodedata.combining(it))


def shown_name(name: str) -> str:
    """Any stored name as one short, harmless line; empty if nothing of it can be seen."""
    name = clean_name(_CONTROL.sub(" ", name), _LONGEST_SHOWN)
    if is_blank(name):
        return ""
    return name if len(name) <= _LONGEST_SHOWN else name[: _LONGEST_SHOWN - 1] + "…"


def isolated(name: str) -> str:
    """The name between Unicode isolate marks, if it is written from right to left.

    Without them it could change places with the names and numbers beside it. Other names get no marks, which some
    terminals draw as boxes.
    """
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\u2068{name}\u2069" if right_to_left else name
