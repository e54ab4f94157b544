"""The `stats` subcommand."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from memory_tk.base import home
from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.controller.records import Records, clearing_question
from memory_tk.history import export, stats
from memory_tk.history.store import Store
from memory_tk.text import console, tables

from .arguments import Parser


def run(arguments: Sequence[str]) -> None:
    parser = report_parser("stats", tr("Statistics of the stored games."))
    parser.add_argument("--clear", action="store_true", help=tr("delete the whole history, after asking"))
    parsed = parser.parse_args(arguments)
    with stored_records() as records:
        if parsed.clear:
            _clear(parsed, records)
            return
        history = records.history()
        if records.trouble:
            raise InputError(records.trouble)
        if parsed.json or parsed.csv:
            print_export(parsed, export.of_games(history.games(parsed.player, parsed.theme)))
        else:
            print(tables.as_text(history.sections(parsed.player, parsed.theme)) or stats.nothing_yet())


def report_parser(command: str, description: str) -> Parser:
    parser = Parser(f"memory-tk {command}", description)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=tr("for programs"))
    form.add_argument("--csv", action="store_true", help=tr("for spreadsheets"))
    parser.add_argument("--player", metavar="NAME", help=tr("only this player"))
    parser.add_argument("--theme", metavar="NAME", help=tr("only this theme"))
    return parser


@contextmanager
def stored_records() -> Iterator[Records]:
    with closing(Store(home.folder())) as store:
        yield Records(store)
        for notice in store.take_notices():
            print(notice, file=sys.stderr)


def print_export(parsed: Namespace, table: export.Export) -> None:
    if parsed.json:
        print(table.as_json())
    elif sys.stdout:
        sys.stdout.buffer.write(table.as_csv())


def _clear(parsed: Namespace, records: Records) -> None:
    if (parsed.player, parsed.theme) != (None, None) or parsed.json or parsed.csv:
        raise InputError(
            tr("--clear deletes the games of every player and theme. Use it without a filter or a format.")
        )
    try:
        agreed = bool(sys.stdin) and console.Console().confirms(clearing_question())
    except console.Quit:
        agreed = False
    if agreed:
        records.clear()
    print(tr("The history was deleted.") if agreed else tr("Nothing was deleted."))
