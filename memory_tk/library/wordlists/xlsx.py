"""The parts of an .xlsx file: its sheets, shared strings, number formats and cells."""

import posixpath
import re
from typing import NamedTuple

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr, trn
from memory_tk.base.notes import Note
from memory_tk.base.words import clean

from .archive import Archive, damaged
from .cell_formats import BUILT_IN, CellFormat
from .files import check_size
from .grid import Row, add_row
from .notes import numbered
from .records import MOST_COLUMNS

_REFERENCE = re.compile(r"([A-Z]{1,3})[0-9]+")
_ESCAPED_LETTER = re.compile(r"_x([0-9A-Fa-f]{4})_")
_GENERAL = CellFormat("General")


class Sheet(NamedTuple):
    name: str
    path: str
    hidden: bool


class Workbook:
    def __init__(self, archive: Archive) -> None:
        if "xl/workbook.xml" not in archive.parts:
            raise InputError(_other_zip(archive))
        self._archive = archive
        self._paths = self._read_paths()
        self._from_1904 = False
        self._letters = 0
        self.sheets: list[Sheet] = []
        for _, name, attributes, _ in archive.elements("xl/workbook.xml"):
            if name == "workbookPr" and "date1904" in attributes:
                self._from_1904 = attributes["date1904"] in ("1", "true")
            elif name == "sheet":
                link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
                hidden = attributes.get("state", "visible") != "visible"
                title = clean(attributes.get("name", "")[:100])
                self.sheets.append(Sheet(title, self._paths.get(link, ""), hidden))
        self._strings = self._read_strings() if "sharedStrings" in self._paths else []
        self._formats = self._read_formats() if "styles" in self._paths else {}

    def rows(self, sheet: Sheet, notes: list[Note]) -> list[Row]:
        rows: list[Row] = []
        cells: list[str] = []
        pieces: list[str] = []
        dated, uncalculated = set(), set()
        line = column = 0
        has_formula = has_date = lacks_result = False
        for parent, name, attributes, text in self._archive.elements(sheet.path):
            if name == "v" or (name == "t" and parent != "rPh"):
                pieces.append(text)
            elif name == "f":
                has_formula = True
            elif name == "c":
                column = _column_number(attributes["r"]) if "r" in attributes else column + 1
                kind, value = attributes.get("t", "n"), "".join(pieces)
                cell_format = self._formats.get(attributes.get("s", "0"), _GENERAL)
                if value and column <= MOST_COLUMNS:
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = self._text(kind, value, cell_format)
                    # Cells can share one huge string, so a small file can hold any amount of text.
                    self._letters += len(cells[column - 1])
                    check_size(self._letters)
                has_date |= bool(value) and kind == "n" and cell_format.is_date
                lacks_result |= has_formula and not value and kind != "str"
                pieces, has_formula = [], False
            elif name == "row" and parent == "sheetData":
                line = _whole_number(attributes["r"]) if "r" in attributes else line + 1
                add_row(rows, line, cells)
                if has_date:
                    dated.add(line)
                if lacks_result:
                    uncalculated.add(line)
                cells, column, has_date, lacks_result = [], 0, False, False
        if dates := sorted(dated):
            said = trn(
                "Line {lines} holds a date, read as year-month-day. For another form, type it as text.",
                "{count} lines hold dates, read as year-month-day: {lines}. For another form, type them as text.",
                len(dates),
                lines=numbered(dates),
            )
            notes.append(Note(said))
        if uncalculated:
            notes.append(
                Note(tr("Some formulas have no result yet. Open the workbook and save it again."), doubt=True)
            )
        return rows

    def _text(self, kind: str, value: str, cell_format: CellFormat) -> str:
        if kind == "s":
            index = _whole_number(value)
            if index >= len(self._strings):
                raise damaged()
            return self._strings[index]
        if kind == "n":
            return cell_format.show(value)
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "d":
            return value.removesuffix("Z").removesuffix("T00:00:00")
        return "" if kind == "e" else _unescaped(value)

    def _read_paths(self) -> dict[str, str]:
        """Where each part is, by its id and by its type."""
        paths = {}
        for _, _, attributes, _ in self._archive.elements("xl/_rels/workbook.xml.rels"):
            path = posixpath.normpath(posixpath.join("/xl", attributes.get("Target", ""))).lstrip("/")
            if path.lower() in self._archive.parts:
                paths[attributes.get("Id", "")] = paths[attributes.get("Type", "").rpartition("/")[2]] = path
        return paths

    def _read_strings(self) -> list[str]:
        strings = []
        pieces = []
        for parent, name, _, text in self._archive.elements(self._paths["sharedStrings"]):
            # A phonetic run (rPh) is the reading that Excel shows above Japanese text.
            if name == "t" and parent != "rPh":
                pieces.append(text)
            elif name == "si":
                strings.append(_unescaped("".join(pieces)))
                pieces = []
        return strings

    def _read_formats(self) -> dict[str, CellFormat]:
        """The format of each style, by the style's number."""
        codes = dict(BUILT_IN)
        styles = []
        for parent, name, attributes, _ in self._archive.elements(self._paths["styles"]):
            if (parent, name) == ("numFmts", "numFmt"):
                codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
            elif (parent, name) == ("cellXfs", "xf"):
                styles.append(attributes.get("numFmtId", "0"))
        formats = {style: CellFormat(codes.get(style, ""), self._from_1904) for style in set(styles)}
        return {str(number): formats[style] for number, style in enumerate(styles)}


def _other_zip(archive: Archive) -> str:
    if any(part.startswith("collection.anki2") for part in archive.parts):
        return tr('This is an Anki package. In Anki, export the deck as "Notes in Plain Text" instead.')
    if "word/document.xml" in archive.parts or "content.xml" in archive.parts:
        return tr("This is a Word or OpenDocument file (.docx, .ods). Save it as .xlsx, CSV or plain text.")
    return tr("This zip file holds no list that can be read. Save the list as .xlsx, CSV or plain text.")


def _unescaped(text: str) -> str:
    return _ESCAPED_LETTER.sub(lambda escape: chr(int(escape[1], 16)), text) if "_x" in text else text


def _whole_number(text: str) -> int:
    if not text.strip().isdecimal() or len(text) > 20:
        raise damaged()
    return int(text.strip())


def _column_number(reference: str) -> int:
    letters = _REFERENCE.fullmatch(reference)
    if not letters:
        raise damaged()
    number = 0
    for letter in letters[1]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
