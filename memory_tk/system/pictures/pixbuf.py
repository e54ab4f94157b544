"""Decodes through gdk-pixbuf, which nearly every Linux desktop has."""

import ctypes
import os
from ctypes import POINTER, c_char_p, c_int, c_void_p
from functools import cache
from typing import Any

from .bitmap import Bitmap, Pace, fitted
from .headers import Format, Header

TURNS_HEIF = True
# Given a name directly, CDLL would make PyInstaller bundle a copy, which may not suit the system's loaders.
_LIBRARY = "libgdk_pixbuf-2.0.so.0"
_BILINEAR = 2  # when shrinking, it averages areas
# The names of libheif's loader, and of gdk-pixbuf 2.44's own. The others are named after their formats.
_LOADERS = {Format.HEIC: ("heif", "heic")}


class _Link(ctypes.Structure):
    """A node of GLib's GSList."""

    _fields_ = (("data", c_void_p), ("next", c_void_p))


_FUNCTIONS: dict[str, tuple[Any, ...]] = {  # what each returns, and then what it takes
    "gdk_pixbuf_get_formats": (c_void_p,),
    "gdk_pixbuf_format_get_name": (c_char_p, c_void_p),
    "gdk_pixbuf_new_from_file": (c_void_p, c_char_p, c_void_p),
    "gdk_pixbuf_new_from_file_at_size": (c_void_p, c_char_p, c_int, c_int, c_void_p),
    "gdk_pixbuf_scale_simple": (c_void_p, c_void_p, c_int, c_int, c_int),
    "gdk_pixbuf_get_width": (c_int, c_void_p),
    "gdk_pixbuf_get_height": (c_int, c_void_p),
    "gdk_pixbuf_get_n_channels": (c_int, c_void_p),
    "gdk_pixbuf_get_rowstride": (c_int, c_void_p),
    "gdk_pixbuf_read_pixels": (c_void_p, c_void_p),
    "g_object_unref": (None, c_void_p),
}


def reads(format: Format) -> bool:
    return any(name in _loaders() for name in _LOADERS.get(format, [format.value.lower()]))


def decode(path: str, header: Header, longest: int, pace: Pace) -> Bitmap | None:
    library, file = _library(), os.fsencode(path)
    # Only JPEG gains by shrinking as it is read, and the HEIC loader would do it by dropping pixels.
    if header.format is Format.JPEG and max(header.width, header.height) > longest:
        picture = library.gdk_pixbuf_new_from_file_at_size(file, longest, longest, None)
    else:
        picture = library.gdk_pixbuf_new_from_file(file, None)
    if picture and max(size := _size(picture)) > longest:
        whole = picture
        picture = library.gdk_pixbuf_scale_simple(whole, *fitted(*size, longest, longest), _BILINEAR)
        library.g_object_unref(whole)
    if not picture:
        return None
    try:
        width, height = _size(picture)
        channels, stride = (
            library.gdk_pixbuf_get_n_channels(picture),
            library.gdk_pixbuf_get_rowstride(picture),
        )
        start, rows = library.gdk_pixbuf_read_pixels(picture), []
        for y in range(height):  # all at once, a photo at its full size would hold up the window
            pace()
            row = ctypes.string_at(start + y * stride, width * channels)
            rows.append([row[band::channels] for band in range(channels)])
    finally:
        library.g_object_unref(picture)
    return Bitmap.of(width, height, [b"".join(plane) for plane in zip(*rows, strict=True)], pace)


def _size(picture: int) -> tuple[int, int]:
    return _library().gdk_pixbuf_get_width(picture), _library().gdk_pixbuf_get_height(picture)


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(_LIBRARY)
    for name, (result, *arguments) in _FUNCTIONS.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


@cache
def _loaders() -> str:
    """Their names, as in "png jpeg heif/avif"."""
    try:
        library = _library()
    except (OSError, AttributeError):
        return ""
    names, address = [], library.gdk_pixbuf_get_formats()
    while address:
        link = ctypes.cast(address, POINTER(_Link)).contents
        names.append(library.gdk_pixbuf_format_get_name(link.data).decode())
        address = link.next
    return " ".join(names)
