"""Fits text into a box: wrap it, then shrink it, then shorten it. Needs no Tk."""

from collections.abc import Callable, Sequence
from functools import cache

from memory_tk.base.scripts import belongs_to_the_last, may_wrap_between

Measure = Callable[[str], float]


def fit(
    text: str,
    width: int,
    height: int,
    sizes: Sequence[int],
    measure: Callable[[int, str], int],
    line_height: Callable[[int], int],
) -> tuple[int, list[str]]:
    """The largest of the ascending `sizes` at which the text fits, and its lines."""
    largest = sizes[-1]
    if measure(largest, text) <= width and line_height(largest) <= height:
        return largest, [text]
    # Loading a font is slow, so sizes are first judged by scaling the largest.
    at_largest = cache(lambda piece: measure(largest, piece))
    for size in reversed(sizes):
        room = width * largest / size
        lines = wrap(text, room, at_largest, break_words=False)
        likely = len(lines) * line_height(largest) * size / largest <= height + 2
        if not likely or max(map(at_largest, lines)) > room * 1.03:
            continue
        if len(lines) * line_height(size) <= height and all(measure(size, line) <= width for line in lines):
            return size, lines
    size = sizes[0]
    lines, most = wrap(text, width, lambda piece: measure(size, piece)), max(1, height // line_height(size))
    if len(lines) > most:
        lines[most - 1 :] = [clip(lines[most - 1] + "…", width, lambda piece: measure(size, piece))]
    return size, lines


def wrap(text: str, width: float, measure: Measure, *, break_words: bool = True) -> list[str]:
    lines = [""]
    for piece in _pieces(text):
        if measure((lines[-1] + piece).strip()) <= width:
            lines[-1] += piece
        elif measure(piece.strip()) <= width or not break_words:
            lines.append(piece)
        else:
            lines.append("")
            for letter in piece:
                if lines[-1] and measure(lines[-1] + letter) > width:
                    carried = lines[-1][-1] * (belongs_to_the_last(letter) and len(lines[-1]) > 1)
                    lines[-1:] = [lines[-1].removesuffix(carried), carried]
                lines[-1] += letter
    return [line.strip() for line in lines if line.strip()] or [""]


def clip(text: str, width: float, measure: Measure) -> str:
    while len(text) > 1 and measure(text) > width:
        text = text[:-2].rstrip() + "…"
    return text


def _pieces(text: str) -> list[str]:
    """A line may end after a space or hyphen, and between most Chinese or Japanese characters."""
    pieces = [""]
    for letter in text:
        if pieces[-1].endswith((" ", "-")) or (pieces[-1] and may_wrap_between(pieces[-1][-1], letter)):
            pieces.append("")
        pieces[-1] += letter
    return pieces
