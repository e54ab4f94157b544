"""The controller's clock in the window."""

import math
import time
import tkinter as tk
from collections.abc import Callable


class TkClock:
    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, callback: Callable[[], object]) -> str:
        return self._widget.after(math.ceil(seconds * 1000), callback)

    def after_cancel(self, handle: str) -> None:
        self._widget.after_cancel(handle)
