"""The `themes` subcommands."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from memory_tk.base.errors import InputError
from memory_tk.base.words import clean
from memory_tk.controller.launch import reading_options
from memory_tk.game.settings import PICTURE_STYLES
from memory_tk.library import catalog, importing, own_themes, printing, wordlists
from memory_tk.model import Theme
from memory_tk.text.remedies import with_flag

from .arguments import Parser, add_reading_flags


def run(arguments: Sequence[str]) -> None:
    parsed = _parser().parse(arguments)
    {"list": _list, "show": _show, "add": _add, "remove": _remove, "print": _print}[parsed.command](parsed)


def _parser() -> Parser:
    parser = Parser("memory-tk themes", "List the themes, or show, add, remove or print one.")
    parser.set_defaults(command="list")
    actions = parser.add_subparsers(metavar="ACTION")

    def action(name: str, summary: str, source: str) -> Parser:
        subparser = actions.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(command=name)
        subparser.add_argument("source", metavar=source)
        if "PATH" in source:
            add_reading_flags(subparser)
        return subparser

    show = action("show", "what would be played, and how it was read (- is standard input)", "NAME|PATH")
    show.add_argument("--json", action="store_true", help="for programs")
    add = action("add", "copy a list or picture folder into your themes (- is standard input)", "PATH")
    add.add_argument("--name", help="by default, the file's name")
    action("remove", "delete one of your own themes", "NAME")
    paper = action("print", "write cards to print and cut out", "NAME|PATH")
    paper.add_argument("--output", required=True, metavar="FILE.html")
    paper.add_argument("--backs", action="store_true", help="add a sheet of card backs")
    paper.add_argument("--pictures", choices=PICTURE_STYLES, default="plain", help="how picture pairs look")
    return parser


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
        return importing.read_bytes(wordlists.load_stream(sys.stdin.buffer), "My list", options)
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
