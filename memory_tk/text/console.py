"""Questions and answers, a line at a time."""

import sys
from collections.abc import Callable
from typing import TypeVar

from memory_tk.base.errors import InputError

_T = TypeVar("_T")


class Quit(BaseException):
    """The player typed q, or the input ended."""


def as_written(text: str) -> str:
    """What the output's encoding will make of the text, which may be of another width."""
    encoding = sys.stdout and sys.stdout.encoding
    return text.encode(encoding, sys.stdout.errors or "strict").decode(encoding) if encoding else text


def read_line() -> str:
    try:
        line = sys.stdin.readline()
    except OSError:  # the terminal has gone, or nohup has made the input unreadable
        line = ""
    if not (line and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        print()  # no Enter was echoed, and what follows must start its own line
    answer = line.lstrip("\ufeff").strip()
    if not line or answer.lower() in ("q", "quit"):
        raise Quit
    return answer


def ask(question: str) -> str:
    print(question, end="", flush=True)
    return read_line()


def ask_until_usable(question: str, parse: Callable[[str], _T]) -> _T:
    while True:
        try:
            return parse(ask(question))
        except InputError as error:
            print(error)


def ask_letter(question: str, words: tuple[str, ...], default: str = "") -> str:
    """The first letter of the word that was chosen."""

    def parse(answer: str) -> str:
        answer = answer.lower() or default
        if answer not in (*words, *(word[0] for word in words)):
            choices = ", ".join(f"{word[0]} for {word}" for word in words)
            raise InputError(f"Type {choices}, or q to quit.")
        return answer[0]

    return ask_until_usable(question, parse)


def agrees(question: str, default: str) -> bool:
    return ask_letter(question, ("yes", "no"), default) == "y"
