"""Sends a key to one of our own windows by way of the X server, so that the input method sees it."""

import ctypes
from ctypes import c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

_LIBRARY = "libX11.so.6"  # Tk has loaded it already
_KEY_PRESS = 2


class _KeyEvent(ctypes.Structure):
    """Xlib's XKeyEvent, padded to the size of any XEvent."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        *((name, c_ulong) for name in ("window", "root", "subwindow", "time")),
        *((name, c_int) for name in ("x", "y", "x_root", "y_root")),
        ("state", c_uint),
        ("keycode", c_uint),
        ("same_screen", c_int),
        ("padding", c_long * 24),
    )


def send_press(display_name: str, window: int, keycode: int) -> None:
    """Raises OSError if the system has no Xlib."""
    x11 = ctypes.CDLL(_LIBRARY)
    x11.XOpenDisplay.restype = c_void_p
    if display := c_void_p(x11.XOpenDisplay(c_char_p(display_name.encode()))):
        event = _KeyEvent(type=_KEY_PRESS, window=window, keycode=keycode, same_screen=True)
        x11.XSendEvent(display, c_ulong(window), False, c_long(0), ctypes.byref(event))
        x11.XCloseDisplay(display)
