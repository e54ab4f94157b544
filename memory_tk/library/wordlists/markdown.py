"""Code fences and tables, as pasted from a chat or a notes program."""

import re

from memory_tk.base.language import trn
from memory_tk.base.notes import Note

from .grid import Grid, Row, add_row
from .notes import numbered
from .records import MOST_COLUMNS

_FENCE = re.compile(r"\s*(```|~~~)[\w-]*\s*")
_RULE = re.compile(r"(?=.*\|)(?=.*-)[ \t|:-]+")
_PIPE = re.compile(r"(?<!\\)\|")


def keep_fenced(lines: list[str], notes: list[Note]) -> None:
    """Blanks the fences, and whatever is outside them."""
    fences = {index for index, line in enumerate(lines) if line and _FENCE.fullmatch(line[:100])}
    if len(fences) < 2:
        return
    inside = False
    outside = []
    for index, line in enumerate(lines):
        if index in fences:
            inside = not inside
        elif inside:
            continue
        elif line.strip():
            outside.append(index + 1)
        lines[index] = ""
    if outside:
        said = trn(
            "Line {lines} is outside the code fence and was left out.",
            "{count} lines are outside the code fence and were left out: {lines}.",
            len(outside),
            lines=numbered(outside),
        )
        notes.append(Note(said))


def read_table(lines: list[str]) -> Grid | None:
    """The rows of a Markdown table, if the list is one."""
    rule = next((index for index, line in enumerate(lines[:100]) if _is_rule(line)), 0)
    if not rule or "|" not in lines[rule - 1]:
        return None
    rows: list[Row] = []
    for number, line in enumerate(lines, 1):
        if line and not _is_rule(line):
            cells = _PIPE.split(line.strip().removeprefix("|"), MOST_COLUMNS)
            add_row(rows, number, [cell.replace("\\|", "|") for cell in cells])
    return Grid(rows, "|", header_line=rule)


def _is_rule(line: str) -> bool:
    return "--" in line.replace(":", "-") and bool(_RULE.fullmatch(line))
