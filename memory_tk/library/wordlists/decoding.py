"""Turns bytes into text."""

import codecs

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.notes import Note
from memory_tk.base.words import quoted

from .files import refuse_other_format
from .records import MOST_ROWS

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# Python's own codecs, which no file of words is saved in. Some take quadratic time.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
# Leaves out what text copied from a terminal can hold: bell, backspace, white space and escape.
_BINARY_CONTROLS = "".join(map(chr, (*range(7), *range(14, 27))))
_SAMPLE_SIZE = 4096


def decode(data: bytes, encoding: str | None, notes: list[Note]) -> tuple[str, str]:
    """The text, and the encoding that it was in."""
    refuse_other_format(data)
    encoding = encoding or _marked_encoding(data) or _unmarked_wide_encoding(data, notes)
    if encoding:
        text = _decode_as(data, encoding)
        _refuse_binary(text)
    else:
        _refuse_binary(data[:_SAMPLE_SIZE].decode("latin-1"))
        try:
            text, encoding = data.decode(), "utf-8"
        except UnicodeDecodeError:
            text, encoding = _decode_legacy(data, notes), "cp1252"
    if "\ufffd" in text or _was_encoded_twice(text[:_SAMPLE_SIZE]):
        notes.append(Note(tr("Some letters look damaged. Save the original again as UTF-8."), doubt=True))
    return text.lstrip("\ufeff"), encoding


def _marked_encoding(data: bytes) -> str | None:
    return next((encoding for marks, encoding in _BYTE_ORDER_MARKS if data.startswith(marks)), None)


def _unmarked_wide_encoding(data: bytes, notes: list[Note]) -> str | None:
    """In UTF-16 and UTF-32, the marks between words come with zero bytes, whatever the script."""
    sample = data[:_SAMPLE_SIZE]
    if b"\0" not in sample.rstrip(b"\0"):
        return None

    def marks_found(encoding: str) -> int:
        return sum(map(sample.decode(encoding, "ignore").count, "\r\n\t ,;"))

    best = max("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", key=marks_found)
    if marks_found(best) * 2 <= sum(map(sample.count, b"\r\n\t ,;")) and sample.count(0) * 8 < len(sample):
        return None
    try:
        data.decode(best)
    except UnicodeDecodeError:
        return None
    notes.append(Note(tr("The file was read as {encoding}.", encoding=best), Override.ENCODING))
    return best


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            return data.decode(encoding)
    except UnicodeError:
        raise InputError(
            tr("The file is damaged, or is not in the encoding {encoding}.", encoding=quoted(encoding)),
            Override.ENCODING,
        ) from None
    except (LookupError, ValueError):
        pass
    raise InputError(
        tr("{encoding} is not a known text encoding.", encoding=quoted(encoding)), Override.ENCODING, "utf-8"
    )


def _decode_legacy(data: bytes, notes: list[Note]) -> str:
    # Line by line, since a list that was added to in two programs can be partly in UTF-8.
    try:
        text = "\n".join(map(_decode_line, data.split(b"\n", 2 * MOST_ROWS)))
    except UnicodeDecodeError:
        raise InputError(
            tr("The letters in this file cannot be read. Save it again as UTF-8."), Override.ENCODING
        ) from None
    notes.append(Note(tr("The file was read as {encoding}.", encoding="cp1252"), Override.ENCODING))
    return text


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252")


def _was_encoded_twice(sample: str) -> bool:
    """True for text such as "Ã©tÃ©": UTF-8 that was read as cp1252 and saved again."""
    followers = "".join(piece[:1] for lead in "ÂÃÄÅÎÐÑ×Øâãäåæç" for piece in sample.split(lead)[1:])
    if followers.isascii():
        return False
    repaired = sample.encode("cp1252", "ignore").decode(errors="replace")
    damaged = repaired.count("\ufffd")
    return sum(not letter.isascii() for letter in repaired) > 2 * damaged


def _refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE_SIZE]
    if sum(map(sample.count, _BINARY_CONTROLS)) > 2 + len(sample) // 50:
        raise InputError(
            tr("This is not a text file. Save the list as plain text, CSV or .xlsx."), Override.ENCODING
        )
