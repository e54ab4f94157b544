"""The `stats` subcommand."""

import sys
import textwrap
from argparse import Namespace
from contextlib import closing

from memory_tk.base import home
from memory_tk.base.errors import InputError
from memory_tk.base.words import shorten
from memory_tk.controller import messages
from memory_tk.history import export, stats
from memory_tk.history.store import Store
from memory_tk.text import console
from memory_tk.text.grid import aligned

_WIDEST_COLUMN = 40


def run(parsed: Namespace) -> None:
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
