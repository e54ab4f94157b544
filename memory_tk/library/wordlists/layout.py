"""Takes out what a person adds for the eye: titles, headings, bullets, numbering and bold type."""

import re
from itertools import pairwise, takewhile

from memory_tk.base.errors import Override
from memory_tk.base.language import tr, trn
from memory_tk.base.notes import Note

from .grid import Grid, Row, Rows, filled, is_most
from .marks import COLON, DASH, SHAPES
from .notes import numbered

BULLETS = "-*+–—•◦▪‣·●○■□☐✓➢\uf0b7"
_BULLET = re.compile(rf"[{BULLETS[:5]}]\s+(?:\[[ xX]\]\s+)?(?=\S)|[{BULLETS[5:]}]\s*(?=\S)")
_NUMBERING = re.compile(r"\(?(?:(\d{1,6})[.)、．](?:\s+(?=\S)|(?=[^\W\d]))|([a-zA-Z])[.)]\s+(?=\S))")
_BARE_NUMBER = re.compile(r"(\d{1,6}) +(?=[^\W\d])")
_SIGN_BEFORE_A_GAP = re.compile(r"(?<=\S)(?: [-–—]| ?[=:])$")
_EMPHASES = tuple(
    map(
        re.compile,
        (
            r"\*\*([^*]+)\*\*",
            r"^`([^`]+)`$",
            r"^\*([^*]+)\*$",
            r"^_([^_]+)_$",
        ),
    )
)
_SECTIONS = ("lesson", "unit", "week", "chapter", "part", "section", "lección", "leçon", "lektion", "kapitel")
_TITLE_WORDS = ("vocab", "words", "list", "spelling", "wortschatz", "vokabeln")


def is_heading(text: str) -> bool:
    """True for "## Fruit", "Fruit:", "Lesson 3" and a ruled line."""
    first, _, rest = text.partition(" ")
    if first and not first.strip("#") and rest[:1].isalnum():
        return len(first) > 1 or not rest[0].islower()
    if first.lower() in _SECTIONS and rest[:1].isdigit():
        return True
    return (len(text) > 2 and text.endswith(":")) or is_rule(text)


def drop_headings(grid: Grid, has_header: bool, notes: list[Note]) -> None:
    rows = grid.rows
    # In a table, "Lesson 1" beside another cell is a pair. Typed, "Lesson 1 - Food" is a heading.
    typed = grid.separator in (DASH, COLON, *SHAPES)
    comments = sum(1 for _ in takewhile(lambda row: row[1][0].partition(" ")[0] == "#", rows))
    headings = {
        index
        for index, (_, cells) in enumerate(rows)
        if (len(cells) == 1 and is_heading(cells[0]))
        or (index < comments and (comments > 1 or len(cells[0]) > 1))
        or (grid.separator != "\t" and cells[0].startswith("##") and is_heading(cells[0]))
        or (typed and not cells[0].endswith(":") and not is_rule(cells[0]) and is_heading(cells[0]))
    }
    if is_most(len(headings) - comments, len(rows) - comments) or comments == len(rows):
        return
    # What stands above the first bullet introduces the list.
    if _list_marker(top := rows.top(300)) is _BULLET:
        headings |= set(range(next(index for index, row in enumerate(top) if _BULLET.match(row[1][0]))))
    if all(filled(cells) == 1 for _, cells in rows):
        headings |= _headings_of_plain_list([(line, [cells[-1][:100]]) for line, cells in rows])
        if has_header:
            headings.discard(0)
    if headings:
        notes.append(heading_note([line for index, (line, _) in enumerate(rows) if index in headings]))
        rows.drop(headings)


def heading_note(lines: list[int]) -> Note:
    said = trn(
        "Line {lines} was read as a heading.",
        "{count} lines were read as headings: {lines}.",
        len(lines),
        lines=numbered(lines),
    )
    return Note(said, Override.NO_HEADER)


def strip_decoration(rows: Rows, notes: list[Note]) -> Rows:
    if pattern := _list_marker(rows.top(300)):
        rows = Rows((line, [_without(pattern, cells[0]), *cells[1:]]) for line, cells in rows)
        notes.append(Note(tr("Bullets or numbering were taken out.")))
    sample = rows.spread()
    if all(len(cells) > 1 and _SIGN_BEFORE_A_GAP.search(cells[0][-3:]) for cells in sample) and not any(
        cells[0][:1].isdigit() for cells in sample
    ):  # "perro =", a tab, "dog"; but a sum keeps its sign
        rows = Rows((line, [_SIGN_BEFORE_A_GAP.sub("", cells[0]), *cells[1:]]) for line, cells in rows)
    for emphasis in _EMPHASES:
        if is_most(sum(any(map(emphasis.search, cells[:2])) for cells in sample), len(sample)):
            rows = _unwrapped(rows, emphasis)
    return rows


def _headings_of_plain_list(rows: list[Row]) -> set[int]:
    """With no missing side to give a heading away, its place must."""
    words = [cells[-1] for _, cells in rows]
    found = {index for index, below in enumerate(words[1:]) if below.startswith("===") and is_rule(below)}
    if pattern := _list_marker(rows):
        marked = [bool(pattern.match(word)) for word in words]
        found |= {index for index, pair in enumerate(pairwise(marked)) if pair == (False, True)}
    if words[0].startswith("# ") and not words[-1].startswith("# "):
        found.add(0)
    if len(rows) > 2:
        gaps = [below - above > 1 for (above, _), (below, _) in pairwise(rows[:10])]
        stands_apart = gaps[0] and not gaps[1]
        title = words[0]
        reads_as_title = title.lower().startswith(_TITLE_WORDS) or (" " in title and not title.islower())
        if stands_apart and (reads_as_title or (title[0].isupper() and words[1].islower())):
            found.add(0)
    return found


def _list_marker(rows: list[Row]) -> "re.Pattern[str] | None":
    """The bullet or the numbering that most lines start with."""
    starts = [cells[0][:20] for _, cells in rows[:300] if cells[0] and not is_heading(cells[0])]
    if len(starts) < 2:
        return None
    if is_most(sum(bool(_BULLET.match(start)) for start in starts), len(starts)):
        return _BULLET
    labels = filter(None, map(_NUMBERING.match, starts))
    numbers = [int(label[1]) if label[1] else ord(label[2]) for label in labels]
    # "1. FC Köln" and "1. FC Nürnberg" do not count upwards.
    steps = [0 < after - before <= 2 or before > after == 1 for before, after in pairwise(numbers)]
    counts_upwards = any(steps) and sum(steps) >= 0.75 * len(steps)
    if counts_upwards and is_most(len(numbers), len(starts)):
        return _NUMBERING
    return _BARE_NUMBER if _have_bare_numbers(starts) else None


def _have_bare_numbers(starts: list[str]) -> bool:
    """With no dot to go by, every line must count on by one before a word of its own, unlike "1 day, 2 days"."""
    labels = [label for start in starts if (label := _BARE_NUMBER.match(start))]
    words = {label.string[label.end() :][:3] for label in labels}
    in_step = all(int(after[1]) == int(before[1]) + 1 for before, after in pairwise(labels))
    return len(labels) == len(starts) > 3 and in_step and is_most(len(words), len(labels))


def _without(pattern: "re.Pattern[str]", cell: str) -> str:
    marker = pattern.match(cell)
    return cell[marker.end() :] if marker else cell


def _unwrapped(rows: Rows, emphasis: "re.Pattern[str]") -> Rows:
    return Rows((line, [emphasis.sub(r"\1", cell) for cell in cells]) for line, cells in rows)


def is_rule(text: str) -> bool:
    return len(text) > 2 and not text.strip("-=_*")
