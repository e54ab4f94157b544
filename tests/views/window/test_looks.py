import pytest

from memory_tk.game.settings import Appearance


def assert_all_inside(game, window):
    from tkinter import ttk

    for widget in game.all((ttk.Button, ttk.Menubutton, ttk.Entry), window):
        if widget.winfo_viewable() and widget.winfo_toplevel() is window:
            x, y = widget.winfo_rootx() - window.winfo_rootx(), widget.winfo_rooty() - window.winfo_rooty()
            assert 0 <= x <= window.winfo_width() - widget.winfo_width(), widget
            assert 0 <= y <= window.winfo_height() - widget.winfo_height(), widget
            assert widget in game.cards or widget.winfo_height() >= widget.winfo_reqheight(), widget


def test_an_appearance_changes_everything_at_once_and_keeps_the_game(open_window):
    from memory_tk.views.window.widgets.palettes import PALETTES

    game = open_window()
    game.click(*game.pairs[0])
    game.set("appearance", "High contrast")
    colours = PALETTES[Appearance.CONTRAST]
    assert game.named("game_menu")["foreground"].string == colours.ink
    assert game.window.board["background"] == colours.table
    assert len(game.showing) == 2
    game.keys("Control-o")
    assert game.dialog["background"] == colours.table
    assert game.named("cell")["foreground"] == colours.ink


@pytest.mark.parametrize(
    ("text_size", "screen"), [("100", (1024, 600)), ("200", (1024, 600)), ("200", (1600, 1000))]
)
@pytest.mark.parametrize("keys", ["F1", "Control-t", "Control-o", "Control-g", "Control-comma"])
def test_dialogs_fit_the_screen_with_all_their_controls(open_window, monkeypatch, keys, text_size, screen):
    monkeypatch.setattr("tkinter.Misc.winfo_screenwidth", lambda _: screen[0])
    monkeypatch.setattr("tkinter.Misc.winfo_screenheight", lambda _: screen[1])
    game = open_window(text_size=text_size)
    game.finish()
    game.keys(keys)
    dialog = game.dialog
    assert dialog.winfo_rooty() + dialog.winfo_height() <= dialog.winfo_screenheight()
    assert dialog.winfo_width() <= dialog.winfo_screenwidth()
    assert keys != "Control-o" or game.named("table").winfo_height() > 80
    assert_all_inside(game, dialog)
    game.keys("Escape")
    assert game.dialog is None


def test_the_window_grows_with_the_text_and_shrinks_back(open_window):
    game = open_window(geometry="800x480")
    game.keys("Control-plus")
    assert game.root.geometry().startswith("1000x600")
    game.keys("Control-minus")
    assert game.root.geometry().startswith("800x480")


@pytest.mark.parametrize(
    ("theme", "geometry"), [("Animals", "1008x510"), ("Birds", "1008x510"), ("Birds", "1300x440")]
)
def test_on_a_low_screen_the_end_leaves_a_large_board_legible(open_window, theme, geometry):
    game = open_window(theme, size="8x8", geometry=geometry, motion="off")
    height = game.cards[0].winfo_height()
    game.finish()
    assert game.cards[0].winfo_height() > 0.65 * height
