import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.base.safe_text import clean, columns_of
from memory_tk.game.players import parse_players
from memory_tk.game.record import Setup
from memory_tk.game.settings import Size
from memory_tk.views.text import columns, grid, terminal
from tests.games import theme_of
from tests.support import seeded

SUMS = theme_of("Sums", (("2 + 2", "4"), ("1 + 2", "3"), ("1 + 1", "2")))


def after(*positions, players="Player"):
    """The cards lie in the theme's order, so neighbours match."""
    deal = tuple(face for pair in SUMS.pairs for face in pair.faces)
    setup = Setup(SUMS.name, Size(2, 3), deal, 1, parse_players(players))
    game = setup.new_game()
    for position in positions:
        game.flip(position)
    return game.table, setup


def test_two_line_cells_tell_every_state_without_colour():
    assert grid.draw(*after(0, 1, 3), 23, 5) == [
        " 1 ok    2 ok      3",
        " 2 + 2    /4/    .....",
        "",
        "  >4<      5       6",
        "  /3/    .....   .....",
    ]


def test_one_line_cells_still_tell_a_number_from_a_word_and_who_took_it():
    assert grid.draw(*after(0, 1, 3, players="Ana,Ben"), 23, 3) == [
        "A=2 + 2  A=/4/     3",
        " >/3/      5       6",
    ]


def test_a_hint_is_marked_without_colour_and_stays_hidden():
    table, setup = after(0)
    assert grid.draw(table._replace(hint=1), setup, 23, 4)[:2] == [
        "  >1<     *2*      3",
        " 2 + 2   *****   .....",
    ]
    assert grid.draw(table._replace(hint=1), setup, 23, 2)[0] == ">2 + 2    *2*      3"


def test_colour_tells_the_two_sides_apart_but_not_on_the_backs():
    styles = re.findall(r"\x1b\[([\d;]+)m", "".join(grid.draw(*after(0, 3), 23, 2, colour=True)))
    assert styles[1] == styles[2] == styles[4] == styles[5]
    assert len({styles[0], styles[1], styles[3]}) == 3


@pytest.mark.parametrize(("width", "height"), [(10, 24), (80, 1)])
def test_a_board_that_cannot_fit_is_not_drawn(width, height):
    assert grid.draw(*after(), width, height) == []


@pytest.mark.parametrize(
    ("text", "cell"), [("owl", " owl "), ("albatross", "alba…"), ("猫", " 猫  "), ("日本語", "日本…")]
)
def test_fitted(text, cell):
    assert columns.fitted(text, 5) == cell


@seeded
@given(st.text().map(clean), st.integers(3, 16))
def test_any_text_fills_its_cell_exactly(text, width):
    assert columns_of(columns.fitted(text, width)) == width


def test_aligned_columns_allow_for_wide_letters():
    assert columns.aligned([("猫", "1"), ("owl", "22")]) == ["猫   1", "owl  22"]


@pytest.mark.parametrize(("line", "rows"), [("", 1), ("abcde", 1), ("abcdef", 2), ("猫" * 5, 3)])
def test_rows_taken_on_a_terminal_five_wide(line, rows, monkeypatch):
    monkeypatch.setenv("COLUMNS", "5")
    assert terminal.rows_taken([line]) == rows


@pytest.mark.parametrize(
    ("text", "most", "lines"),
    [
        ("a big old owl", None, ["a big", "old", "owl"]),
        ("a big old owl", 2, ["a big", "old owl"]),
        ("albatross", None, ["albat", "ross"]),
        ("日本語です", None, ["日本", "語で", "す"]),
    ],
)
def test_wrapped(text, most, lines):
    assert columns.wrapped(text, 5, most) == lines


@seeded
@given(st.text().map(clean), st.integers(2, 16))
def test_wrapping_loses_no_letter_and_overfills_no_line(text, width):
    lines = columns.wrapped(text, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(columns_of, lines)) <= width
