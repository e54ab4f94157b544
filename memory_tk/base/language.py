"""Translates sentences, and fills them in.

Give these a whole sentence as a literal, with named places for what varies, and call them when the sentence is
shown, never on import. tests/test_translations.py holds the code to that.
"""

import time

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from .po_file import PoFile

ENGLISH = "en"
_catalogues: "dict[str, PoFile]" = {}
_current = ENGLISH


def use(code: str) -> None:
    global _current
    _current = code


def current() -> str:
    return _current


def look_up(context: str, text: str, code: str = "", count: int | None = None) -> str:
    """In that language or else the current one. Empty for English, and if there is no translation."""
    code = code or _current
    if code == ENGLISH:
        return ""
    if code not in _catalogues:
        from .po_file import PoFile  # English needs none of it

        _catalogues[code] = PoFile(code)
    return _catalogues[code].find(context, text, count)


def tr(sentence: str, /, **values: object) -> str:
    return _filled(look_up("", sentence), sentence, values)


def trc(context: str, sentence: str, /, **values: object) -> str:
    """For a word that means different things in different places."""
    return _filled(look_up(context, sentence), sentence, values)


def trn(one: str, several: str, count: int, /, **values: object) -> str:
    """The form of the sentence that suits `count`, which it can use as {count}."""
    return _filled(look_up("", one, count=count), one if count == 1 else several, {"count": count, **values})


def joined(*sentences: object) -> str:
    """One after another, without the empty ones. A Chinese or Japanese full stop brings its own space."""
    text = ""
    for sentence in filter(None, map(str, sentences)):
        text += sentence if not text or text.endswith(("。", "！", "？")) else f" {sentence}"
    return text


def listed(items: list[str]) -> str:
    """As in "Ana, Ben and Cy"."""
    *others, last = items
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def date(moment: time.struct_time) -> str:
    return tr("{year}-{month:02}-{day:02}", year=moment.tm_year, month=moment.tm_mon, day=moment.tm_mday)


class _Number:
    """A number that is formatted with the current language's decimal and thousands marks."""

    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        marks = {ord("."): trc("decimal mark", "."), ord(","): trc("between thousands", ",")}
        return format(self._value, spec).translate(marks)


def _filled(translation: str, english: str, values: dict[str, object]) -> str:
    if translation:
        local = {
            name: _Number(value) if isinstance(value, int | float) else value
            for name, value in values.items()
        }
        try:
            return translation.format(**local)
        except (LookupError, ValueError, AttributeError, TypeError):
            pass  # a slip in someone's correction costs that one sentence
    return english.format(**values)
