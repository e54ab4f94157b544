"""Makes the turned and cropped copies of photos, and remembers what each was cut from."""

import os
import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from memory_tk.base.errors import InputError
from memory_tk.library import media_store
from memory_tk.views.window.widgets.worker import Worker

from .crop import Crop
from .document import Document
from .table import CellAddress


class Cut(NamedTuple):
    """An original picture, and what is to be kept of it."""

    original: str
    crop: Crop = Crop()


class PhotoCutter:
    """Cuts one photo after another on a thread, and puts each copy into its row. The rows must stay in place."""

    def __init__(
        self,
        widget: tk.Misc,
        document: Document,
        made: dict[str, Cut],
        done: Callable[[], None],
        refused: Callable[[InputError], None],
    ) -> None:
        """`made` is how each copy came about, and is added to. `done` is called whenever no work is left."""
        self._document, self._made, self._done, self._refused = document, made, done, refused
        self._widget, self._worker = widget, Worker(widget)
        self._going_on: str | None = None
        self._waiting: list[tuple[CellAddress, Cut]] = []  # the first is under way

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def cut_of(self, cell: CellAddress) -> Cut:
        """A copy whose original has gone is its own original."""
        picture = self._document.pair_at(cell.row)[cell.which].picture
        cut = dict(self._waiting).get(cell) or self._made.get(picture)
        return cut if cut and os.path.isfile(cut.original) else Cut(picture)

    def ask(self, cell: CellAddress, cut: Cut) -> None:
        self._waiting.append((cell, cut))
        if len(self._waiting) == 1:
            self._begin(cell, cut)

    def stop(self) -> None:
        self._worker.cancel()
        if self._going_on:
            self._widget.after_cancel(self._going_on)

    def _begin(self, cell: CellAddress, cut: Cut) -> None:
        original, crop = cut

        def work() -> str:
            if crop == Crop():
                return original
            return media_store.keep_part(original, crop.edges_before_turning, crop.turns, self._worker.pace)

        def take(copy: str) -> None:
            self._made[copy] = cut
            self._document.set_side(
                *cell, self._document.pair_at(cell.row)[cell.which]._replace(picture=copy)
            )

        def go_on_soon() -> None:
            """Whatever the outcome, or a fault of ours would keep the view from ever closing."""
            self._going_on = self._widget.after_idle(self._go_on)

        self._worker.run(work, take, self._refused, patience=0, first=go_on_soon, paced=True)

    def _go_on(self) -> None:
        self._going_on = None
        del self._waiting[0]
        if self._waiting:
            self._begin(*self._waiting[0])
        else:
            self._done()
