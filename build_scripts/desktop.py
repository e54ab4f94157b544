"""A private X desktop, used from outside as a person uses one: by its pixels, its mouse and its keys."""

import ctypes
import mmap
import os
import struct
import subprocess
import tempfile
import time
import tkinter as tk
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from display import private_display

PATIENCE = 60


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


SCREEN = Box(0, 0, 1280, 800)


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.01)


class Desktop:
    def __init__(self, display: str, frame_buffer: mmap.mmap) -> None:
        self.display = display
        self._frame_buffer = frame_buffer
        # The buffer is an XWD file: a header, a colour table, then four bytes a pixel.
        header = struct.unpack_from(">25I", frame_buffer)
        self._origin, self._row_bytes = header[0] + 12 * header[19], header[12]
        self._tk = tk.Tk(display, className="Onlooker")
        self._tk.withdraw()
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._server = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))
        self.park()

    @contextmanager
    def running(
        self, command: Sequence[str | Path], environment: Mapping[str, str], folder: Path
    ) -> Iterator["subprocess.Popen[bytes]"]:
        with subprocess.Popen(command, env={**environment, "DISPLAY": self.display}, cwd=folder) as program:
            try:
                yield program
            finally:
                program.terminate()
        wait_for(lambda: not self._programs(), "the window to close")

    def ask(self, script: str) -> str:
        """The result of a Tcl script in the program on the desktop; empty if there is none yet."""
        return "".join(str(self._tk.tk.call("send", name, script)) for name in self._programs())

    def box(self, widget: str) -> Box:
        sides = (self.ask(f"winfo {side} {widget}") for side in ("rootx", "rooty", "width", "height"))
        return Box(*map(int, sides))

    def pixels(self, box: Box = SCREEN, *, every: int = 1) -> list[bytes]:
        left = self._origin + 4 * box.x
        starts = (left + y * self._row_bytes for y in range(box.y, box.y + box.height, every))
        return [self._frame_buffer[start : start + 4 * box.width] for start in starts]

    def lit_area(self) -> Box | None:
        """Where the windows are: the desktop itself is black."""
        rows = {y: row for y, row in enumerate(self.pixels()) if row.strip(b"\0")}
        if not rows:
            return None
        left = min(len(row) - len(row.lstrip(b"\0")) for row in rows.values()) // 4
        right = max(len(row.rstrip(b"\0")) - 1 for row in rows.values()) // 4
        return Box(left, min(rows), right + 1 - left, max(rows) + 1 - min(rows))

    def save_picture(self, box: Box, png: Path) -> None:
        colours = bytearray().join(self.pixels(box))  # blue, green, red and a spare byte
        colours[0::4], colours[2::4] = colours[2::4], colours[0::4]
        del colours[3::4]
        ppm = b"P6 %d %d 255 " % (box.width, box.height) + colours
        tk.PhotoImage(master=self._tk, data=ppm).write(png, "png")

    def point_at(self, box: Box) -> None:
        self._fake("Motion", -1, box.x + box.width // 2, box.y + box.height // 2)

    def park(self) -> None:
        self.point_at(Box(SCREEN.width - 1, SCREEN.height - 1, 0, 0))

    def mouse_button(self, *, down: bool, button: int = 1) -> None:
        self._fake("Button", button, down)

    def click(self, widget: str) -> None:
        self.click_at(self.box(widget))

    def click_at(self, box: Box) -> None:
        self.point_at(box)
        self.mouse_button(down=True)
        self.mouse_button(down=False)

    def focus(self) -> None:
        """No window manager is there to hand a new window the keyboard."""
        self.ask("focus -force [focus -lastfor .]; update")

    def press(self, *keys: str) -> None:
        """Hold the keys down together, and let go."""
        symbols = (ctypes.c_ulong(self._x11.XStringToKeysym(key.encode())) for key in keys)
        codes = [self._x11.XKeysymToKeycode(self._server, symbol) & 0xFF for symbol in symbols]
        for code in codes:
            self._fake("Key", code, True)
        for code in reversed(codes):
            self._fake("Key", code, False)

    def _programs(self) -> list[str]:
        return [name for name in self._tk.winfo_interps() if name != "onlooker"]

    def _fake(self, kind: str, *details: int) -> None:
        self._xtest[f"XTestFake{kind}Event"](self._server, *details, ctypes.c_ulong(0))
        self._x11.XFlush(self._server)


@contextmanager
def private_desktop() -> Iterator[Desktop]:
    """Once in a process: Tk never lets go of a display."""
    in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with (
        tempfile.TemporaryDirectory(dir=in_memory) as folder,
        private_display("-nocursor", "-fbdir", folder, size=(SCREEN.width, SCREEN.height)) as display,
        open(Path(folder, "Xvfb_screen0"), "rb") as file,
    ):
        yield Desktop(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
