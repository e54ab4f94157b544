"""Every sentence is whole and marked, and every language has them all."""

import ast
import re
import sys
from string import Formatter

import pytest

from memory_tk.base import po_file
from tests.support import ROOT

pytest.importorskip("tkinter")
sys.path.insert(0, str(ROOT / "build_scripts"))

import translations

SOURCES = translations.sources()
SHOWN = {"text", "label", "title", "help", "message", "description"}
PROSE = re.compile(r"(^|[.!?] )[A-Z][a-z']* [a-z{]|[a-z]{2} [a-z]{2,}[.!?:]( |$)")
# Identities, and what only a program reads.
NOT_SENTENCES = {
    "My list",
    "Memory",
    "memory-tk",
    "Front picture",
    "Back picture",
    "Front sound",
    "Back sound",
}
NOT_OURS = {"memory_tk/views/window/dialogs/tk_messages.py"}


def unmarked(tree):
    """Prose, and any words given to a widget or an error, outside the markers."""
    passed = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}  # docstrings
    for marker, call in translations.marked_calls(tree):
        passed |= set(map(id, call.args[: translations.MARKERS[marker]]))
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.Call) and getattr(node.func, "id", "") == "ValueError"
        ):  # no player sees these
            passed |= set(map(id, node.args))
    shown = set()
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        values = [word.value for word in call.keywords if word.arg in SHOWN]
        name = getattr(call.func, "id", getattr(call.func, "attr", ""))
        values += (
            call.args[:1] if name in ("InputError", "Note", "print", "say", "add_button", "Answer") else []
        )
        shown |= {
            id(part)
            for value in values
            for part in (value.values if isinstance(value, ast.JoinedStr) else [value])
        }
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in passed:
            words = re.sub(r"\x1b\[[?\d;]*\w", "", node.value)
            is_prose = PROSE.search(words) or (id(node) in shown and re.search(r"[A-Za-z]{3}", words))
            if is_prose and words.strip(" :") not in NOT_SENTENCES:
                yield node.value


def test_no_sentence_is_unmarked():
    assert {
        place: found for place in SOURCES.keys() - NOT_OURS if (found := list(unmarked(SOURCES[place])))
    } == {}


@pytest.mark.parametrize(
    "code", ['Label(text="Pause")', 'x = "Pick a card."', 'say(f"{name} wins!")', 'x = f"It is {a} now."']
)
def test_an_unmarked_sentence_is_found(code):
    assert list(unmarked(ast.parse(code)))


def test_each_sentence_is_a_literal_that_gets_exactly_the_values_it_names():
    for place, tree in SOURCES.items():
        for marker, call in translations.marked_calls(tree):
            texts = [ast.literal_eval(text) for text in call.args[: translations.MARKERS[marker]]]
            named = {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}
            given = {word.arg for word in call.keywords}
            assert named - ({"count"} if marker == "trn" else set()) == given, (place, texts)


def test_nothing_is_translated_on_import():
    for place, tree in SOURCES.items():
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)]
        bodies = [
            part for node in functions for part in (node.body if isinstance(node.body, list) else [node.body])
        ]
        later = {id(node) for body in bodies for node in ast.walk(body)}
        assert [
            ast.unparse(call) for _, call in translations.marked_calls(tree) if id(call) not in later
        ] == [], place


@pytest.mark.parametrize("code", po_file.codes())
def test_nothing_is_missing_stale_or_misplaced(code):
    assert list(translations.faults(code)) == []


@pytest.mark.parametrize("code", po_file.codes())
def test_a_value_that_comes_in_quotes_gets_no_more(code):
    found = po_file.PoFile(code)
    assert [
        form
        for tree in SOURCES.values()
        for _, call in translations.marked_calls(tree)
        for word in call.keywords
        if "quoted(" in ast.unparse(word.value)
        for form in found.forms("", ast.literal_eval(call.args[0]))
        if re.search(rf'[„“«「"‘]\s?{{{word.arg}}}', form)
    ] == []
