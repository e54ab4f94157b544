"""What a voice says of a card's text: the word, without the notes that a vocabulary list adds to it."""

import re

_LETTER = r"[^\W\d_]"
_INNERMOST_BRACKETS = re.compile(r"[(\[{（【]([^][(){}（）【】]*)[)\]}）】]")
_ARITHMETIC = re.compile(r"\d|\w ?[-+−×÷*^=] ?\w|\b[abcxyz] ?/")  # (2x), (a + b), (x/y)
_FORMULA_BEFORE = re.compile(r"(\b([A-Za-z]|sin|cos|tan|log|ln|exp|sqrt)|[+−×÷=] ?)$")  # f(x)
_FORMULA_AFTER = re.compile(r"[\d²³₂₃₄^]| ?[×÷=]")  # Ca(OH)₂
_PHONETIC = re.compile(r"(?<!\S)(/[^\s/\d]([^/\d]*[^\s/\d])?/(?!\w)|\S*[ˈˌː]\S*)")
_ENDING = re.compile(rf"(?<={_LETTER}{{2}})( ?[,/] ?[-–¨]+{_LETTER}{{0,5}}|/(a|as|e))(?=$|[,;/])")
_SLASH = re.compile(r"(?<![\w.])([\w.]*) ?/ ?(?=(\w*))")
_UNITS = {"s", "sec", "min", "h", "hr", "cm", "m", "km", "mg", "g", "kg", "ml", "dl", "l", "mol"}
_GAP = re.compile(r"_{2,}|[~～〜](?! ?\d)")


def without_notes(text: str) -> str:
    """From "die Gabel, -n (f.)" to "die Gabel". A text that is nothing but notes stays whole."""
    said, before = text, ""
    while said != before:
        before, said = said, _INNERMOST_BRACKETS.sub(_unless_a_note, said)
    said = " ".join(_GAP.sub(" … ", _PHONETIC.sub("", said)).split())
    said = _SLASH.sub(_as_a_pause, _ENDING.sub("", said))
    if said == text or not any(map(str.isalnum, said)):
        return text
    return re.sub(r" (?=[,;.] |[,;.]$)", "", said).strip(" ,;")


def _unless_a_note(brackets: re.Match[str]) -> str:
    inside, text = brackets[1], brackets.string
    is_content = (
        not any(map(str.isalpha, inside))
        or (_ARITHMETIC.search(inside) and not re.search(f"{_LETTER}{{3}}", inside))
        or _FORMULA_BEFORE.search(text[: brackets.start()])
        or _FORMULA_AFTER.match(text, brackets.end())
    )
    return brackets[0] if inside and is_content else ""


def _as_a_pause(slash: re.Match[str]) -> str:
    """Between alternatives, as in "der/die", but not in a fraction or a unit."""
    left, right = slash.groups()
    divides = (
        any(map(str.isdigit, left + right))
        or right.lower() in _UNITS
        or re.fullmatch("[A-Za-z]?/[A-Za-z]?", f"{left}/{right}")
    )
    return slash[0] if divides else f"{left}, "
