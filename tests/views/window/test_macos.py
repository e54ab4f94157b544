"""The window on X11, told that it is on macOS, and given the events that Tk's sources make there."""

import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is built on X11")

# A key's place, and what it types on the Russian layout.
RUSSIAN = {
    "e": (14, "у"), "g": (5, "п"), "m": (46, "ь"), "o": (31, "щ"), "p": (35, "з"),
    "r": (15, "к"), "v": (9, "м"), "w": (13, "ц"), "y": (16, "н"), "z": (6, "я"),
}  # fmt: skip


@pytest.fixture
def new_root(new_root):
    def make():
        root = new_root()
        root.tk.eval(
            "namespace ensemble configure tk -map"
            " [dict replace [namespace ensemble configure tk -map] windowingsystem {::format aqua}]"
        )
        return root

    return make


@pytest.fixture
def press(monkeypatch):
    """X11 cannot make these events, so a spare key's are rewritten on their way to Python. Ask for it first."""
    tk = pytest.importorskip("tkinter")
    substitute, fields = tk.Misc._substitute, {}

    def rewritten(widget, *arguments):
        (event,) = substitute(widget, *arguments)
        if event.keysym == "F9":
            vars(event).update(fields)
        return (event,)

    def press_it(game, place, keysym, char, modifiers=""):
        fields.update(keysym=keysym, char=char, keycode=place << 24 | ord(char))
        game.keys(f"{modifiers}F9")

    monkeypatch.setattr(tk.Misc, "_substitute", rewritten)
    return press_it


@pytest.fixture
def russian(press):
    def type_it(game, letters, modifiers=""):
        for letter in letters:
            place, typed = RUSSIAN[letter]
            press(game, place, typed, letter if modifiers else typed, modifiers)

    return type_it


def test_shortcuts_open_paste_and_close_on_a_russian_layout(russian, open_window):
    game = open_window()
    russian(game, "g", "Command-")
    game.type_into("answer", "")
    game.root.clipboard_clear()
    game.root.clipboard_append("42")
    russian(game, "v", "Command-")
    assert game.named("answer").get() == "42"
    russian(game, "w", "Command-")
    assert game.dialog is None and game.root.children


def test_command_w_closes_a_dialog_on_a_latin_layout(open_window):
    game = open_window()
    game.keys("F1")
    assert game.dialog
    game.keys("Command-w")
    assert game.dialog is None and game.root.children


def test_shift_makes_undo_redo_on_a_russian_layout(russian, open_window):
    game, heard = open_window(), []
    for name in ("Undo", "Redo"):
        game.root.bind(f"<<{name}>>", lambda _, name=name: heard.append(name))
    russian(game, "z", "Command-")
    russian(game, "z", "Shift-Command-")
    assert heard == ["Undo", "Redo"]


def test_plain_letters_leave_simple_mode_and_pause_on_a_russian_layout(russian, open_window):
    game = open_window(simple="on")
    russian(game, "memory")
    game.wait(1)
    game.keys("Escape")
    russian(game, "p")
    assert (game.controller.settings.simple, game.controller.game.paused) == (False, True)


def test_an_accented_letter_is_not_taken_for_the_one_in_its_place(press, open_window):
    game = open_window()
    press(game, RUSSIAN["p"][0], "eacute", "é")
    assert not game.controller.game.paused


def test_the_top_row_of_azerty_turns_cards_without_shift(press, open_window):
    game = open_window()
    press(game, 19, "eacute", "é")
    press(game, 23, "parenleft", "(")
    assert game.showing == [1, 4]


def test_control_click_speaks_a_card_and_does_not_turn_it(open_window, monkeypatch):
    game, heard = open_window(), []
    monkeypatch.setattr(game.controller.sound, "listen_to", heard.append)
    game.cards[3].event_generate("<Control-Button-1>", x=20, y=20)
    assert (heard, game.showing) == ([3], [])
    game.click(3)
    assert game.showing == [3]


def test_simple_mode_keeps_a_menu_bar_in_which_nothing_can_be_chosen(open_window):
    def states():
        bar = game.root.nametowidget(game.root["menu"])
        return {bar.entrycget(at, "state") for at in range(4)}

    game = open_window(simple="on")
    assert states() == {"disabled"}
    with game.window.modals.system_dialog():
        pass
    assert states() == {"disabled"}
    game.window.board.focus_card()
    game.keys(*"memory")
    game.wait(1)
    game.keys("Escape")
    assert states() == {"normal"}


@pytest.mark.parametrize("place", ["+2000+100", "+100+-900", "+100+1200", "+-1500+100"])
def test_a_dialog_follows_the_window_to_another_screen(open_window, place):
    game = open_window()
    game.root.geometry(place)
    game.root.update()
    game.choose("game", "Deal number*")
    x, y = map(int, game.dialog.geometry().split("+")[1:])
    assert 0 < x - game.root.winfo_rootx() < game.root.winfo_width() // 2
    assert 0 < y - game.root.winfo_rooty() < game.root.winfo_height() // 2
