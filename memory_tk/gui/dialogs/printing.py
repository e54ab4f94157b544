"""Writes the current theme as cards to print."""

import webbrowser
from functools import partial
from pathlib import Path

from memory_tk.game.settings import PictureStyle
from memory_tk.library import printing
from memory_tk.model import Theme

from . import files
from .dialog import Answer, Dialog, ask
from .host import Host


def offer_printing(host: Host, theme: Theme, picture_style: PictureStyle) -> None:
    dialog = Dialog(host, "Print cards")
    text = f"Save {theme.name} as a page of cards to cut out. Any browser prints it, on A4 or Letter."
    dialog.add_text(" ".join([text, *printing.notes(theme)]))

    def save(*, backs: bool) -> None:
        page = partial(printing.as_html, theme, backs=backs, picture_style=picture_style.value)
        if path := files.save(dialog, f"{theme.name} cards.html", page):
            dialog.close()
            browse = Answer("Open in the browser", partial(webbrowser.open, Path(path).absolute().as_uri()))
            ask(host, "Print cards", f"The cards are saved in {path}.", browse, cancel="Close")

    first = dialog.add_button("Save cards…", partial(save, backs=False), default=True)
    dialog.add_button("Save with a sheet of backs…", partial(save, backs=True))
    dialog.add_button("Cancel", dialog.close)
    dialog.show(first)
