"""Tries a download's window by real clicks and keys. Linux only: it reads the widgets with Tk's send."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from desktop import Desktop, wait_for
from player import click_card, play_by_clicks, status

from .text_trial import Unpacked

_SHORTCUTS = {
    "Statistics": ("Control_L", "t"),
    "Theme editor": ("Control_L", "e"),
    "Deal number": ("Control_L", "g"),
    "How to play": ("F1",),
    "Settings": ("Control_L", "comma"),
}
_MENU_ENTRIES = {
    "About Memory": (".menubar.help_menu", "About"),
    "Custom size": (".toolbar.size.size_menu", "Custom*"),
    "Print cards": (".menubar.themes_menu", "Print*"),
}
_TEXTS_OF_THE_DIALOG = "lmap w [info commands [grab current].*paragraph*] {$w cget -text}"


def try_window(game: Unpacked, desktop: Desktop) -> None:
    with _playing(game, desktop, "--theme", game.photos(), "--size", "2x2"):
        click_card(desktop, 1)
        _wait_for_picture(desktop)
    (game.folder / "scripts.txt").write_text("किताब = ที่\nपानी = น้ำ\n", encoding="utf-8")
    with _playing(game, desktop, "--theme", "scripts.txt", "--size", "2x2"):
        click_card(desktop, 1)
        _wait_for_picture(desktop)  # of the word, from the system's Pango
    with _playing(game, desktop, "--theme", "Animals"):
        word = click_card(desktop, 1)
        _wait_for_picture(desktop)
    with _playing(game, desktop):
        wait_for(lambda: desktop.ask(".board.card1 cget -text") == word, "the game to be resumed")
    with _playing(game, desktop, "--theme", "Birds", "--input", "two-switches"):
        wait_for(lambda: "One switch moves" in status(desktop), "the switches, which are imported late")
    with _playing(game, desktop, "--theme", "Birds"):
        play_by_clicks(desktop, 10)
        for title, keys in _SHORTCUTS.items():
            desktop.press(*keys)
            _close(desktop, title)
        desktop.press("Control_L", "o")
        _close(desktop, "Theme editor")
        desktop.ask("after idle .toolbar.players invoke")
        _close(desktop, "Who is playing?")
        for title, entry in _MENU_ENTRIES.items():
            _choose(desktop, *entry)
            _close(desktop, title)

        # Tk loads the scripts of its file chooser on first use.
        _choose(desktop, *_MENU_ENTRIES["Print cards"])
        for title in ("Print cards", "Save As"):
            _wait_for_dialog(desktop, title)
            time.sleep(0.6)  # or the game takes it for the rest of a double press
            desktop.press("Return")
        wait_for(lambda: "saved in" in desktop.ask(_TEXTS_OF_THE_DIALOG), "word that the cards are saved")
        _close(desktop, "Print cards")
        wait_for((game.folder / "Birds cards.html").exists, "the cards to be saved")


@contextmanager
def _playing(game: Unpacked, desktop: Desktop, *arguments: str) -> Iterator[None]:
    with desktop.running([game.program, *arguments], game.environment, game.folder) as program:
        wait_for(lambda: status(desktop) and desktop.ask("winfo viewable .board.card1") == "1", "the board")
        wait_for(
            lambda: desktop.ask("bind . <Control-KeyPress>"), "the shortcuts, which come just after the board"
        )
        desktop.focus()
        yield
        desktop.press("Control_L", "q")
        wait_for(lambda: program.poll() == 0, "the game to quit cleanly")


def _wait_for_picture(desktop: Desktop) -> None:
    width = "lmap image [.board.card1 cget -image] {image width $image}"
    wait_for(lambda: int(desktop.ask(width) or 0) > 1, "a picture in place of the blank")


def _choose(desktop: Desktop, menu: str, label: str) -> None:
    desktop.ask(f"eval [{menu} cget -postcommand]")  # some are filled only as they open
    desktop.ask(f"after idle [list {menu} invoke {label}]")


def _dialog(desktop: Desktop) -> str:
    return desktop.ask('if {[grab current] ne "" && [focus] ne ""} {wm title [winfo toplevel [focus]]}')


def _wait_for_dialog(desktop: Desktop, title: str) -> None:
    wait_for(lambda: _dialog(desktop) == title, f"the dialog {title}")


def _close(desktop: Desktop, title: str) -> None:
    _wait_for_dialog(desktop, title)
    desktop.press("Escape")
    wait_for(lambda: not desktop.ask("grab current"), f"the dialog {title} to close")
    desktop.focus()
