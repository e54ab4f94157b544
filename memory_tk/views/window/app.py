"""Runs the window until it is closed."""

import math
import os
import signal
import sys
import time
import tkinter as tk
from collections.abc import Callable
from contextlib import closing

from memory_tk.controller.controller import LaunchOptions

from .main_window import MainWindow


def play(root: tk.Tk, launch: LaunchOptions) -> int:
    if sys.platform != "win32" and sys.getfilesystemencoding() == "utf-8":
        root.tk.call("encoding", "system", "utf-8")  # in the C locale, Tcl would spell paths unlike Python
    with closing(launch.controller(TkClock(root), ticks=True)) as controller:
        controller.preferences.follow_language()
        window = MainWindow(root, controller)
        if unfinished := launch.unfinished(controller):
            controller.resume(unfinished)
        else:
            controller.start(number=launch.deal, practise=launch.practise)
        if launch.theme and launch.theme.notes:
            window.add_notices([note.text for note in launch.theme.notes])
        signals = _close_on_signals(window)
        root.mainloop()
    return 128 + signals[0] if signals else 0


def alert(message: str) -> None:
    """For the windowed executable, which has nowhere else to say why it cannot start."""
    from tkinter import messagebox

    root = tk._default_root or tk.Tk(className="MemoryTk")  # type: ignore[attr-defined]
    root.withdraw()
    messagebox.showerror("Memory", message, parent=root)


def _close_on_signals(window: MainWindow) -> list[int]:
    """Gives a list to which the number of a signal is added when it arrives."""
    received: list[int] = []

    def close(number: int, _: object) -> None:
        # The first Ctrl-C lets the editor ask about typed work.
        leave = window.close if number == signal.SIGINT and not received else window.quit
        received.append(number)
        if window.root.children:
            window.root.after_idle(leave)

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), close)
    if sys.platform != "win32":
        # Python runs a handler only between events, and an idle window has none. The pipe makes one.
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        window.root.tk.createfilehandler(reader, tk.READABLE, lambda *_: os.read(reader, 64))
    return received


class TkClock:
    """The controller's clock in the window."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, callback: Callable[[], object]) -> str:
        return self._widget.after(math.ceil(seconds * 1000), callback)

    def after_cancel(self, handle: str) -> None:
        self._widget.after_cancel(handle)
