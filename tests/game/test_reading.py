"""Bytes become the text that was typed, and what is no text is refused."""

import pytest

from zwicker.game.errors import InputError
from zwicker.game.reading import NOT_A_RECORD, decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
# Statistical guessers misread several of these.
WESTERN = ["é\n", 'name = "Sjöö"\n', '# €\nzwick = 2\nsubtract = ""\n', "Weiß „på“ Oma’s\n"]
OTHERS = ['name = "♠♥♦♣"\n', 'name = "Tisch №1"\n', "Änne ♠ 🃏\n"]


@pytest.mark.parametrize(("encoding", "texts"), [*((it, WESTERN + OTHERS) for it in UNICODE), ("cp1252", WESTERN)])
def test_a_short_text_is_read_exactly(encoding, texts):
    assert [decode(text.encode(encoding), 100, NOT_A_RECORD) for text in texts] == texts


@pytest.mark.parametrize("copies", [1, 1000])
@pytest.mark.parametrize("start", [b"\xff\xd8\xff\xe0\0\x10JFIF\0", b"\0\0\0\x18ftypheic\0\0\0\0", b"PK\3\4\x14\0"])
def test_a_photo_or_an_archive_of_any_size_is_no_text(start, copies):
    with pytest.raises(InputError, match="not a text file"):
        decode(start * copies, 100, NOT_A_RECORD)


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("limit", range(100, 104))
def test_a_text_is_too_large_wherever_the_limit_cuts_a_character(encoding, limit):
    with pytest.raises(InputError, match="larger than"):
        decode(("#" + "🃏" * 100).encode(encoding), limit, NOT_A_RECORD)
