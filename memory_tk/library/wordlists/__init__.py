"""Reads a person's word list as they meant it, and says what was guessed.

    files       a path -> bytes; turns away what is no word list
    decoding    bytes -> text
    rows        text -> a grid, with declarations, separators, quoting, one_line, markdown and markup
    workbook    an .xlsx file -> a grid, with archive, xlsx and cell_formats
    pairs       a grid -> pairs, with layout, header, roles and columns
    saved       pairs -> the text of a saved theme

Every launch reads a theme through here, so a list with nothing to guess takes a shortcut, and the other
steps are imported when they are needed.
"""

from memory_tk.base.notes import Note

from .decoding import decode
from .files import ZIP_SIGNATURE, check_size, load, load_stream, refuse_document
from .records import SEPARATORS, Options, WordList, parse_columns
from .saved import write_text
from .shortcut import read_obvious

__all__ = [
    "SEPARATORS",
    "Options",
    "WordList",
    "load",
    "load_stream",
    "parse_columns",
    "read_bytes",
    "read_text",
    "write_text",
]

_GUESS_ALL = Options()


def read_bytes(data: bytes, options: Options = _GUESS_ALL) -> WordList:
    """Reads the contents of a file, whatever its name. Raises InputError and nothing else."""
    check_size(len(data))
    notes: list[Note] = []
    if data.startswith(ZIP_SIGNATURE):
        from .pairs import make_pairs
        from .workbook import read_workbook

        return make_pairs(read_workbook(data, options, notes), options._replace(encoding=None), notes)
    text, encoding = decode(data, options.encoding, notes)
    return _read(text, options._replace(encoding=encoding), notes)


def read_text(text: str, options: Options = _GUESS_ALL, *, partial: bool = False) -> WordList:
    """Reads what was pasted or typed. If it is only part of a list, it may have one pair or none."""
    check_size(len(text))
    return _read(text.lstrip("\ufeff"), options._replace(encoding=None), [], partial)


def _read(text: str, options: Options, notes: list[Note], partial: bool = False) -> WordList:
    overruled = options._replace(encoding=None, sheet=None) != _GUESS_ALL
    if not overruled and not notes and (obvious := read_obvious(text, options.encoding)):
        return obvious

    from .pairs import make_pairs
    from .rows import split_text

    refuse_document(text)
    return make_pairs(split_text(text, options.separator, notes), options, notes, partial)
