"""Word lists such as people bring, of any length."""

import csv
import io
import zipfile
from collections.abc import Sequence

Rows = Sequence[Sequence[str]]

_SCHEMAS = "http://schemas.openxmlformats.org"
_SHEETS = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_DOCUMENTS = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
_KINDS = f"{_SCHEMAS}/officeDocument/2006/relationships"


def vocabulary(pairs: int) -> Rows:
    """With a header, accents, quoted commas and a column of notes, so that the reader has work to do."""
    rows = [(f"niño {n}", f"child {n}, kid", f"From lesson {n % 40}") for n in range(pairs)]
    return [("Spanish", "English", "Notes"), *rows]


def as_csv(rows: Rows, encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows: Rows) -> bytes:
    """As Excel writes it: the cells point into a table of shared strings."""
    strings: dict[str, int] = {}
    sheet = []
    for number, row in enumerate(rows, 1):
        cells = (
            f'<c r="{column}{number}" t="s"><v>{strings.setdefault(text, len(strings))}</v></c>'
            for column, text in zip("ABC", row, strict=False)
        )
        sheet.append(f'<row r="{number}">{"".join(cells)}</row>')
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"/>',
        "_rels/.rels": _relationships(officeDocument="xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": _relationships(
            worksheet="sheet.xml", sharedStrings="sharedStrings.xml"
        ),
        "xl/workbook.xml": f'<workbook {_SHEETS} xmlns:r="{_KINDS}">'
        '<sheets><sheet name="Words" sheetId="1" r:id="worksheet"/></sheets></workbook>',
        "xl/sheet.xml": f"<worksheet {_SHEETS}><sheetData>{''.join(sheet)}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst {_SHEETS}>{''.join(f'<si><t>{s}</t></si>' for s in strings)}</sst>",
    }
    return _zipped(parts)


def as_docx(rows: Rows) -> bytes:
    cells = ("".join(f"<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>" for text in row) for row in rows)
    table = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    document = f"<w:document {_DOCUMENTS}><w:body><w:tbl>{table}</w:tbl></w:body></w:document>"
    return _zipped({"word/document.xml": document})


def _zipped(parts: dict[str, str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file.getvalue()


def _relationships(**targets: str) -> str:
    links = (
        f'<Relationship Id="{kind}" Type="{_KINDS}/{kind}" Target="{to}"/>' for kind, to in targets.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{"".join(links)}</Relationships>'
