"""Makes a theme of what a person brings, with the importer in `wordlists`."""

from memory_tk.model import Pair, Theme

from . import theme_file, wordlists


def read_file(path: str, name: str, options: wordlists.Options | None) -> Theme:
    return read_bytes(wordlists.load(path), name, options)


def read_bytes(data: bytes, name: str, options: wordlists.Options | None) -> Theme:
    if saved := theme_file.read(data, name):
        return _read_again(saved, options) if options else saved
    return theme_of(name, wordlists.read_bytes(data, options or wordlists.Options()))


def theme_of(name: str, words: wordlists.WordList) -> Theme:
    return Theme(name, tuple(Pair.of(*texts) for texts in words.pairs), words.notes)


def _read_again(saved: Theme, options: wordlists.Options) -> Theme:
    """Reading choices hold for a saved theme too, as when its columns are swapped."""
    bare = theme_file.write(Theme(saved.name, tuple(Pair.of(*pair.texts) for pair in saved.pairs)))
    words = wordlists.read_bytes(bare, options)
    columns = [min(column, 2) - 1 for column in words.used.columns or (1, 2)]
    first, second = columns[0], columns[-1]
    chosen = {(pair[first].text, pair[second].text): Pair(pair[first], pair[second]) for pair in saved.pairs}
    theme = theme_of(saved.name, words)
    return theme._replace(
        pairs=tuple(chosen.get(pair.texts, pair) for pair in theme.pairs),
        languages=(saved.languages[first], saved.languages[second]),
    )
