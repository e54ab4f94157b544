"""What the redrawn screen shows, painting by painting."""

import re

import pytest

from memory_tk.base.safe_text import columns_of
from memory_tk.views.text.terminal import TerminalEvent
from tests.views.text.driving import Board

BIRDS = Board()


def shows(painting, *cards, board=BIRDS):
    return [board.names[card] in painting for card in cards]


def test_a_miss_stays_for_the_delay_and_then_leaves_no_word_behind(screen):
    *_, during, described, afterwards = screen.play(
        *BIRDS.miss, "b", TerminalEvent.TIME_UP, flags=["--delay", "60"]
    )
    assert "\n".join([*map(BIRDS.flipped, BIRDS.miss), "No match."]) in during
    assert 30 < screen.timeouts[2] <= 60
    assert "picked" in described
    assert shows(afterwards, *BIRDS.miss) == [False, False]
    assert afterwards.endswith("Pick the first card (1-10): ")


def test_no_card_is_shown_outside_the_alternate_screen(screen):
    screen.play(*BIRDS.miss, "p", "", "new")
    ordinary = re.sub(r"(?s)\x1b\[\?1049h.*?\x1b\[\?1049l", "", screen.out)
    assert "Themes:" in ordinary
    assert not any(shows(ordinary, *BIRDS.miss))


def test_with_the_wait_delay_enter_ends_a_miss(screen):
    *_, during, afterwards = screen.play(*BIRDS.miss, "", flags=["--delay", "wait"])
    assert screen.timeouts == [None] * 4
    assert "Press Enter to go on:" in during
    assert not any(shows(afterwards, *BIRDS.miss))


def test_alone_a_pick_during_a_miss_starts_the_next_turn(screen):
    last = screen.play(*BIRDS.miss, BIRDS.miss[1])[-1]
    assert shows(last, *BIRDS.miss) == [False, True]
    assert last.endswith("Pick the second card (1-10): ")


def test_together_nobody_can_end_a_miss_early(screen):
    *_, during, afterwards = screen.play(
        *BIRDS.miss, "", 1, TerminalEvent.TIME_UP, flags=["--players", "Ana,Ben"]
    )
    assert all(shows(during, *BIRDS.miss))
    assert "Everyone gets time" in during
    assert "Now playing: Ben." in afterwards


def test_a_pick_during_a_computers_turn_only_says_whose_turn_it_is(screen):
    *_, refused, flipped = screen.play(1, TerminalEvent.TIME_UP, flags=["--players", "bot:easy,Ana"])
    assert "Please wait: Computer (easy) is playing." in refused
    assert not re.search(r"Card \d+ is", refused)
    assert len(re.findall(r"Card \d+ is", flipped)) == 1


def test_a_pair_carries_the_letter_of_who_took_it(screen):
    last = screen.play(*BIRDS.miss, TerminalEvent.TIME_UP, *BIRDS.pairs[0], flags=["--players", "Ana,Ben"])[
        -1
    ]
    assert all(f"{card} [B]" in last for card in BIRDS.pairs[0])
    assert "[A] Ana 0, [B] Ben 1." in last


@pytest.mark.parametrize("command", ["p", "h"])
def test_pause_and_help_cover_the_cards_and_hold_the_delay(screen, command):
    *_, paused, back = screen.play(*BIRDS.miss, command, "")
    assert not any(shows(paused, *BIRDS.miss))
    assert ("b reads the board" in paused) == (command == "h")
    assert screen.timeouts[3] is None
    assert all(shows(back, *BIRDS.miss))


@pytest.mark.parametrize(
    "players", ["Player", "Ana,Ben", "Alexandrina Victoria,Bartholomew the Bold,bot:medium,bot:expert"]
)
def test_8x8_fits_80x24_in_two_line_cells_that_never_move(screen, players):
    board = Board("Countries", "8x8", 1)
    paintings = screen.play(
        *board.pairs[0], *board.miss, TerminalEvent.TIME_UP, flags=["--players", players], board=board
    )
    for painting in paintings:
        lines = painting.split("\n")
        assert len(lines) <= 24
        assert max(map(columns_of, lines)) <= 80
        assert "....." in lines[2]
        assert "....." in lines[16]


def test_12x12_fits_80x24(screen, tmp_path):
    words = tmp_path / "many.txt"
    words.write_text("\n".join(f"語{number}語語" for number in range(72)), encoding="utf-8")
    lines = screen.play(2, board=Board(words, "12x12"))[-1].split("\n")
    assert len(lines) <= 24
    rows = [line for line in lines if re.match(r" +\d+ ", line)]
    assert [columns_of(row) for row in rows] == [71] * 12


def test_long_text_is_shortened_in_its_cell_but_announced_whole(screen, tmp_path):
    words = tmp_path / "long.txt"
    words.write_text(f"{'a' * 200}\n{'b' * 200}", encoding="utf-8")
    board = Board(words, "2x2")
    last = screen.play(1, board=board)[-1]
    assert board.flipped(1) in last
    assert f"{board.names[1][:15]}…" in last


def test_an_ascii_terminal_keeps_the_grid_aligned(screen, tmp_path):
    words = tmp_path / "wide.txt"
    words.write_text("猫猫猫\n犬犬犬", encoding="utf-8")
    lines = screen.play(1, board=Board(words, "2x2"), encoding="ascii")[-1].split("\n")
    assert len(lines[2]) == len(lines[3]) == 33


def test_a_tiny_terminal_says_so_and_still_plays(screen):
    screen.resize(40, 10)
    assert "does not fit" in screen.play(1, board=Board(size="8x8"))[-1]


def test_no_color_is_honoured(screen, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    screen.play(1)
    assert not re.search(r"\x1b\[[\d;]+m", screen.out)


def test_the_finished_board_and_the_result_stay_in_the_scrollback(screen):
    screen.play(*BIRDS.perfect)
    ordinary = screen.out.rpartition("\x1b[?1049l")[2]
    assert all(shows(ordinary, *BIRDS.perfect))
    assert "Match!\nYou matched 10 cards in 5 turns: super!\n" in ordinary


@pytest.mark.parametrize("no_color", ["", "1"])
def test_at_8x8_the_only_words_on_the_board_are_those_face_up(screen, monkeypatch, no_color):
    monkeypatch.setenv("NO_COLOR", no_color)
    board = Board("Countries", "8x8", 1)
    cells = screen.play(*board.miss, board=board)[-1].split("\n")[1:17]
    assert sorted(re.findall(r"[A-Za-z]+", " ".join(cells))) == sorted(
        board.names[card] for card in board.miss
    )


def test_after_a_pause_the_hint_is_said_and_marked(screen):
    first, partner = BIRDS.pairs[0]
    _, before, after = screen.play(first, TerminalEvent.TIME_UP, flags=["--hints"])
    assert "*" not in before
    assert f"*{partner}*" in after and f"Hint: try card {partner}." in after
