"""The subcommands: `themes` and `stats`."""

import json
import os
import sys
import textwrap
from argparse import Namespace
from contextlib import closing

from memory_tk.base import home
from memory_tk.base.errors import InputError
from memory_tk.base.words import clean, shorten
from memory_tk.controller import messages
from memory_tk.controller.launch import reading_options
from memory_tk.history import export, stats
from memory_tk.history.store import Store
from memory_tk.library import catalog, own_themes, printing, wordlists
from memory_tk.model import Theme
from memory_tk.text import console
from memory_tk.text.grid import aligned
from memory_tk.text.remedies import with_flag

_WIDEST_COLUMN = 40


def run(parsed: Namespace) -> None:
    commands = {
        "list": _list,
        "show": _show,
        "add": _add,
        "remove": _remove,
        "print": _print,
        "stats": _stats,
    }
    commands[parsed.command](parsed)


def _list(_: Namespace) -> None:
    for entry in catalog.entries():
        try:
            about = _describe(catalog.read_entry(entry))
        except InputError as error:
            about = f"cannot be played. {error}"
        print(f"{entry.name} (yours): {about}" if entry.own else f"{entry.name}: {about}")


def _describe(theme: Theme) -> str:
    return (
        f"{len(theme.pairs)} {'pictures' if theme.has_pictures else 'pairs' if theme.two_sided else 'words'}"
    )


def _read(parsed: Namespace, *, name_first: bool = True) -> Theme:
    options = reading_options(parsed)
    if parsed.source == "-" and sys.stdin:
        words = wordlists.read_bytes(wordlists.load_stream(sys.stdin.buffer), options)
        return catalog.theme_of("My list", words)
    if name_first:
        return catalog.load_name_or_path(parsed.source, options)
    return catalog.read_path(parsed.source, catalog.name_for(parsed.source), options)


def _show(parsed: Namespace) -> None:
    theme = _read(parsed)
    if parsed.json:
        pairs, notes = [pair.texts for pair in theme.pairs], list(map(with_flag, theme.notes))
        print(json.dumps({"name": theme.name, "pairs": pairs, "notes": notes}))
    else:
        print(f"{theme.name}: {_describe(theme)}", *(pair.name for pair in theme.pairs), sep="\n")
        _print_notes(theme)


def _add(parsed: Namespace) -> None:
    theme = _read(parsed, name_first=False)
    try:
        saved = own_themes.save(theme if parsed.name is None else theme._replace(name=parsed.name))
    except own_themes.BadNameError as error:
        raise InputError(f"{error} The flag for that is --name.") from None
    print(f'Added {saved.name}: {_describe(saved)}. Play it with: memory-tk --theme "{saved.name}"')
    _print_notes(theme)


def _remove(parsed: Namespace) -> None:
    print(f"Removed {own_themes.remove(parsed.source)}.")


def _print(parsed: Namespace) -> None:
    theme = _read(parsed)
    if os.path.isfile(parsed.output) and not printing.may_replace(parsed.output):
        raise InputError(
            f"{clean(parsed.output)} exists, and is not a page of cards. Delete it, or give --output another name."
        )
    own_themes.write_file(
        parsed.output, printing.as_html(theme, backs=parsed.backs, picture_style=parsed.pictures)
    )
    print(
        f"Wrote {clean(parsed.output)}. Open it in a browser and print it.", *printing.notes(theme), sep="\n"
    )
    _print_notes(theme)


def _print_notes(theme: Theme) -> None:
    for note in theme.notes:
        print(f"Note: {with_flag(note)}")


def _stats(parsed: Namespace) -> None:
    with closing(Store(home.folder())) as store:
        if parsed.clear:
            _clear(parsed, store)
            return
        history = stats.History(store)
        if store.trouble:
            raise InputError(store.trouble)
        if parsed.json:
            print(export.as_json(history.games(parsed.player, parsed.theme)))
        elif parsed.csv:
            if sys.stdout:
                sys.stdout.buffer.write(export.as_csv(history.games(parsed.player, parsed.theme)))
        else:
            print("\n\n".join(map(_as_text, history.sections(parsed.player, parsed.theme))) or stats.EMPTY)
        for notice in store.take_notices():
            print(notice, file=sys.stderr)


def _as_text(section: stats.Section) -> str:
    rows = [[shorten(cell, _WIDEST_COLUMN) for cell in row] for row in (section.headings, *section.rows)]
    return "\n".join([section.title, *textwrap.wrap(section.covers, 79), *aligned(rows)])


def _clear(parsed: Namespace, store: Store) -> None:
    if (parsed.player, parsed.theme) != (None, None):
        raise InputError("--clear deletes the games of every player and theme. Use it without a filter.")
    try:
        agreed = bool(sys.stdin) and console.agrees(f"{messages.CLEAR_HISTORY} (y/N): ", "n")
    except console.Quit:
        agreed = False
    if not agreed:
        print("Nothing was deleted.")
    elif store.clear_history():
        print("The history was deleted.")
    else:
        raise InputError(store.trouble)
