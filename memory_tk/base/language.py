"""Marks sentences for translation, and fills them in.

Give these a whole sentence as a literal, with named places for what varies, and call them when the sentence is
shown, never on import. tests/test_sentences.py holds the code to that.
"""

import time


def tr(sentence: str, /, **values: object) -> str:
    return sentence.format(**values)


def trn(one: str, several: str, count: int, /, **values: object) -> str:
    """The form of the sentence that suits `count`, which it can use as {count}."""
    return (one if count == 1 else several).format(count=count, **values)


def listed(items: list[str]) -> str:
    """As in "Ana, Ben and Cy"."""
    *others, last = items
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def date(moment: time.struct_time) -> str:
    return tr("{year}-{month:02}-{day:02}", year=moment.tm_year, month=moment.tm_mon, day=moment.tm_mday)
