import shutil

import pytest

from memory_tk.game.settings import Appearance
from tests.support import ROOT

LONG = "bright, in reference to personality or weather; cheerful " * 6


def assert_nothing_is_clipped(game):
    call = game.root.tk.call
    for card, text in zip(game.cards, game.texts, strict=True):
        font = call("ttk::style", "lookup", card["style"], "-font")
        width = max(int(call("font", "measure", font, line)) for line in text.split("\n"))
        height = int(call("font", "metrics", font, "-linespace")) * len(text.split("\n"))
        assert width <= card.winfo_width() - 12
        assert height <= card.winfo_height() - 8
        if card.tag:
            assert (
                card.tag.winfo_x() + card.tag.winfo_width() <= (card.winfo_width() - width) / 2
                or card.tag.winfo_y() + card.tag.winfo_height() <= (card.winfo_height() - height + 1) / 2
            )
    assert_all_inside(game, game.root)


def assert_all_inside(game, window):
    from tkinter import ttk

    for widget in game.all((ttk.Button, ttk.Menubutton, ttk.Entry), window):
        if widget.winfo_viewable() and widget.winfo_toplevel() is window:
            x, y = widget.winfo_rootx() - window.winfo_rootx(), widget.winfo_rooty() - window.winfo_rooty()
            assert 0 <= x <= window.winfo_width() - widget.winfo_width(), widget
            assert 0 <= y <= window.winfo_height() - widget.winfo_height(), widget
            assert widget in game.cards or widget.winfo_height() >= widget.winfo_reqheight(), widget


@pytest.mark.parametrize(
    ("size", "geometry", "text_size"),
    [
        ("8x8", "1008x510", "100"),
        ("2x5", "500x420", "100"),
        ("4x4", "1008x510", "200"),
        ("6x6", "1008x510", "125"),
        ("6x6", "1500x900", "150"),
    ],
)
def test_words_are_whole_and_never_clipped(open_window, size, geometry, text_size):
    game = open_window("Countries", size=size, geometry=geometry, text_size=text_size, motion="off")
    assert_nothing_is_clipped(game)
    for pair in game.pairs[:-1]:
        game.click(*pair)
    assert_nothing_is_clipped(game)
    game.click(*game.pairs[-1])
    game.wait(1)
    assert_nothing_is_clipped(game)
    assert game.texts == [face.name for face in game.deal]


def test_long_text_is_shortened_on_the_card_and_whole_in_the_status(open_window, tmp_path):
    rows = [f"w{n}\t{n} {LONG}" for n in range(18)]
    (tmp_path / "long.tsv").write_text("\n".join(rows), encoding="utf-8")
    game = open_window(str(tmp_path / "long.tsv"), size="6x6", motion="off")
    position = next(position for position, face in enumerate(game.deal) if face.which)
    game.click(position)
    assert game.texts[position].endswith("…")
    assert game.deal[position].name in game.status
    assert_nothing_is_clipped(game)


def test_the_two_sides_differ_face_up_and_not_face_down(open_window):
    game = open_window("Spanish")
    assert len({(str(card["style"]), card.instate(["selected"]), card["text"]) for card in game.cards}) == 1
    first, second = game.pairs[0]
    game.click(first, second)
    assert {str(game.cards[at]["style"]).split(".")[1] for at in (first, second)} == {"First", "Second"}
    assert game.deal[first].pair.name in game.status


def test_tcl_in_a_word_stays_text(open_window, tmp_path):
    words = ["[exit]", "$env(HOME)", "a {b", "back\\slash"]
    (tmp_path / "odd.txt").write_text("\n".join(words), encoding="utf-8")
    game = open_window(str(tmp_path / "odd.txt"), size="all")
    game.finish()
    assert {text.replace("\n", " ") for text in game.texts} == set(words)


@pytest.mark.parametrize(
    ("label", "compounds"),
    [
        ("Picture with picture", ["image", "image"]),
        ("Picture with picture, captioned", ["top", "top"]),
        ("Picture with word", ["image", "text"]),
    ],
)
def test_picture_styles(open_window, label, compounds):
    game = open_window("Animals")
    assert not any(card.image for card in game.cards)
    game.choose("pictures", label)
    game.controller.start(number=7)
    game.click(*game.pairs[0])
    assert sorted(str(game.cards[at]["compound"]) for at in game.pairs[0]) == compounds


def test_own_pictures_keep_their_proportions_and_a_missing_one_shows_its_name(
    open_window, new_root, tmp_path
):
    import tkinter

    wide = tkinter.PhotoImage(master=new_root(), width=900, height=300)
    wide.put("red", to=(0, 0, 900, 300))
    wide.write(tmp_path / "wide.png", "png")
    shutil.copy(ROOT / "memory_tk/gui/icon.png", tmp_path / "gone.png")
    game = open_window(str(tmp_path), size="2x2")
    (tmp_path / "gone.png").unlink()
    game.finish()
    game.until(lambda: not game.window.board.images.busy)
    for card, face in zip(game.cards, game.deal, strict=True):
        if face.name == "gone":
            assert (card.image, card["text"], str(card["compound"])) == (None, "gone", "text")
        else:
            assert card.image.width() == pytest.approx(3 * card.image.height(), abs=3)
            assert card.winfo_width() * 0.8 < card.image.width() < card.winfo_width()
            assert card.image.get(card.image.width() - 1, card.image.height() - 1) == (255, 0, 0)


def test_an_appearance_changes_everything_at_once_and_keeps_the_game(open_window):
    from memory_tk.gui.kit.palettes import PALETTES

    game = open_window()
    game.click(*game.pairs[0])
    game.choose("view", "High contrast")
    colours = PALETTES[Appearance.CONTRAST]
    assert game.cards[0].tag["foreground"] == game.named("game_menu")["foreground"].string == colours.ink
    assert game.window.board["background"] == colours.table
    assert len(game.showing) == 2
    game.keys("Control-o")
    assert game.dialog["background"] == colours.table
    assert game.named("list")["foreground"] == colours.ink


@pytest.mark.parametrize(
    ("text_size", "screen"), [("100", (1024, 600)), ("200", (1024, 600)), ("200", (1600, 1000))]
)
@pytest.mark.parametrize("keys", ["F1", "Control-t", "Control-o", "Control-g"])
def test_dialogs_fit_the_screen_with_all_their_controls(open_window, monkeypatch, keys, text_size, screen):
    monkeypatch.setattr("tkinter.Misc.winfo_screenwidth", lambda _: screen[0])
    monkeypatch.setattr("tkinter.Misc.winfo_screenheight", lambda _: screen[1])
    game = open_window(text_size=text_size)
    game.finish()
    game.keys(keys)
    dialog = game.dialog
    assert dialog.winfo_rooty() + dialog.winfo_height() <= dialog.winfo_screenheight()
    assert dialog.winfo_width() <= dialog.winfo_screenwidth()
    assert keys != "Control-o" or game.named("list").winfo_height() > 80
    assert_all_inside(game, dialog)
    game.keys("Escape")
    assert game.dialog is None


def test_the_window_grows_with_the_text_and_shrinks_back(open_window):
    game = open_window(geometry="800x480")
    game.keys("Control-plus")
    assert game.root.geometry().startswith("1000x600")
    game.keys("Control-minus")
    assert game.root.geometry().startswith("800x480")


def test_on_a_low_screen_the_review_goes_beside_a_large_board(open_window):
    game = open_window("Animals", size="8x8", geometry="1008x510")
    height = game.cards[0].winfo_height()
    game.finish()
    assert game.cards[0].winfo_height() == height
    assert game.cards[7].winfo_rootx() + game.cards[7].winfo_width() <= game.named("end").winfo_rootx()
