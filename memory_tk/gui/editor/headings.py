"""The headings of the editor's table. Each opens a menu: of ticks, or of a side's language."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.gui.dialogs.dialog import prompt
from memory_tk.gui.kit.style import Style
from memory_tk.library import selecting, theme_file

from .desk import Desk
from .menus import Menu


class Headings(tk.Frame):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.table, background=desk.dialog.style.palette.field)
        self._desk = desk
        desk.dialog.style.dress(_dress)
        fills: list[Callable[[Menu], None]] = [
            self._fill_rows,
            *(partial(self._fill_side, at) for at in (0, 1)),
        ]
        self._buttons = [
            Menu(desk, name, fill).button(self, tr("Rows"), "Column.TMenubutton")
            for name, fill in zip(("rows", "first", "second"), fills, strict=True)
        ]
        desk.table.painter.least_margin = self._buttons[0].winfo_reqwidth()
        self.configure(height=self._buttons[0].winfo_reqheight() + 1)
        tk.Frame(self, background=desk.dialog.style.palette.edge).place(rely=1, y=-1, relwidth=1, height=1)
        self.grid(row=0, columnspan=2, sticky="ew")
        self.lower()  # Tab comes here before it goes to the rows
        desk.table.canvas.bind("<Configure>", lambda _: self.refresh(), add=True)

    def refresh(self) -> None:
        first, second = map(_language_name, self._desk.document.state.languages)
        self._buttons[1]["text"] = tr("First side: {language}", language=first) if first else tr("First side")
        self._buttons[2]["text"] = (
            tr("Second side: {language}", language=second) if second else tr("Second side")
        )
        edges = 0, *self._desk.table.painter.edges
        for at, button in enumerate(self._buttons):
            button.place(x=edges[at], width=max(1, min(button.winfo_reqwidth(), edges[at + 1] - edges[at])))

    def _fill_rows(self, menu: Menu) -> None:
        document = self._desk.document
        every, any_rows = range(len(document.rows)), bool(document.rows)
        menu.item(tr("Tick a range of rows…"), self._ask_for_range, enabled=any_rows)
        menu.item(tr("Tick all"), partial(document.tick, every, True), enabled=any_rows)
        menu.item(tr("Tick none"), partial(document.tick, every, False), enabled=any_rows)

    def _ask_for_range(self) -> None:
        document = self._desk.document

        def tick(rows: range) -> None:
            document.tick_only(rows)
            self._desk.table.show_from(rows.start)

        question = tr("Which rows are to be played? Give the first and the last, such as 21-40.")
        parse = partial(selecting.row_range, count=len(document.rows))
        prompt(self._desk.dialog.host, tr("Rows"), question, f"1-{len(document.rows)}", parse, tick)

    def _fill_side(self, which: int, menu: Menu) -> None:
        document = self._desk.document
        current = document.state.languages[which]
        menu.item(tr("Swap the sides"), document.swap)
        menu.add_separator()
        by_name = sorted(_language_names().items(), key=lambda language: language[1])
        for code, name in [("", tr("No language")), *by_name]:
            menu.item(name, partial(document.set_language, which, code), ticked=code == current)
        question = tr(
            "Give the language's short code, such as cy for Welsh or pt-BR for Brazilian Portuguese."
        )
        choose = partial(document.set_language, which)
        ask = partial(prompt, self._desk.dialog.host, tr("Language"), question, current, _code, choose)
        menu.item(tr("Another language…"), ask)


def _dress(style: Style) -> None:
    colours = style.palette
    bare = style.button_plate(colours.field)._replace(rings=())
    lit = bare._replace(fill=colours.hover)
    style.plates.paint(
        "column", {"focus": lit._replace(rings=((style.px(2), colours.focus),)), "active": lit, "": bare}
    )
    style.lay_buttons_on("column", "Column.")
    style.ttk.configure("Column.TMenubutton", font="Strong", background=colours.field)


def _code(text: str) -> str:
    if text.strip() and not theme_file.language_code(text):
        raise InputError(tr("That is not a language code. Use two or three letters, such as cy."))
    return text.strip()


def _language_name(code: str) -> str:
    return _language_names().get(code.replace("-", "_").partition("_")[0], code)


def _language_names() -> dict[str, str]:
    return {
        "ar": tr("Arabic"),
        "da": tr("Danish"),
        "de": tr("German"),
        "el": tr("Greek"),
        "en": tr("English"),
        "es": tr("Spanish"),
        "fi": tr("Finnish"),
        "fr": tr("French"),
        "he": tr("Hebrew"),
        "hi": tr("Hindi"),
        "it": tr("Italian"),
        "ja": tr("Japanese"),
        "ko": tr("Korean"),
        "la": tr("Latin"),
        "nl": tr("Dutch"),
        "pl": tr("Polish"),
        "pt": tr("Portuguese"),
        "ru": tr("Russian"),
        "sv": tr("Swedish"),
        "tr": tr("Turkish"),
        "uk": tr("Ukrainian"),
        "zh": tr("Chinese"),
    }
