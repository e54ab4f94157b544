"""Words that Tk on X11 cannot shape: drawn by Pango, or else warned of."""

import os
import tkinter as tk

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.base.safe_text import clean
from memory_tk.library import saved_themes
from memory_tk.system import pango
from memory_tk.system.pango import Font, TextBlock
from memory_tk.views.window.widgets import text_shaper as shaper_module
from memory_tk.views.window.widgets.basic import Paragraph
from tests.games import theme_of
from tests.picture_files import png
from tests.support import seeded
from tests.views.window.board.seeing import assert_nothing_is_clipped, pixels, settle

THAI_WORDS = ["ฉัน", "ชอบ", "กิน", "ข้าว", "กับ", "ไข่", "ทุก", "วัน"]
PAIRS = (("किताब", "ที่"), ("שָׁלוֹם", "ที"), ("".join(THAI_WORDS * 3), "book"))
FONT = Font("sans-serif", 40)
WARNING = "Install Pango and the Noto fonts"


@pytest.fixture
def x11(new_root):
    root = new_root()
    root.withdraw()
    if root.tk.call("tk", "windowingsystem") != "x11":
        pytest.skip("this system shapes text itself")
    return root


@pytest.fixture
def shaper(x11):
    found = shaper_module.load(x11, "sans-serif")
    if not (found and found.has_letters_for("किताब ที่ பூனை")):
        (pytest.fail if os.environ.get("MEMORY_TK_REQUIRE_WINDOW") else pytest.skip)(WARNING)
    return found


@pytest.fixture
def no_pango(x11, monkeypatch):
    monkeypatch.setattr(pango, "_LIBRARY", "libmissing.so.0")
    monkeypatch.setattr(pango, "load", pango.load.__wrapped__)


@pytest.fixture
def play(open_window):
    def play_it(pairs=PAIRS, name="Words", **choices):
        saved_themes.save(theme_of(name, pairs))
        return open_window(name, size="all", **choices)

    return play_it


def position_of(game, word):
    return [face.name for face in game.deal].index(word)


def image_of(widget):
    (name,) = widget["image"]
    return str(name)


def colours(widget):
    return {colour for row in pixels(widget) for colour in row}


def inked(image):
    columns, rows = range(image.width()), range(image.height())
    return {(x, y) for x in columns for y in rows if not image.transparency_get(x, y)}


def test_the_hindi_short_i_is_drawn_before_its_consonant(shaper):
    """Its hook rises above the line, from a stem at the very left."""
    short, long = (inked(shaper.image(TextBlock(text, FONT), "black")) for text in ("कि", "की"))
    top_of_short, top_of_long = (min(ink, key=lambda point: point[1])[0] for ink in (short, long))
    assert top_of_short < max(short)[0] / 2 < top_of_long


def test_a_thai_tone_mark_stands_above_the_vowel(shaper):
    with_tone, without = (inked(shaper.image(TextBlock(text, FONT), "black")) for text in ("ที่", "ที"))
    assert len({y for _, y in with_tone}) >= len({y for _, y in without}) + FONT.size // 8


def test_a_tamil_vowel_joins_its_consonant(shaper):
    assert shaper.measure(TextBlock("பூ", FONT)).width < 1.7 * shaper.measure(TextBlock("ப", FONT)).width


def test_a_pile_of_marks_is_cut_off(shaper):
    assert shaper.measure(TextBlock("ที" + "\u0e48" * 300, FONT)).height < 4 * FONT.size


def test_a_word_is_never_markup(shaper):
    assert shaper.measure(TextBlock("<b>ที</b>", FONT)).width > 4 * shaper.measure(TextBlock("ที", FONT)).width


def test_thai_wraps_between_its_words_and_is_not_shrunk_instead(shaper):
    widest = max(shaper.measure(TextBlock(word, FONT)).width for word in THAI_WORDS)
    block = shaper.fit("".join(THAI_WORDS), "", widest + 4, 1000, [10, 20, 40])
    assert (block.font.size, shaper.measure(block).lines) == (40, len(THAI_WORDS))


def test_any_text_fits_any_box(shaper):
    pieces = st.sampled_from(["कि", "क्ष", "ที่", "น้ำ", "မြန်", "ខ្មែ", "שָׁ", "لا", " ", "a", "<", "&"])

    @seeded
    @given(
        st.lists(pieces, min_size=1, max_size=60).map("".join).map(clean),
        st.integers(40, 300),
        st.integers(24, 200),
    )
    def check(text, width, height):
        image = shaper.image(shaper.fit(text, "italic", width, height, [10, 20, 40]), "black")
        assert 0 < image.width() <= width
        assert 0 < image.height() <= height

    check()


def test_only_the_latest_pictures_are_kept(shaper, x11, monkeypatch):
    monkeypatch.setattr(shaper_module, "_MOST_PIXELS", 20_000)
    shaper = shaper_module.load(x11, "sans-serif")
    before, favourite = len(x11.image_names()), shaper.image(TextBlock("ที", FONT), "black")
    for number in range(100):
        shaper.image(TextBlock(f"ที {number}", FONT), "black")
        assert shaper.image(TextBlock("ที", FONT), "black") is favourite
    assert len(x11.image_names()) - before < 15


@pytest.mark.parametrize("geometry", ["480x360", "1200x800"])
def test_cards_show_pictures_of_the_words_and_still_hold_them_as_text(shaper, play, geometry):
    game = play(geometry=geometry)
    assert WARNING not in game.status
    game.finish()
    assert game.texts == [face.name for face in game.deal]
    assert [bool(card["image"]) for card in game.cards] == [text != "book" for text in game.texts]
    assert_nothing_is_clipped(game)


def test_the_status_line_is_shaped_only_while_it_needs_to_be(shaper, play):
    game = play()
    status = game.named("status")
    game.click(position_of(game, "שָׁלוֹם"))
    assert "שָׁלוֹם" in game.status
    assert image_of(status) in game.root.image_names()
    game.keys("Control-n")
    assert not status["image"]


def test_shaped_words_follow_the_appearance_and_the_width(shaper, play):
    game = play(geometry="1400x700")
    status, card = game.named("status"), game.cards[position_of(game, PAIRS[2][0])]
    game.click(card.position)
    game.set("appearance", "Dark")
    game.root.geometry("520x600")
    game.wait(0.5)
    assert game.root.tk.call("image", "width", image_of(status)) <= status.winfo_width()
    assert game.window.style.palette.ink in colours(status) & colours(card)


def test_a_shaped_label_takes_a_new_ink_without_being_told(shaper, play):
    game = play()
    label = Paragraph(game.root, game.window.style, "किताब", width=300, font="Title")
    label.place(x=0, y=0)
    game.root.update()
    game.window.style.ttk.configure("TLabel", foreground="#ff0000")
    assert "#ff0000" in colours(label)


def test_a_caption_is_shaped_below_its_picture(shaper, open_window, tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for shade, name in enumerate(("किताब", "ที่")):
        (folder / f"{name}.png").write_bytes(png(40, 40, (255, 0, shade)))
    game = open_window(str(folder), size="all", pictures="captions")
    game.click(position := position_of(game, "किताब"))
    game.wait(1)
    settle(game)
    rows = pixels(game.cards[position])
    red, ink = (
        [y for y, row in enumerate(rows) if c in row] for c in ("#ff0000", game.window.style.palette.ink)
    )
    assert max(red) < min(y for y in ink if y > min(red))
    assert game.texts[position] == "किताब"
    assert_nothing_is_clipped(game)


def test_the_names_of_a_theme_and_of_a_player_are_shaped(shaper, play):
    game = play(name="हिन्दी", players="दीपिका,Ben")
    assert set(game.texts) == {"हिन्दी"}
    assert all(widget["image"] for widget in (*game.cards, game.named("theme")))
    (seat,) = game.all(tk.Canvas, game.named("seat1"))
    assert [seat.itemcget(item, "text") for item in seat.find_all() if seat.type(item) == "text"] == ["0"]


def test_the_editor_shapes_its_rows_and_what_is_being_typed(shaper, play):
    game = play()
    game.keys("Control-e")
    game.until(lambda: game.dialog.title() == "Theme editor")
    rows = game.named("rows")

    def pictures():
        return [item for item in rows.find_all() if rows.type(item) == "image"]

    assert len(pictures()) == 5
    game.named("cell").focus_force()
    game.type_into("cell", "पानी")
    game.keys("a")
    assert len(pictures()) == 6


def test_without_pango_the_game_warns_once_and_plays_on(no_pango, play):
    game = play([("किताब", "book"), ("אבג", "abc")])
    assert WARNING in game.status
    game.keys("Control-n")
    assert WARNING not in game.status
    game.finish()
    assert sorted(game.texts) == sorted(["किताब", "book", "גבא", "abc"])
    assert not any(card["image"] for card in game.cards)


def test_without_pango_the_editor_warns(no_pango, play):
    game = play()
    game.keys("Control-e")
    game.until(lambda: game.dialog.title() == "Theme editor")
    assert WARNING in game.text("summary")


def test_a_letter_that_no_font_has_is_warned_of(shaper, play):
    assert WARNING in play([("ที\u0e7f", "a"), ("b", "c")]).status


def test_other_scripts_never_ask_for_pango(x11, play, monkeypatch):
    monkeypatch.setattr(pango, "load", lambda: pytest.fail("Pango was loaded"))
    game = play([("кошка", "γάτα"), ("ねこ", "猫"), ("고양이", "mèo")])
    assert WARNING not in game.status
    game.finish()
    assert not any(card["image"] for card in game.cards)
