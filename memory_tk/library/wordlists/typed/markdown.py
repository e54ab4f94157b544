"""Code fences and tables, as pasted from a chat or a notes program."""

import re
from itertools import pairwise

from memory_tk.base.language import trn
from memory_tk.base.notes import Note
from memory_tk.library.wordlists.grid import Grid, Rows
from memory_tk.library.wordlists.layout import is_heading
from memory_tk.library.wordlists.notes import numbered
from memory_tk.library.wordlists.records import MOST_COLUMNS, NO_SEPARATOR

from .separators import count_lines, guess_separator

_FENCE = re.compile(r"\s*(?:```|~~~)([\w+#-]*)\s*")
_NOT_CODE = ("", "text", "txt", "plain", "plaintext", "csv", "tsv", "markdown", "md")
_RULE = re.compile(r"(?=.*\|)(?=.*-)[ \t|:-]+")
_PIPE = re.compile(r"(?<!\\)\|")


def choose_fenced_or_not(lines: list[str], notes: list[Note]) -> None:
    """A chat puts the list in a fence, but notes may hold code beside the list. Blanks the other part."""
    fences = {index: found[1] for index, line in enumerate(lines) if (found := _FENCE.fullmatch(line[:100]))}
    if len(fences) < 2:
        return
    inside: list[int] = []
    outside: list[int] = []
    part = outside
    for index, line in enumerate(lines):
        if index in fences:
            part = inside if part is outside else outside
            lines[index] = ""
        elif line.strip():
            part.append(index)
    within, without = (_entries([lines[index][:300] for index in part[:300]]) for part in (inside, outside))
    is_code = fences[min(fences)].lower() not in _NOT_CODE
    left_out, lost = (inside, within) if without > (1 if is_code else within) else (outside, without)
    for index in left_out:
        lines[index] = ""
    if left_out:
        said = trn(
            "Line {lines} is not part of the list and was left out.",
            "{count} lines are not part of the list and were left out: {lines}.",
            len(left_out),
            lines=numbered([index + 1 for index in left_out]),
        )
        notes.append(Note(said, doubt=lost > 2))


def read_table(lines: list[str]) -> Grid | None:
    """The rows of a Markdown table, if the list is one."""
    rule = next((index for index, line in enumerate(lines[:100]) if _is_rule(line)), 0)
    if not rule or "|" not in lines[rule - 1]:
        return None
    rows = Rows()
    for number, (line, below) in enumerate(pairwise([*lines, ""]), 1):
        # Each further table has a header of its own.
        if line and not _is_rule(line) and (number == rule or not _is_rule(below)):
            cells = _PIPE.split(line.strip().removeprefix("|"), MOST_COLUMNS)
            rows.add(number, [re.sub("<br ?/?>", " ", cell).replace("\\|", "|") for cell in cells])
    return Grid(rows, "|", header_line=rule)


def _entries(lines: list[str]) -> int:
    """How many of the lines look like those of a list."""
    lines = [line for line in lines if not is_heading(line)]
    mark = guess_separator(lines)
    if mark in (NO_SEPARATOR, ",", ": "):
        return sum(not line.rstrip().endswith((".", "!", "?", ":")) for line in lines)
    return count_lines(mark, lines)


def _is_rule(line: str) -> bool:
    return "--" in line[:200].replace(":", "-") and bool(_RULE.fullmatch(line))
