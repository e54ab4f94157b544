"""Turns what a person chooses into rows for the editor. Needs no Tk, and may run on a thread."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr, trn
from memory_tk.base.notes import Note
from memory_tk.library import bundled_words, catalog, importing, pictures, places, selecting, sounds
from memory_tk.library.wordlists import Options, WordList
from memory_tk.model import Pair, Side, Theme

from .document import State
from .rows import EMPTY, Row

_MOST_NOTED = 3


class Addition(NamedTuple):
    state: State
    notes: tuple[Note, ...] = ()
    name: str = ""  # what the theme might be called
    words: WordList | None = None  # if it can be read in another way


def from_text(text: str, options: Options | None = None) -> Addition:
    return _of_reading(importing.read_text(text, options))


def from_file(path: str, options: Options | None = None) -> Addition:
    if pictures.is_picture(path) or sounds.is_sound(path):
        return from_media([path], ())
    with catalog.naming(path):
        return _of_reading(importing.read_file(path, catalog.name_for(path), options))


def from_entry(entry: catalog.Entry) -> Addition:
    if entry.own:  # it may be a list that was put there by hand, with unfinished rows
        return from_file(entry.path)._replace(name=entry.name)
    theme = _as_shown(entry)
    return Addition(_state(theme.pairs, theme.languages), name=theme.name)


def from_themes(entries: Sequence[catalog.Entry]) -> Addition:
    theme = selecting.joined(list(map(_as_shown, entries)))
    return Addition(_state(theme.pairs, theme.languages), theme.notes)


def from_sides(sides: Iterable[Side]) -> Addition:
    return Addition(_state(Pair(side, EMPTY) for side in sides))


def from_folder(folder: str, present: Iterable[Row]) -> Addition:
    names = sorted(places.names_in(folder), key=str.casefold)
    paths = [
        os.path.join(folder, name) for name in names if pictures.is_picture(name) and not name.startswith(".")
    ]
    if not paths:
        raise InputError(tr("There are no pictures in that folder. Open the folder that holds them."))
    return from_media(paths, present)._replace(name=catalog.name_for(folder))


def from_media(paths: Sequence[str], present: Iterable[Row]) -> Addition:
    """A row for each picture or sound that is sound and not there yet."""
    sides, problems = [], []
    for path in paths:
        try:
            sides.append(side_for(path))
        except InputError as error:
            problems.append(error.text)
    old = {
        file
        for row in present
        for side in row.pair
        for file in (side.picture, side.sound)
        if os.path.isabs(file)
    }
    known = old | pictures.repeats([*old, *(side.picture or side.sound for side in sides)]).keys()
    new = [side for side in sides if (side.picture or side.sound) not in known]
    texts = problems[:_MOST_NOTED]
    if more := len(problems) - len(texts):
        texts.append(trn("{count} more file cannot be used.", "{count} more files cannot be used.", more))
    if repeats := len(sides) - len(new):
        texts.append(
            trn("{count} file was already in the list.", "{count} files were already in the list.", repeats)
        )
    return from_sides(new)._replace(notes=tuple(Note(text, doubt=True) for text in texts))


def side_for(path: str) -> Side:
    is_sound = sounds.is_sound(path)
    check: Callable[[str], str] = sounds.problem if is_sound else pictures.problem
    if problem := check(path):
        raise InputError(problem)
    text, file = pictures.side_for(path)[:2]
    text = text or os.path.basename(path).strip()
    return Side(text, sound=file) if is_sound else Side(text, file)


def _as_shown(entry: catalog.Entry) -> Theme:
    theme = catalog.read_entry(entry)
    return theme if entry.own else bundled_words.shown_theme(theme)


def _of_reading(reading: importing.Reading) -> Addition:
    theme = reading.theme
    return Addition(_state(reading.rows, theme.languages), theme.notes, theme.name, reading.words)


def _state(pairs: Iterable[Pair], languages: tuple[str, str] = ("", "")) -> State:
    return State(tuple(map(Row.of, pairs)), languages)
