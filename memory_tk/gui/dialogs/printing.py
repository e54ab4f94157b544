"""Writes the current theme as cards to print."""

import webbrowser
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from memory_tk.gui.kit.widgets import Paragraph
from memory_tk.library import printing

from . import files
from .dialog import Dialog, ask

if TYPE_CHECKING:
    from memory_tk.gui.window import Window


def offer_printing(window: "Window") -> None:
    dialog, theme = Dialog(window, "Print cards"), window.controller.theme
    text = f"Save {theme.name} as a page of cards to cut out. Any browser prints it, on A4 or Letter."
    Paragraph(
        dialog.body, window.style, " ".join([text, *printing.notes(theme)]), width=dialog.text_width
    ).pack(anchor="w")

    def save(*, backs: bool) -> None:
        page = partial(
            printing.as_html, theme, backs=backs, picture_style=window.controller.settings.pictures
        )
        if path := files.save(dialog, f"{theme.name} cards.html", page):
            dialog.close()
            answers = {"Open in the browser": partial(webbrowser.open, Path(path).absolute().as_uri())}
            ask(window, "Print cards", f"The cards are saved in {path}.", answers, cancel="Close")

    commands = {
        "Save cards…": partial(save, backs=False),
        "Save with a sheet of backs…": partial(save, backs=True),
    }
    dialog.add_buttons({**commands, "Cancel": dialog.close}, "Save cards…")
    dialog.show(dialog.buttons["Save cards…"])
