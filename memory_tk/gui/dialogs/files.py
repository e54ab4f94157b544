"""The system's dialogs for choosing a file."""

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import filedialog

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.writing import write_file

from .dialog import Dialog, tell


def to_open(over: Dialog) -> str:
    kinds = [
        ("Word lists", ".txt .csv .tsv .xlsx .docx .ods .odt .md .TXT .CSV .TSV .XLSX .DOCX"),
        ("All files", "*"),
    ]
    return _choose(
        over, partial(filedialog.askopenfilename, parent=over, title="Open a word list", filetypes=kinds)
    )


def folder_to_open(over: Dialog) -> str:
    return _choose(
        over, partial(filedialog.askdirectory, parent=over, title="Open a folder of pictures", mustexist=True)
    )


def save(over: Dialog, name: str, content: Callable[[], bytes], *, spare: str = "") -> str:
    """Ask where, and write. Gives the path, or nothing if that was cancelled or failed."""
    ending = os.path.splitext(name)[1]
    path = _choose(
        over, partial(filedialog.asksaveasfilename, parent=over, initialfile=name, defaultextension=ending)
    )
    try:
        if path and spare and os.path.realpath(path) == os.path.realpath(spare):
            raise InputError(
                "That is the file that the list came from. Choose another name, so that it is kept."
            )
        if path:
            write_file(path, content())
    except InputError as error:
        tell(over.host, tr("Not saved"), str(error))
        return ""
    return path


def _choose(over: Dialog, ask: Callable[[], object]) -> str:
    if not over.host.is_on_top(over):
        return ""
    if over.style.x11:
        _adapt_tk_dialog(over)
    try:
        with over.host.system_dialog():
            path = ask()
    except tk.TclError:  # the game was told to quit meanwhile
        return ""
    return path if isinstance(path, str) else ""


def _adapt_tk_dialog(over: Dialog) -> None:
    """On X11, Tk draws the dialog itself: black on white in any appearance, and full of hidden files."""

    root, colours = over.host.root, over.style.palette

    def recolour(icon_list: str) -> None:
        canvas = f"{icon_list}.cHull.canvas"
        if root.tk.call("winfo", "exists", canvas):
            root.tk.call(canvas, "configure", "-background", colours.field)
            for item in root.tk.splitlist(root.tk.call(canvas, "find", "withtag", "!selectionText")):
                if root.tk.call(canvas, "type", item) == "text":
                    root.tk.call(canvas, "itemconfigure", item, "-fill", colours.ink)

    root.option_add("*cHull.canvas.foreground", colours.ink)
    root.bind_class(
        "Canvas", "<Map>", lambda event: recolour(str(event.widget).removesuffix(".cHull.canvas"))
    )
    # A name that loses the selection is drawn black again, just after this event.
    root.bind_all("<<ListboxSelect>>", lambda event: root.after(1, recolour, str(event.widget)))
    over.tk.eval("auto_load ::tk::dialog::file::; set ::tk::dialog::file::showHiddenBtn 1")
    over.tk.eval("set ::tk::dialog::file::showHiddenVar 0")
