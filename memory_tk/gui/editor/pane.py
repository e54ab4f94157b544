"""The editor's list: typed, pasted or opened on the left, and a live preview of its pairs on the right."""

import os
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk
from typing import NamedTuple

from memory_tk.base.errors import InputError
from memory_tk.gui.kit.background import Worker
from memory_tk.gui.kit.listing import Listing
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Paragraph, Scrolled
from memory_tk.library import pictures, theme_file, wordlists
from memory_tk.model import Pair, Theme

from .reading_options import ReadingOptions

_TYPING_PAUSE_MS = 200
_ROWS_PREVIEWED = 200
_LINES_AT_ONCE = 2000
_INVITATION = "Paste or type one word on each line, or two sides such as: perro = dog"


class _Reading(NamedTuple):
    theme: Theme
    words: wordlists.WordList | None = None
    editable: str | None = None  # for the text box, when the pairs came from a file


class ListPane(ttk.Frame):
    def __init__(self, parent: tk.Misc, style: Style) -> None:
        super().__init__(parent)
        self.path = ""  # the file or folder on show, until the person types over it
        self.typed = False
        self._worker = Worker(self)
        self._timer: str | None = None
        self._filling: str | None = None
        gap = style.px(8)

        self._summary = ttk.Label(self, name="summary", font="Strong")
        self.text = tk.Text(self, name="list", width=1, height=1, wrap="word", undo=True, font="TkTextFont")
        self.text.configure(relief="flat", highlightthickness=style.px(1), padx=gap, pady=gap // 2)
        bar = ttk.Scrollbar(self, command=self.text.yview)
        self.text.configure(yscrollcommand=bar.set)
        self._preview = Listing(self, style, height=1)
        notes = Scrolled(self, style)
        notes.limit(style.fonts["TkDefaultFont"].metrics("linespace") * (4 if style.zoom < 1.5 else 2))
        self._notes = Paragraph(notes.content, style, name="notes")
        self._notes.pack(fill="x")
        self.options = ReadingOptions(self, style, self.read)

        ttk.Label(self, text="Your list", font="Strong").grid(row=0, column=0, sticky="w")
        self._summary.grid(row=0, column=2, sticky="w", padx=(gap, 0))
        self.text.grid(row=1, column=0, sticky="nsew")
        bar.grid(row=1, column=1, sticky="ns")
        self._preview.grid(row=1, column=2, sticky="nsew", padx=(gap, 0))
        notes.grid(row=2, columnspan=3, sticky="ew", pady=gap)
        self.options.grid(row=3, columnspan=3, sticky="ew")
        self.columnconfigure((0, 2), weight=1, uniform="half")
        self.rowconfigure(1, weight=1)

        self.text.bind("<<Modified>>", lambda _: self._note_typing())
        self.text.bind("<Tab>", lambda _: self._leave_text(self.text.tk_focusNext()))
        self.text.bind("<<PrevWindow>>", lambda _: self._leave_text(self.text.tk_focusPrev()))
        self.text.bind("<Control-a>", self._select_all)
        self.text.bind("<<Paste>>", self._make_room_for_paste)
        self.open("")

    def open(self, path: str) -> None:
        """Show a file or a folder of pictures; no path gives an empty list."""
        self.path, self.typed = path, False
        self.options.reset(from_file=bool(path))
        self._set_text("")
        self.read()

    def leave_file(self, folder: str) -> None:
        """Go on with the text in the box, or with another folder of the same pictures."""
        if self.path:
            self.options.reset()
        self.path = folder

    def read(self, then: Callable[[Theme], None] | None = None) -> None:
        """Read the list as it stands and preview it. `then` gets its theme, without a name."""
        self._note_typing()
        self._stop_timer()
        path, text, options = self.path, self.text.get("1.0", "end-1c"), self.options.chosen()

        def done(reading: _Reading) -> None:
            self._show(reading)
            if then:
                then(reading.theme)

        def failed(error: InputError) -> None:
            self._show_nothing(str(error), is_problem=bool(path or text.strip() or then))

        self._summary.configure(text="Reading…")
        self._worker.run(lambda: _read(path, text, options), done, failed)

    def complain(self, message: str, *, is_problem: bool = True) -> None:
        self._notes.configure(style="Problem.TLabel" if is_problem else "TLabel")
        self._notes.say(message)

    def destroy(self) -> None:
        self._worker.cancel()
        self._stop_timer()
        if self._filling:
            self.after_cancel(self._filling)
        super().destroy()

    def _show(self, reading: _Reading) -> None:
        theme = reading.theme
        if reading.words:
            self.options.adapt_to(reading.words)
        if reading.editable is not None:
            self._set_text(reading.editable, locked=theme.has_pictures)
        count, more = len(theme.pairs), len(theme.pairs) > _ROWS_PREVIEWED
        self._summary.configure(
            text=f"{count:,} pairs, the first {_ROWS_PREVIEWED} shown" if more else f"{count} pairs"
        )
        self._preview.show(("Card", "Its partner"), [pair.texts for pair in theme.pairs[:_ROWS_PREVIEWED]])
        self.complain(" ".join(note.text for note in theme.notes) or "Nothing was skipped.", is_problem=False)

    def _show_nothing(self, reason: str, *, is_problem: bool) -> None:
        self._summary.configure(text="No pairs yet")
        self._preview.show(("Card", "Its partner"), ())
        self.complain(reason if is_problem else _INVITATION, is_problem=is_problem)

    def _set_text(self, text: str, *, locked: bool = False) -> None:
        """A long text goes in by parts, with the box locked meanwhile, so that the window stays responsive."""

        def fill(lines: list[str], start: int) -> None:
            more = start + _LINES_AT_ONCE < len(lines)
            self.text.configure(state="normal")
            self.text.delete("end" if start else "1.0", "end")
            self.text.insert("end", "".join(lines[start : start + _LINES_AT_ONCE]))
            self.text.edit_reset()
            self.text.edit_modified(False)
            self.text.configure(state="disabled" if locked or more else "normal")
            self._filling = self.after(1, fill, lines, start + _LINES_AT_ONCE) if more else None

        if self._filling:
            self.after_cancel(self._filling)
        fill(text.splitlines(keepends=True), 0)

    def _note_typing(self) -> None:
        if not self.text.edit_modified():
            return
        self.text.edit_modified(False)
        self.leave_file("")
        self.typed = self.text.compare("end-1c", ">", "1.0")
        self._worker.cancel()
        self._stop_timer()
        self._timer = self.after(_TYPING_PAUSE_MS, self.read)

    def _stop_timer(self) -> None:
        if self._timer:
            self.after_cancel(self._timer)
        self._timer = None

    def _leave_text(self, neighbour: tk.Misc | None) -> str:
        (neighbour or self).focus_set()
        return "break"

    def _select_all(self, _: object) -> str:
        self.text.tag_add("sel", "1.0", "end")
        return "break"

    def _make_room_for_paste(self, _: object) -> None:
        """On X11, Tk would paste beside the selection instead of over it."""
        with suppress(tk.TclError):
            self.clipboard_get()
            self.text.delete("sel.first", "sel.last")


def _read(path: str, text: str, options: wordlists.Options) -> _Reading:
    if os.path.isdir(path):
        theme = pictures.read_folder(path, "")
        return _Reading(theme, None, "\n".join(pair.name for pair in theme.pairs))
    words = (
        wordlists.read_bytes(wordlists.load(path), options) if path else wordlists.read_text(text, options)
    )
    return _Reading(
        Theme("", tuple(Pair.of(*texts) for texts in words.pairs), words.notes),
        words,
        _editable(words.pairs) if path else None,
    )


def _editable(pairs: tuple[tuple[str, str], ...]) -> str:
    """The friendliest text that reads back as the same pairs."""
    plain = all(first == second for first, second in pairs)
    friendly = "".join(f"{first}\n" if plain else f"{first} = {second}\n" for first, second in pairs)
    with suppress(InputError):
        if wordlists.read_text(friendly).pairs == pairs:
            return friendly
    return theme_file.write(Theme("", tuple(Pair.of(*pair) for pair in pairs))).decode()
