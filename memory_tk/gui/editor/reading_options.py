"""The editor's drop-downs for overruling how a list was read."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from memory_tk.base.words import shorten
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Flow, shown
from memory_tk.library import wordlists

_GUESS = "Automatic"
_ENCODINGS = {
    "Unicode (UTF-8)": "utf-8",
    "Unicode (UTF-16)": "utf-16",
    "Western": "cp1252",
    "Western, old Mac": "mac_roman",
    "Central European": "cp1250",
    "Cyrillic": "cp1251",
    "Greek": "cp1253",
    "Turkish": "cp1254",
    "Hebrew": "cp1255",
    "Arabic": "cp1256",
    "Baltic": "cp1257",
    "Thai": "cp874",
    "Japanese": "cp932",
    "Chinese, simplified": "gb18030",
    "Chinese, traditional": "big5",
    "Korean": "cp949",
}
_TITLES = {
    "first": "First side",
    "second": "Second side",
    "header": "First row",
    "separator": "Separator",
    "encoding": "Encoding",
    "sheet": "Sheet",
}


class ReadingOptions(Flow):
    def __init__(self, parent: tk.Misc, style: Style, changed: Callable[[], None]) -> None:
        super().__init__(parent, style.px(8))
        self._style = style
        self.boxes: dict[str, ttk.Combobox] = {}
        self._values: dict[str, list[Any]] = {}
        self._guessed_columns: tuple[int, ...] = (1, 2)
        for key, title in _TITLES.items():
            cell = ttk.Frame(self)
            ttk.Label(cell, text=title, style="Muted.TLabel").pack(anchor="w")
            box = self.boxes[key] = ttk.Combobox(
                cell, name=key, state="readonly", width=10, style="Wide.TCombobox"
            )
            box.pack()
            box.bind("<<ComboboxSelected>>", lambda _: changed())
        self.hold([box.master for box in self.boxes.values()])  # type: ignore[misc]
        self._offer("header", {"Is a header": True, "Is a pair": False})
        self._offer("separator", {name.capitalize(): name for name in wordlists.SEPARATORS})
        self._offer("encoding", _ENCODINGS)
        self.reset()

    def reset(self, *, from_file: bool = False) -> None:
        self._offer_columns([f"Column {number}" for number in range(1, 7)])
        self._offer("sheet", {})
        for box in self.boxes.values():
            box.current(0)
        self.boxes["encoding"].state(["!disabled" if from_file else "disabled"])

    def adapt_to(self, words: wordlists.WordList) -> None:
        self._guessed_columns = words.used.columns or (1, 2)
        self._offer_columns(
            [f"{number}: {shorten(name, 14)}" for number, name in enumerate(words.column_names, 1)]
        )
        self._offer("sheet", {name: name for name in words.sheets})

    def chosen(self) -> wordlists.Options:
        """Only what the person overruled; the rest is guessed anew."""
        value = {key: self._values[key][max(0, box.current())] for key, box in self.boxes.items()}
        first, second, columns = value["first"], value["second"], None
        if first is not None or second is not None:
            others = [column for column in self._guessed_columns if column not in (first, second)]
            first = first or (others[0] if others else 1)
            second = second if second is not None else others[-1] if others else 0
            columns = (first, second) if second and second != first else (first,)
        return wordlists.Options(
            columns, value["header"], value["separator"], value["encoding"], value["sheet"]
        )

    def _offer_columns(self, names: list[str]) -> None:
        columns = {name: number for number, name in enumerate(names, 1)}
        self._offer("first", columns)
        self._offer("second", {"The same": 0, **columns})

    def _offer(self, key: str, choices: dict[str, Any]) -> None:
        box, chosen = self.boxes[key], self.boxes[key].current()
        self._values[key] = [None, *choices.values()]
        box.configure(values=[_GUESS, *(shown(self._style, label) for label in choices)])
        box.current(chosen if 0 <= chosen <= len(choices) else 0)
        box.state(["!disabled" if choices else "disabled"])
