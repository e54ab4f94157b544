"""The menu of one cell: its picture, sound and caption, and its row."""

from collections.abc import Callable
from functools import partial

from memory_tk.base.language import tr
from memory_tk.gui.dialogs import files
from memory_tk.model import Side

from . import sources
from .desk import Desk
from .gallery import Gallery
from .menus import Menu


class CellMenu(Menu):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "cell", lambda _: self._offer())
        desk.table.bind("<<CellMenu>>", lambda _: self._pop_up())

    def _pop_up(self) -> None:
        table = self._desk.table
        self.fill()
        self.update_idletasks()
        left, right = table.painter.edges[table.cell.which : table.cell.which + 2]
        x = table.canvas.winfo_rootx() + max(left, right - self.winfo_reqwidth())
        self.tk_popup(x, table.canvas.winfo_rooty() + table.painter.top_of(table.cell.row + 1))

    def _offer(self) -> None:
        dialog, document, table = self._desk.dialog, self._desk.document, self._desk.table
        (index, which), side = table.cell, document.side_at(*table.cell)
        is_row, has_file = index < len(document.rows), bool(side.picture or side.sound)
        change, attach = partial(document.set_side, index, which), partial(document.attach, index, which)

        def attach_file(choose: Callable[..., list[str]]) -> None:
            for path in choose(dialog, several=False):
                attach(sources.side_for(path))

        def choose_picture() -> None:
            Gallery(dialog.host, lambda sides: attach(sides[0]), several=False)

        self.item(tr("Put a photo here…"), partial(attach_file, files.pictures_to_open))
        self.item(tr("Put one of the game's pictures here…"), choose_picture)
        self.item(tr("Put a sound here…"), partial(attach_file, files.sounds_to_open))
        if has_file:
            toggled = side._replace(captioned=not side.captioned)
            self.item(tr("Show the name as a caption"), partial(change, toggled), ticked=side.captioned)
            self.item(tr("Keep only the words"), partial(change, Side(side.text)))
        self.add_separator()
        for label, event in ((tr("Cut"), "<<Cut>>"), (tr("Copy"), "<<Copy>>"), (tr("Paste"), "<<Paste>>")):
            self.item(label, partial(table.box.event_generate, event))
        self.add_separator()
        is_ticked = is_row and document.rows[index].ticked
        modifier = "Command" if dialog.style.aqua else "Ctrl"
        alone = is_row and not all(document.pair_at(index).texts) and not document.survey.is_twin(index)
        self.item(tr("Pair it with itself"), partial(document.pair_with_itself, index), enabled=alone)
        tick = partial(table.toggle_tick, index)
        self.item(tr("Play this row"), tick, enabled=is_row, ticked=is_ticked, keys="Ctrl+Space")
        self.item(tr("Delete this row"), table.delete_row, enabled=is_row, keys=f"{modifier}+Delete")
