"""A theme as one self-contained HTML file of cards to print and cut out."""

import base64
import html
from pathlib import Path

from memory_tk.base.errors import InputError
from memory_tk.base.words import columns_of
from memory_tk.model import Face, Theme, unambiguous

from . import catalog, pictures

# 4 x 5 cards of 45 mm and a heading fit inside both A4 and Letter, with margins to spare.
_CARDS_A_SHEET = 20
_TEXT_BOX_MM = 40.0
_LINE_HEIGHT = 1.25
_PRINT_PIXELS = 320
_OPENING = '<!DOCTYPE html>\n<html><head><meta charset="utf-8"><meta name="generator" content="memory-tk">'

_STYLE = f"""
@page {{ margin: 10mm }}
body {{ margin: 0; font-family: system-ui, sans-serif; color: #111; background: #fff }}
section {{ width: 180mm; margin: 0 auto; break-inside: avoid }}
section + section {{ break-before: page }}
h1 {{ height: 8mm; margin: 0; font: 3mm/8mm system-ui, sans-serif; white-space: nowrap }}
.sheet {{ display: grid; grid-template-columns: repeat(4, 45mm); grid-auto-rows: 45mm }}
.card {{ box-sizing: border-box; margin: -0.1mm; border: 0.2mm solid #888; padding: 2mm; min-width: 0;
  display: flex; flex-direction: column; align-items: center; justify-content: center; text-align: center;
  font-weight: bold; line-height: {_LINE_HEIGHT}; overflow-wrap: anywhere }}
.second {{ font-weight: normal; font-style: italic }}
.number {{ text-decoration: underline }}
.back span {{ box-sizing: border-box; width: 39mm; height: 39mm; padding: 2mm; display: grid;
  place-items: center; border: 2mm double #26587c; border-radius: 4mm; color: #26587c }}
img {{ width: 38mm; height: 38mm; object-fit: contain }}
img:not(:last-child) {{ height: 30mm }}
@media screen {{ section {{ margin: 8mm auto }} }}
"""


def as_html(theme: Theme, *, backs: bool = False, picture_style: str = "plain") -> bytes:
    theme = theme.with_words() if picture_style == "words" else theme
    faces = [face for pair in unambiguous(theme.pairs) for face in pair.faces]
    cards = [_card(face, picture_style) for face in faces]
    groups = [cards[start : start + _CARDS_A_SHEET] for start in range(0, len(cards), _CARDS_A_SHEET)]
    sheets = [
        _sheet(f"{theme.name}: sheet {number} of {len(groups)}. Cut along the lines.", group)
        for number, group in enumerate(groups, 1)
    ]
    if backs:
        back = f'<div class="card back">{_text(theme.name, 30, 30, 6)}</div>'
        sheets.append(
            _sheet("Backs: print this sheet on the reverse of each of the others.", [back] * _CARDS_A_SHEET)
        )
    head = f"{_OPENING}<title>{html.escape(theme.name)}</title><style>{_STYLE}</style></head>"
    return f"{head}<body>\n{''.join(sheets)}</body></html>\n".encode()


def may_replace(path: str) -> bool:
    """Whether the file is empty or holds cards written earlier, so that nobody's work is lost with it."""
    try:
        with open(path, "rb") as file:
            return file.read(len(_OPENING)) in (b"", _OPENING.encode())
    except OSError:
        return False


def notes(theme: Theme) -> list[str]:
    left_out = len(theme.pairs) - len(list(unambiguous(theme.pairs)))
    return [f"Pairs left out because they share a text with an earlier pair: {left_out}."] if left_out else []


def _sheet(heading: str, cards: list[str]) -> str:
    return f'<section><h1>{html.escape(heading)}</h1><div class="sheet">{"".join(cards)}</div></section>\n'


def _card(face: Face, picture_style: str) -> str:
    image = _image(face) if face.side.picture else ""
    if not image:
        content = _text(face.name, _TEXT_BOX_MM, _TEXT_BOX_MM, 9)
    else:
        content = image + (_text(face.name, _TEXT_BOX_MM, 10, 6) if picture_style == "captions" else "")
    classes = ["card"]
    if face.is_second_side:
        classes.append("second")
    if face.name.isdecimal():  # a cut-out 6 can lie upside down
        classes.append("number")
    return f'<div class="{" ".join(classes)}">{content}</div>'


def _image(face: Face) -> str:
    try:
        data = Path(
            pictures.file_for(face.side.picture, catalog.bundled_folder(), _PRINT_PIXELS)
        ).read_bytes()
    except OSError as error:
        raise InputError(
            f"The picture of {face.name} cannot be read ({error.strerror}). Put it back."
        ) from None
    source = (
        f"data:image/{'gif' if data.startswith(b'GIF') else 'png'};base64,{base64.b64encode(data).decode()}"
    )
    return f'<img alt="{html.escape(face.name)}" src="{source}">'


def _text(text: str, width: float, height: float, largest: float) -> str:
    """The browser's font is unknown, so the size rests on a generous guess of each letter's width."""
    words = [_ems(word) for word in text.split()]
    size = min(largest, max(width / max(words), 3))
    while _lines(words, width / size) * size * _LINE_HEIGHT > height:
        size *= 0.95
    return f'<span dir="auto" style="font-size:{size:.2f}mm">{html.escape(text)}</span>'


def _ems(word: str) -> float:
    def of(letter: str) -> float:
        if letter in "ijlt.,'!|:;":
            return 0.48
        if letter in "mwMW@%æœÆŒ" or ord(letter) > 0x400:
            return 1.2
        return 0.72 if letter.islower() or letter.isdigit() else 0.86

    return sum(of(letter) for letter in word if columns_of(letter)) or 1


def _lines(words: list[float], ems_a_line: float) -> int:
    lines, used = 0, ems_a_line
    for word in words:
        if used + 0.4 + word <= ems_a_line:
            used += 0.4 + word
        else:
            broken, used = divmod(word, ems_a_line - 1) if word > ems_a_line + 0.01 else (0, word)
            lines += 1 + int(broken)
    return lines
