"""Does slow work on a thread. If it takes a while, a small dialog shows how far it is, and can stop it."""

from collections.abc import Callable
from tkinter import ttk
from typing import TypeVar

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.gui.kit.background import Worker
from memory_tk.gui.kit.style import Style
from memory_tk.library.copies import Cancelled, Progress

from .dialog import Dialog
from .host import Host

_T = TypeVar("_T")
_PATIENCE = 0.1  # seconds: a dialog would only flash for less
_LOOK_MS = 50


class _Job:
    """What the two threads share."""

    counts = 0, 0
    stopped = False
    ended = False

    def report(self, done: int, total: int) -> None:
        self.counts = done, total


class _Waiting(Dialog):
    def __init__(self, host: Host, title: str, job: _Job, worker: Worker) -> None:
        super().__init__(host, title)
        self._job, self._worker = job, worker
        self._label = ttk.Label(self.body, name="progress", text=title)
        self._label.pack(anchor="w", pady=(0, self.style.px(8)))
        self.style.dress(_dress)
        self._bar = ttk.Progressbar(self.body, length=self.text_width * 3 // 4, mode="indeterminate")
        self._bar.pack()
        self._look()
        self.add_button(tr("Cancel"), self.cancel)
        self.show(self._bar)  # not on Cancel, where a second Enter would stop the work

    def destroy(self) -> None:
        self._job.stopped = True
        self._worker.cancel()
        self.after_cancel(self._timer)
        super().destroy()

    def _look(self) -> None:
        done, total = self._job.counts
        if total:
            self._label["text"] = tr("Pictures: {done} of {total}", done=done, total=total)
            self._bar.configure(mode="determinate", maximum=total, value=done)
        else:
            self._bar.step(3)
        self._timer = self.after(_LOOK_MS, self._look)


def _dress(style: Style) -> None:
    fill = dict.fromkeys(("background", "lightcolor", "darkcolor"), style.palette.accent)
    style.ttk.configure("TProgressbar", None, troughcolor=style.palette.field, **fill)


def work_on(
    host: Host,
    title: str,
    work: Callable[[Progress, Cancelled], _T],
    done: Callable[[_T], object],
    refused: Callable[[InputError], object],
) -> None:
    """If it is stopped, neither `done` nor `refused` is called."""
    job, worker = _Job(), Worker(host.root)
    dialog: _Waiting | None = None

    def end() -> None:
        job.ended = True
        if dialog:
            dialog.close()

    worker.run(lambda: work(job.report, lambda: job.stopped), done, refused, patience=_PATIENCE, first=end)
    if not job.ended:
        dialog = _Waiting(host, title, job, worker)
