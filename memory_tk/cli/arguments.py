"""The command line's flags."""

import argparse
from collections.abc import Sequence
from functools import partial

from memory_tk import __version__
from memory_tk.base.errors import InputError
from memory_tk.base.words import clean

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from typing import NoReturn

_COMMANDS = """other commands (each takes --help):
  memory-tk themes [show | add | export | ...]     list and manage themes
  memory-tk stats [--json | --csv]                 statistics of stored games

MEMORY_TK_HOME names the folder in which everything is stored."""
_SHIELD = "\0"  # no argument can hold it


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str = "", epilog: str | None = None, **_: object) -> None:
        # Given a width, argparse does not import shutil, which would add a twentieth to the launch.
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=79)
        super().__init__(prog, None, description, epilog, formatter_class=formatter, allow_abbrev=False)

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        """argparse would take the mark in `--separator ---` for a flag, and drop one of two dashes."""
        words = [
            part
            for word in arguments
            for part in (word.split("=", 1) if word.startswith("--separator=") else [word])
        ]
        for index, word in enumerate(words[1:], 1):
            if words[index - 1] == "--separator" and not any(map(str.isalpha, word)):
                words[index] = _SHIELD + word
        return self.parse_args(words)

    def error(self, message: str) -> "NoReturn":
        raise InputError(f"{clean(message)}. See: {self.prog} --help")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if arguments[0] == "stats":
        return _stats_parser().parse_args(arguments[1:])
    return _game_parser().parse(arguments)


def _game_parser() -> Parser:
    parser = Parser("memory-tk", "The memory (pairs) card game, in a window or a terminal.", _COMMANDS)
    parser.set_defaults(command=None)
    parser.add_argument("--version", action="version", version=f"memory-tk {__version__}")
    view = parser.add_mutually_exclusive_group()
    view.add_argument("--text", action="store_true", help="play in the terminal")
    view.add_argument(
        "--plain", action="store_true", help="play in plain lines, for screen readers and pipes"
    )
    parser.add_argument("--theme", metavar="NAME|PATH", help="a theme, a word list or a folder of pictures")
    parser.add_argument("--size", metavar="ROWSxCOLUMNS", help="2x2 to 12x12, small, medium, large or all")
    parser.add_argument("--delay", metavar="SECONDS|wait", help="how long a miss stays up")
    parser.add_argument("--players", metavar="LIST", help="1 to 4 of a name or bot:easy|medium|hard|expert")
    deal = parser.add_mutually_exclusive_group()
    deal.add_argument("--deal", metavar="NUMBER|daily", help="the same number gives the same board")
    deal.add_argument("--practise", "--practice", action="store_true", help="deal the pairs missed most")
    parser.add_argument("--new", action="store_true", help="start afresh instead of resuming")
    add_reading_flags(parser)
    return parser


def _stats_parser() -> Parser:
    parser = Parser("memory-tk stats", "Statistics of the stored games.")
    parser.set_defaults(command="stats")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="finished games, for programs")
    form.add_argument("--csv", action="store_true", help="finished games, for spreadsheets")
    form.add_argument("--clear", action="store_true", help="delete the whole history, after asking")
    parser.add_argument("--player", metavar="NAME", help="only this player's games")
    parser.add_argument("--theme", metavar="NAME", help="only games of this theme")
    return parser


def add_reading_flags(parser: Parser) -> None:
    group = parser.add_argument_group("when a file is read wrongly")
    group.add_argument("--columns", metavar="A,B", help="counted from 1; one number for a plain word list")
    group.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether row 1 names the columns"
    )
    group.add_argument(
        "--separator",
        type=lambda mark: mark.removeprefix(_SHIELD),
        metavar="MARK",
        help="a mark, or tab, comma, semicolon, dash, none...",
    )
    group.add_argument("--encoding", metavar="NAME", help="such as utf-8, cp1251 or shift_jis")
    group.add_argument("--sheet", metavar="NAME|NUMBER", help="of a workbook")
