import re
from html.parser import HTMLParser

import pytest

from memory_tk.base.errors import InputError
from memory_tk.library import catalog, printing
from memory_tk.model import Pair, Side, Theme
from tests.games import texts_of, theme_of


class Page(HTMLParser):
    """Each sheet as a list of cards, and each card as a list of its pictures and texts."""

    def __init__(self, theme, **options):
        super().__init__()
        self.sheets, self.tags, self.classes, self._in_text = [], set(), [], False
        self.source = printing.as_html(theme, **options).decode()
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.add(tag)
        self._in_text = tag == "span"
        if tag == "section":
            self.sheets.append([])
        elif tag == "img":
            assert attributes["src"].startswith("data:image/png;base64,")
            self.sheets[-1][-1].append(f"picture of {attributes['alt']}")
        elif attributes.get("class", "").startswith("card"):
            self.sheets[-1].append([])
            self.classes.append(attributes["class"])

    def handle_endtag(self, tag):
        self._in_text = False

    def handle_data(self, data):
        if self._in_text:
            self.sheets[-1][-1].append(data)


def test_every_word_is_printed_twice_at_twenty_cards_a_sheet():
    birds = catalog.load("Birds")
    sheets = Page(birds).sheets
    assert [len(sheet) for sheet in sheets] == [20] * 5
    assert [text for sheet in sheets for (text,) in sheet] == [
        word for pair in texts_of(birds) for word in pair
    ]


def test_second_sides_and_numbers_are_marked():
    assert Page(catalog.load("Times tables")).classes[:2] == ["card", "card second number"]


def test_backs_are_one_more_full_sheet():
    assert Page(theme_of("Pets", (("cat", "cat"), ("dog", "dog"))), backs=True).sheets[1:] == [
        [["Pets"]] * 20
    ]


@pytest.mark.parametrize(
    ("style", "cards"),
    [
        ("plain", [["picture of bat"], ["picture of bat"]]),
        ("captions", [["picture of bat", "bat"], ["picture of bat", "bat"]]),
        ("words", [["picture of bat"], ["bat"]]),
    ],
)
def test_picture_styles(style, cards):
    assert Page(catalog.load("Animals"), picture_style=style).sheets[0][:2] == cards


def test_the_players_text_stays_text():
    pair = ("<script>alert(1)</script>", '"><b>&amp;')
    page = Page(theme_of("</title><i>", (pair,)), backs=True)
    assert page.sheets[0] == [[pair[0]], [pair[1]]]
    assert not page.tags & {"script", "b", "i"}


def test_pairs_that_share_a_text_are_left_out_with_a_note():
    theme = theme_of("French", (("grand", "big"), ("gros", "Big"), ("petit", "small")))
    assert Page(theme).sheets == [[["grand"], ["big"], ["petit"], ["small"]]]
    assert printing.notes(theme) == ["Pairs left out because they share a text with an earlier pair: 1."]


@pytest.mark.parametrize("letter", "W語œ")
@pytest.mark.parametrize("length", [1, 5, 30, 200, 1000])
def test_the_widest_letters_fit_their_card(letter, length):
    source = Page(theme_of("Wide", ((letter * length, "x"),))).source
    millimetres = float(re.search(r"font-size:([\d.]+)mm", source)[1])
    letters_a_line, lines = 41 // (1.1 * millimetres), 41 // (1.25 * millimetres)
    assert letters_a_line * lines >= length


def test_a_missing_picture_is_named(tmp_path):
    with pytest.raises(InputError, match="The picture of cat cannot be read"):
        printing.as_html(Theme("Pets", (Pair(Side("cat", str(tmp_path / "cat.png")), Side("cat")),)))
