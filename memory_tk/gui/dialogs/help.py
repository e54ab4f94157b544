"""How to play, and About."""

from tkinter import ttk
from typing import TYPE_CHECKING

from memory_tk import __version__
from memory_tk.base import home
from memory_tk.controller import messages
from memory_tk.gui.kit.widgets import Paragraph, Scrolled

from .dialog import Dialog

if TYPE_CHECKING:
    from memory_tk.gui.window import Window

_TOPICS = {
    "The game": f"{' '.join(messages.RULES)} {messages.RULES_TOGETHER}",
    "Take your time": "Choose how long a miss stays up, or let it wait for you. Playing alone, you can pick "
    "the next card at once. Close the window whenever you like: the game is kept.",
    "By keyboard": "The arrows move between the cards, and Space or Enter turns one over. Escape turns a miss "
    "back, P pauses, and Tab goes to the buttons. Ctrl with + or − changes the text size. F10 opens the menus, "
    "which show the other shortcuts.",
    "Memory or luck?": "Par is how many turns a perfect memory needs on average. Slips are the turns that you "
    "lost by forgetting, and luck is what the shuffle gave or took. Fewer slips means a better memory.",
    "With a screen reader": "Start the game with --plain, or with the screen reader launcher in the download.",
}


def how_to_play(window: "Window") -> None:
    dialog, style = Dialog(window, "How to play"), window.style
    page = Scrolled(dialog.body, style, min(style.text_px(600), dialog.winfo_screenwidth() - style.px(100)))
    page.limit(dialog.winfo_screenheight() * 2 // 3)
    page.pack()
    for heading, text in _TOPICS.items():
        ttk.Label(page.content, text=heading, font="Strong").pack(anchor="w")
        Paragraph(page.content, style, text).pack(fill="x", pady=(0, style.px(10)))
    _finish(dialog)


def about(window: "Window") -> None:
    dialog = Dialog(window, "About Memory")
    heading = f"  Memory {__version__}"
    ttk.Label(dialog.body, image=window.icon, text=heading, compound="left", font="Heading").pack(anchor="w")
    text = (
        "The pairs game, with your own words or pictures.\n"
        f"Your games and themes stay on this computer, in:\n{home.folder()}"
    )
    Paragraph(dialog.body, window.style, text, width=dialog.text_width).pack(
        anchor="w", pady=(window.style.px(8), 0)
    )
    _finish(dialog)


def _finish(dialog: Dialog) -> None:
    dialog.add_buttons({"Close": dialog.close}, "Close")
    dialog.show(dialog.buttons["Close"])
