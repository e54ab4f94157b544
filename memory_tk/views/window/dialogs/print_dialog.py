"""Writes the current theme as cards to print."""

import webbrowser
from functools import partial
from pathlib import Path
from tkinter import ttk

from memory_tk.base.errors import InputError
from memory_tk.base.language import joined, tr
from memory_tk.base.safe_write import write_file
from memory_tk.game.settings import PictureStyle
from memory_tk.library import bundled_translations, printing
from memory_tk.library.media_store import Cancelled, ReportProgress
from memory_tk.model import Theme

from . import file_dialogs
from .dialog import Dialog, DialogChoice, ask, tell
from .modal_stack import ModalStack
from .progress_dialog import run_with_progress


def offer_printing(modals: ModalStack, theme: Theme, picture_style: PictureStyle) -> None:
    title, theme = tr("Print cards"), bundled_translations.shown_theme(theme)
    try:
        printing.check_size(theme, 1)
    except InputError as error:
        tell(modals, title, error.text)
        return
    dialog = Dialog(modals, title)
    text = tr(
        "Save {name} as a page of cards to cut out. Any browser prints it, on A4 or Letter.", name=theme.name
    )
    dialog.add_text(joined(text, *printing.notes(theme)))
    sets = _add_sets(dialog, min(printing.MOST_SETS, printing.MOST_PAIRS // len(theme.pairs)))

    def saved(path: str, _: None) -> None:
        dialog.close()
        browse = DialogChoice(
            tr("Open in the browser"), partial(webbrowser.open, Path(path).absolute().as_uri())
        )
        ask(modals, title, tr("The cards are saved in {path}.", path=path), browse, cancel=tr("Close"))

    def save(*, backs: bool) -> None:
        page = partial(
            printing.as_html, theme, backs=backs, sets=int(sets.get()), picture_style=picture_style
        )

        def write(progress: ReportProgress, cancelled: Cancelled) -> None:
            write_file(path, page(progress=progress, cancelled=cancelled))

        if path := file_dialogs.to_save(dialog, tr("{name} cards", name=theme.name) + ".html"):
            run_with_progress(
                modals,
                tr("Saving…"),
                write,
                partial(saved, path),
                lambda error: tell(modals, title, error.text),
            )

    first = dialog.add_button(tr("Save cards…"), partial(save, backs=False), default=True)
    dialog.add_button(tr("Save with backs, for both sides…"), partial(save, backs=True))
    dialog.add_button(tr("Cancel"), dialog.close)
    dialog.show(first)


def _add_sets(dialog: Dialog, most: int) -> ttk.Combobox:
    row, gap = ttk.Frame(dialog.body), dialog.style.px(8)
    row.pack(fill="x", pady=(gap, 0))
    ttk.Label(row, text=tr("Sets, each with its own letter:")).pack(side="left", padx=(0, gap))
    sets = ttk.Combobox(row, name="sets", state="readonly", width=4, values=[str(n + 1) for n in range(most)])
    sets.current(0)
    sets.pack(side="left")
    return sets
