import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.base.safe_text import clean
from memory_tk.views.window.widgets import bidi, text_fitting
from tests.support import seeded


def fit(text, width, height):
    """In a font whose letters are square."""
    return text_fitting.fit(
        text, width, height, [10, 20, 40], lambda size, text: size * len(text), lambda size: size
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("owl", (40, ["owl"])),
        ("robin", (20, ["robin"])),
        ("ice cream", (20, ["ice", "cream"])),
        ("mother-in-law", (10, ["mother-in-", "law"])),
        ("図書館で本を読む", (20, ["図書館で本を", "読む"])),
        ("abcdefghijklmnop", (10, ["abcdefghijkl", "mnop"])),
        ("word " * 20, (10, ["word word", "word word", "word word", "word word…"])),
    ],
)
def test_text_wraps_then_shrinks_then_is_shortened(text, expected):
    assert fit(text.strip(), 120, 40) == expected


@seeded
@given(st.text("ab -猫", max_size=80).map(clean), st.integers(20, 300), st.integers(10, 200))
def test_any_text_fits_any_box_and_loses_letters_only_if_it_says_so(text, width, height):
    size, lines = fit(text, width, height)
    assert max(map(len, lines)) * size <= width
    assert len(lines) * size <= height
    assert lines[-1].endswith("…") or "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("logical", "drawn"),
    [
        ("אבג", ["ג", "ב", "א"]),
        ("אב (ג)", ["(", "ג", ")", " ", "ב", "א"]),
        ("א 2.5 ב", ["ב", " 2.5 ", "א"]),
        ("א big dog ב", ["ב", " big dog ", "א"]),
        ("אב abc (def)", ["abc (def) ", "ב", "א"]),
        ("אב (def)", ["(def) ", "ב", "א"]),
        ("abc אב [ג] d", ["abc [", "ג", "] ", "ב", "א", " d"]),
        ("אב!", ["!", "ב", "א"]),
        ("Card 3 is אב.", ["Card 3 is ", "ב", "א", "."]),
        ("Match! אב = dog.", ["Match! ", "ב", "א", " = dog."]),
    ],
)
def test_right_to_left_runs_are_reversed_around_numbers_and_latin(logical, drawn):
    assert bidi.visual(logical, bidi.starts_right_to_left(logical)) == "".join(drawn)


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("بيت", ["BEH INITIAL", "YEH MEDIAL", "TEH FINAL"]),
        ("باب", ["BEH INITIAL", "ALEF FINAL", "BEH ISOLATED"]),
        ("سلام", ["SEEN INITIAL", "LAM WITH ALEF FINAL", "MEEM ISOLATED"]),
        ("پدر", ["PEH INITIAL", "DAL FINAL", "REH ISOLATED"]),
    ],
)
def test_arabic_letters_join(word, forms):
    assert [" ".join(unicodedata.name(letter).split()[2:-1]) for letter in bidi.joined(word)] == forms


@seeded
@given(st.text("אבג abc12.-", max_size=30), st.booleans())
def test_reordering_loses_nothing(text, right_to_left):
    assert sorted(bidi.visual(text, right_to_left)) == sorted(text)


@pytest.mark.parametrize("word", ["ショウジョウコウカンチョウ", "チョウゲンボウ"])
def test_a_katakana_word_shrinks_before_it_breaks(word):
    assert fit(word, 140, 80)[1] == [word]


@pytest.mark.parametrize("width", range(30, 90, 10))
def test_no_line_begins_with_a_small_kana_or_a_full_stop(width):
    _, lines = fit("きょうはショウジョウを見た。ちょっと", width, 200)
    assert lines[1:] and not any(line[0] in "ょョっ。" for line in lines)
