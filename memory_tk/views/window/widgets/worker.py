"""Runs slow work, such as reading a long list, while the window stays responsive."""

import threading
import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from memory_tk.base.errors import InputError

_T = TypeVar("_T")
_POLL_MS = 30
_SLICE = 0.01  # seconds of paced work between two looks at the window's events


class Worker:
    """A background thread for slow work.

    The work must not touch Tk. Only the outcome of the latest work is delivered.
    """

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._poll: str | None = None
        self._may_run = threading.Event()

    def pace(self) -> None:
        """The `Pace` of `paced` work. It then runs only while the window waits, for `PictureLoader`'s reason."""
        self._may_run.wait()

    def run(
        self,
        work: Callable[[], _T],
        done: Callable[[_T], object],
        refused: Callable[[InputError], object],
        *,
        patience: float = _POLL_MS / 1000,
        first: Callable[[], None] = lambda: None,
        paced: bool = False,
    ) -> None:
        """It waits `patience` seconds before it returns. `first` comes before any outcome, even an exception."""
        outcome: list[Callable[[], object]] = []

        def attempt() -> None:
            try:
                outcome.append(partial(done, work()))
            except InputError as error:
                outcome.append(partial(refused, error))
            except Exception as fault:
                outcome.append(partial(_raise, fault))

        def deliver() -> None:
            if paced:
                self._may_run.set()
                thread.join(_SLICE)
                self._may_run.clear()
            self._poll = None if outcome else self._widget.after(1 if paced else _POLL_MS, deliver)
            if outcome:
                first()
                outcome.pop()()

        self.cancel()
        thread = threading.Thread(target=attempt, daemon=True)
        thread.start()
        thread.join(patience)  # most work is over by then, and needs no polling
        deliver()

    def cancel(self) -> None:
        if self._poll:
            self._widget.after_cancel(self._poll)
        self._poll = None
        self._may_run.set()  # or paced work would never end


def _raise(fault: Exception) -> None:
    raise fault
