"""The editor's table. Only the rows in view are drawn, and one text box moves from cell to cell."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Any

from memory_tk.base.errors import InputError
from memory_tk.gui.dialogs.dialog import Dialog
from memory_tk.gui.kit.controls import dress_panels
from memory_tk.gui.kit.widgets import bind_scrolling

from .document import Document
from .painter import Cell, Painter


class Table(ttk.Frame):
    """It sends <<CellMenu>> when the menu of the current cell is asked for. Row 0 of its grid is for headings."""

    def __init__(self, dialog: Dialog, document: Document, complain: Callable[[InputError], None]) -> None:
        style, colours = dialog.style, dialog.style.palette
        style.dress(dress_panels)
        super().__init__(dialog.body, name="table", style="Panel.TFrame", padding=style.px(6))
        self._dialog, self._document, self._complain = dialog, document, complain
        self.cell = Cell(0, 0)
        self._hovered: Cell | None = None
        self._last_ticked = self._height = 0
        self._loaded = ""  # what the box held before any typing
        self._has_focus = False
        self._drawing: str | None = None
        self.canvas = tk.Canvas(self, name="rows", background=colours.field, highlightthickness=0, height=1)
        self.painter = Painter(self.canvas, style, document, self.redraw)
        self.box = tk.Entry(
            self.canvas, name="cell", font="TkDefaultFont", borderwidth=0, highlightthickness=0
        )
        self.box.configure(background=colours.field, foreground=colours.ink, insertbackground=colours.ink)
        self.box.configure(selectbackground=colours.accent, selectforeground=colours.on_accent)
        self.box.configure(exportselection=False, insertwidth=style.px(2))
        self._hide_box()
        self._bar = ttk.Scrollbar(self, command=self._drag)
        self.canvas.grid(row=1, column=0, sticky="nsew")
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self._bind_pointer()
        self._bind_keys()

    def commit(self, *, whole_line: bool = True) -> bool:
        """Put what was typed into the list. False if it was refused."""
        if (text := self.box.get()) != self._loaded:
            try:
                self._document.type(*self.cell, text, whole_line=whole_line)
            except InputError as error:
                self._complain(error)
                return False
            self.refresh()
        return True

    def go_to(self, index: int, which: int) -> None:
        if self.commit():
            self.cell = Cell(max(0, index), which)
            self.refresh()
            self._reveal()
            self.box.focus_set()

    def refresh(self) -> None:
        """Follow a change in the list."""
        self.cell = self.cell._replace(row=min(self.cell.row, len(self._document.rows)))
        self._loaded = self._document.side_at(*self.cell).text
        self.box.delete(0, "end")
        self.box.insert(0, self._loaded)
        self.box.selection_range(0, "end")
        self.redraw()

    def show_from(self, index: int) -> None:
        """Bring as many as fit of the rows from there on into view."""
        self._scroll_to((index - 1) * self.painter.row_height)

    def redraw(self) -> None:
        self._drawing = self._drawing or self.after_idle(self._draw)

    def toggle_tick(self, index: int, *, from_last: bool = False) -> None:
        if self.commit() and index < len(self._document.rows):
            low, high = sorted((self._last_ticked if from_last else index, index))
            self._document.tick(range(low, high + 1), not self._document.rows[index].ticked)
            self._last_ticked = index

    def delete_row(self) -> None:
        if self.commit():
            self._document.delete(self.cell.row)

    def destroy(self) -> None:
        if self._drawing:
            self.after_cancel(self._drawing)
        super().destroy()

    def _bind_pointer(self) -> None:
        canvas = self.canvas
        canvas.bind("<Configure>", self._resized)
        canvas.bind("<Button-1>", self._click)
        canvas.bind("<Shift-Button-1>", partial(self._click, shifted=True))
        canvas.bind("<ButtonRelease-1>", self._release)
        canvas.bind("<<ContextMenu>>", partial(self._click, menu=True))
        canvas.bind("<Motion>", lambda event: self._hover(self._cell_at(event)))
        canvas.bind("<Leave>", lambda _: self._hover(None))
        for widget in (canvas, self.box):
            bind_scrolling(
                widget, self._dialog.style, lambda down: self._scroll_to(self.painter.scrolled + down)
            )

    def _bind_keys(self) -> None:
        modifier = self._dialog.host.keyboard.modifier
        keys: dict[str, Callable[[], object]] = {
            "<Return>": self._enter,
            "<KP_Enter>": self._enter,
            "<Linefeed>": self._enter,  # what tools that type for a person send
            "<Tab>": self._tab,
            "<<PrevWindow>>": self._tab_back,
            "<Up>": partial(self._step, -1),
            "<Down>": partial(self._step, 1),
            "<Prior>": lambda: self._step(-self._page),
            "<Next>": lambda: self._step(self._page),
            f"<{modifier}-Home>": lambda: self.go_to(0, self.cell.which),
            f"<{modifier}-End>": lambda: self.go_to(len(self._document.rows) + 1, 0),
            "<Control-space>": lambda: self.toggle_tick(self.cell.row),
            f"<{modifier}-Delete>": self.delete_row,
        }
        for key in ("<<ContextMenu>>", "<Shift-F10>", "<Alt-Down>", *["<Menu>"] * self._dialog.style.x11):
            keys[key] = self._ask_for_menu
        for key, action in keys.items():
            self.box.bind(key, partial(_only, self._dialog.guarded(action)))
        self.box.bind("<KeyPress>", lambda event: self._reveal() if event.char else None)
        self.box.bind("<<Paste>>", lambda _: self.redraw())
        self.box.bind("<FocusIn>", lambda _: self._set_focus(True))
        self.box.bind(
            "<FocusOut>",
            lambda _: self._set_focus(str(self.tk.call("focus", "-lastfor", self)) == str(self.box)),
        )

    @property
    def _page(self) -> int:
        return max(1, self.canvas.winfo_height() // self.painter.row_height - 1)

    def _step(self, rows: int) -> None:
        self.go_to(self.cell.row + rows, self.cell.which)

    def _enter(self) -> None:
        """Down the same column, or to the start of a new row."""
        index, which = self.cell
        if self.commit():
            self.go_to(index + 1, which if index + 1 < len(self._document.rows) else 0)

    def _tab(self) -> None:
        """Only typing leads on to the next row, so that the keyboard is never caught in a long list."""
        (index, which), typed = self.cell, self.box.get() != self._loaded
        if self.commit(whole_line=False):
            if which == 0 and index < len(self._document.rows):
                self.go_to(index, 1)
            elif typed:
                self.go_to(index + 1, 0)
            else:
                self.tk.call("tk::TabToWindow", self.tk.call("tk_focusNext", self.box))

    def _tab_back(self) -> None:
        if self.cell.which:
            self.go_to(self.cell.row, 0)
        else:
            self.tk.call("tk::TabToWindow", self.tk.call("tk_focusPrev", self.box))

    def _ask_for_menu(self) -> None:
        if self.commit():
            self._reveal()
            self.event_generate("<<CellMenu>>")

    def _set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        if not has_focus:
            self.commit()
        self.redraw()

    def _resized(self, event: "tk.Event[Any]") -> None:
        """A longer message below must not push the cell that is being typed in out of view."""
        if 0 <= self.painter.top_of(self.cell.row) <= self._height - self.painter.row_height:
            self._reveal()
        self._height = event.height
        self.redraw()

    def _cell_at(self, event: "tk.Event[Any]") -> Cell:
        index = (event.y + self.painter.scrolled) // self.painter.row_height
        if index > len(self._document.rows):
            return Cell(len(self._document.rows), 0)
        return Cell(index, int(event.x >= self.painter.edges[1]))

    def _hover(self, cell: Cell | None) -> None:
        if cell != self._hovered:
            self._hovered = cell
            self.redraw()

    def _click(self, event: "tk.Event[Any]", *, shifted: bool = False, menu: bool = False) -> None:
        if not self._dialog.host.is_on_top(self._dialog):
            return
        cell = self._cell_at(event)
        if event.x < self.painter.edges[0] and cell.row < len(self._document.rows) and not menu:
            self.toggle_tick(cell.row, from_last=shifted)
            return
        self.go_to(*cell)
        if menu:
            self._ask_for_menu()

    def _release(self, event: "tk.Event[Any]") -> None:
        """A menu that opened on the press would be closed again by the release."""
        on_arrow = 0 < self.painter.edges[self.cell.which + 1] - event.x <= self.painter.menu_width
        if on_arrow and self._cell_at(event) == self.cell:
            self._dialog.guarded(self._ask_for_menu)()

    @property
    def _whole_height(self) -> int:
        return (len(self._document.rows) + 1) * self.painter.row_height + 1

    def _drag(self, action: str, amount: str, unit: str = "") -> None:
        if action == "moveto":
            self._scroll_to(round(float(amount) * self._whole_height))
        else:
            rows = round(float(amount)) * (self._page if unit == "pages" else 1)
            self._scroll_to(self.painter.scrolled + rows * self.painter.row_height)

    def _reveal(self) -> None:
        top = self.cell.row * self.painter.row_height
        lowest = top + self.painter.row_height + 1 - self.canvas.winfo_height()
        self._scroll_to(min(top, max(self.painter.scrolled, lowest)))

    def _scroll_to(self, pixels: int) -> None:
        self.painter.scrolled = self._within_reach(pixels)
        self.redraw()

    def _within_reach(self, pixels: int) -> int:
        return max(0, min(pixels, self._whole_height - self.canvas.winfo_height()))

    def _draw(self) -> None:
        self._drawing = None
        scrolled = self.painter.scrolled = self._within_reach(self.painter.scrolled)
        self._bar.set(
            scrolled / self._whole_height, (scrolled + self.canvas.winfo_height()) / self._whole_height
        )
        if self._whole_height > self.canvas.winfo_height():
            self._bar.grid(row=1, column=1, sticky="ns")
        else:
            self._bar.grid_remove()
        self.painter.typed = self.box.get()
        if box := self.painter.draw(self.cell if self._has_focus else None, self._hovered):
            self.box.place(x=box[0], y=box[1], width=box[2], height=box[3])
        else:
            self._hide_box()

    def _hide_box(self) -> None:
        """Out of sight but still mapped, so that it can take and keep the focus."""
        self.box.place(x=-9, y=-9, width=1, height=1)


def _only(action: Callable[[], None], _: object) -> str:
    action()
    return "break"
