"""Folders of pictures as themes.

A card names its picture by a full path, or, if bundled, as `theme/name.png`: bundled pictures come in several
sizes, and lie somewhere else after each start of the single-file executable.
"""

import os
import struct
import zlib

from memory_tk.base.errors import InputError
from memory_tk.base.notes import Note
from memory_tk.base.words import clean, fold
from memory_tk.model import Pair, Side, Theme

MOST_PIXELS_A_SIDE = 3000
MOST_BYTES = 10_000_000
_MOST_LISTED = 20
_GIF = (b"GIF87a", b"GIF89a")
_PNG = b"\x89PNG\r\n\x1a\n"
_OTHER_FORMATS = (".jpg", ".jpeg", ".jfif", ".webp", ".heic", ".avif", ".bmp", ".tif", ".tiff", ".svg")

_WRONG_FORMAT = "JPEG and other formats cannot be shown. Save these as PNG in a picture editor: {}."
_DAMAGED = "These pictures are damaged or unreadable. Save them again as PNG: {}."
_OVERSIZED = (
    f"These pictures are too large. Shrink them to {MOST_PIXELS_A_SIDE} pixels a side and 10 MB: {{}}."
)
_REPEATED = "These pictures have no name of their own. Rename them: {}."


def read_folder(folder: str, name: str) -> Theme:
    try:
        # Systems differ in how they list files and spell accents, and a deal number must not.
        files = sorted(os.listdir(folder), key=lambda file: (clean(file).casefold(), file))
    except OSError as error:
        raise InputError(
            f"The folder cannot be read ({error.strerror}). Check that you may open it."
        ) from None
    found: dict[str, tuple[str, str]] = {}
    left_out: dict[str, list[str]] = {}
    for file in files:
        stem, ending = os.path.splitext(file)
        if file.startswith(".") or ending.lower() not in (".png", ".gif", *_OTHER_FORMATS):
            continue
        path, word = os.path.abspath(os.path.join(folder, file)), clean(stem.replace("_", " "))
        # A path that is not valid text cannot be stored or handed to Tk.
        nameless = not word or fold(word) in found or path != path.encode(errors="replace").decode()
        if trouble := problem(path) or (_REPEATED if nameless else ""):
            left_out.setdefault(trouble, []).append(clean(file))
        else:
            found[fold(word)] = word, path
    notes = tuple(trouble.format(_listed(names)) for trouble, names in left_out.items())
    if len(found) < 2:
        raise InputError(
            " ".join(["A picture theme needs a folder of at least two PNG or GIF files.", *notes])
        )
    return Theme(name, _twins(dict(found.values())), tuple(map(Note, notes)))


def read_rendered(folder: str, name: str) -> Theme | None:
    """A bundled theme, with one subfolder for each size in pixels. None if the folder has none."""
    sizes = _sizes_in(folder)
    if not sizes:
        return None
    files = sorted(file for file in os.listdir(os.path.join(folder, str(sizes[0]))) if file.endswith(".png"))
    pictures = {file.removesuffix(".png"): f"{os.path.basename(folder)}/{file}" for file in files}
    return Theme(name, _twins(pictures))


def _twins(pictures: dict[str, str]) -> tuple[Pair, ...]:
    return tuple(Pair(Side(*picture), Side(*picture)) for picture in pictures.items())


def file_for(picture: str, bundled_folder: str, pixels: int) -> str:
    """The file to show in a square of `pixels`: of a bundled picture, the largest that fits."""
    if os.path.isabs(picture):
        return picture
    theme, _, file = picture.partition("/")
    sizes = _sizes_in(os.path.join(bundled_folder, theme)) or [0]
    best = max((size for size in sizes if size <= pixels), default=sizes[0])
    return os.path.join(bundled_folder, theme, str(best), file)


def problem(path: str) -> str:
    """Why the file cannot be shown, as a sentence with a place for its name; empty if it can."""
    try:
        if not os.path.isfile(path):
            return _DAMAGED
        with open(path, "rb") as file:
            data = file.read(len(_PNG))
            if not data.startswith((_PNG, *_GIF)):
                other = data.startswith((b"\xff\xd8", b"RIFF")) or path.lower().endswith(_OTHER_FORMATS)
                return _WRONG_FORMAT if other else _DAMAGED
            if os.path.getsize(path) > MOST_BYTES:
                return _OVERSIZED
            data += file.read()
        if data.startswith(_PNG):
            sides, whole = struct.unpack_from(">II", data, 16), _png_is_whole(data)
        else:
            sides, whole = struct.unpack_from("<HH", data, 6), data.rstrip(b"\0\r\n").endswith(b";")
    except (OSError, struct.error):
        return _DAMAGED
    if max(sides) > MOST_PIXELS_A_SIDE:
        return _OVERSIZED
    return "" if whole and min(sides) else _DAMAGED


def _listed(names: list[str]) -> str:
    listed, more = ", ".join(names[:_MOST_LISTED]), len(names) - _MOST_LISTED
    return f"{listed} and {more} more" if more > 0 else listed


def _png_is_whole(data: bytes) -> bool:
    at, has_pixels = len(_PNG), False
    while True:
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end) != (zlib.crc32(data[at + 4 : end]),):
            return False
        if kind == b"IEND":
            return has_pixels
        at, has_pixels = end + 4, has_pixels or kind == b"IDAT"


def _sizes_in(folder: str) -> list[int]:
    return (
        sorted(int(name) for name in os.listdir(folder) if name.isdecimal()) if os.path.isdir(folder) else []
    )
