"""Statistics as aligned columns."""

import textwrap
from collections.abc import Iterable, Sequence

from memory_tk.base.words import columns_of, shorten
from memory_tk.history.stats import Section

from .fitting import as_written

_WIDEST_COLUMN = 40


def as_text(sections: Iterable[Section]) -> str:
    return "\n\n".join(map(_section, sections))


def _section(section: Section) -> str:
    rows = [[shorten(cell, _WIDEST_COLUMN) for cell in row] for row in (section.headings, *section.rows)]
    return "\n".join([section.title, *textwrap.wrap(section.covers, 79), *aligned(rows)])


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    rows = [[as_written(cell) for cell in row] for row in rows]
    widths = [max(map(columns_of, column)) for column in zip(*rows, strict=True)]
    padded = (
        [cell + " " * (width - columns_of(cell)) for cell, width in zip(row, widths, strict=True)]
        for row in rows
    )
    return ["  ".join(row).rstrip() for row in padded]


def in_columns(items: Sequence[str], width: int) -> list[str]:
    """Down the page and then across, in as many columns as fit."""
    widest = max((columns_of(as_written(item)) for item in items), default=0)
    across = max(1, (width + 2) // (widest + 2))
    down = -(-len(items) // across)
    return aligned([[*items[row::down], *[""] * across][:across] for row in range(down)])
