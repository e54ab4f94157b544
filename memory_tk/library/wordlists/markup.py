"""Reduces a cell of an Anki export to its words."""

import html
import re

# No pattern can run past the start of its next match, so unclosed tags take linear time.
_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']? ?/?>""", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9:-]{0,40})(?:[\s/][^<>]*)?>|<!--[^<>]*-->")
_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|\[\[type:[^\[\]]*\]\]|\[anki:play:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*)\}\}")
_ENTITY = re.compile(r"&#?\w{1,32};")
_UNSEEN = ("style", "script", "rt", "rp")
_BREAKS = ("br", "div", "p", "hr", "li", "tr", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6")


def strip_markup(cell: str) -> str:
    if "<" in cell:
        cell = _without_tags(_ANSWER_RULE.split(cell, 1)[-1])
    if "[" in cell:
        cell = _MEDIA.sub(" ", cell)
    if "{{" in cell:
        cell = _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], cell)
    if "&" in cell:
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return cell


def _without_tags(cell: str) -> str:
    pieces = []
    start = 0
    seen = True
    for tag in _TAG.finditer(cell):
        name = (tag[2] or "").lower()
        if seen:
            pieces.append(cell[start : tag.start()])
        if name in _UNSEEN:
            seen = bool(tag[1])
        elif name in _BREAKS:
            pieces.append(" ")
        start = tag.end()
    return "".join(pieces) + cell[start:]
