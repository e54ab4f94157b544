from itertools import groupby

import pytest

from memory_tk.game.settings import Appearance, Fields
from memory_tk.views.window.widgets.palettes import PALETTES
from tests.views.window.board.seeing import assert_nothing_is_clipped, corner, drawn_text, pixels
from tests.views.window.widgets.test_palettes import contrast

LIGHT = PALETTES[Appearance.LIGHT]


def colours(card):
    """Its fill and its edge, on the way down from the middle of its top."""
    column = [row[len(row) // 2] for row in pixels(card)]
    return column[len(column) // 5], next(colour for colour in column if colour != column[0])


def outline(card, colour):
    """Where it has that colour: what is left of a look for someone who tells no colours apart."""
    return [[pixel == colour for pixel in row[:16]] for row in pixels(card)]


def marks(game):
    return [card.label["text"] if card.label else "" for card in game.cards]


def rows(game):
    return [len(list(row)) for _, row in groupby(card.winfo_y() for card in game.cards)]


@pytest.mark.parametrize("appearance", Appearance)
def test_a_pick_a_miss_and_a_match_each_have_their_colours_and_their_edge(open_window, appearance):
    game, palette = open_window(appearance=appearance.value, motion="off"), PALETTES[appearance]
    (matched, partner), (picked, _), (other, _) = game.pairs[:3]
    game.click(matched, partner, picked)
    assert colours(game.cards[matched]) == palette.matched
    assert colours(game.cards[picked]) == palette.first
    assert (palette.matched[1] in corner(game.cards[matched]), len(corner(game.cards[picked]))) == (True, 1)
    thin, thick = (
        outline(game.cards[matched], palette.matched[1]),
        outline(game.cards[picked], palette.first[1]),
    )
    assert sum(thick[60]) >= 2 * sum(thin[60]) > 0
    game.click(other)
    for card in (game.cards[picked], game.cards[other]):
        assert colours(card) == palette.miss
        assert len(list(groupby(map(any, outline(card, palette.miss[1]))))) > 6


def test_the_backs_of_the_halves_differ_in_pattern_and_within_a_half_not_at_all(open_window):
    game = open_window("Spanish", mode="split")
    first, second = ({str(pixels(card)) for card in half} for half in (game.cards[1:5], game.cards[5:]))
    assert (len(first), len(second), game.texts) == (1, 1, ["Spanish"] * 10)

    def ground_is_unbroken(card, fill):
        """A lattice cuts it into squares, and spots do not."""
        rows = pixels(card)
        ground = {(x, y) for x in range(20, 50) for y in range(20, 50) if rows[y][x] == fill}
        reached = [sorted(ground)[len(ground) // 2]]
        for x, y in reached:
            reached += ({(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & ground).difference(reached)
        return len(reached) > len(ground) / 2

    assert not ground_is_unbroken(game.cards[1], LIGHT.back[0])
    assert ground_is_unbroken(game.cards[5], LIGHT.second_back[0])


def test_in_open_a_pick_stands_out_and_a_match_is_ticked(open_window):
    game = open_window(mode="open", motion="off")
    first, second = game.pairs[1]
    assert game.texts == [face.name for face in game.deal]
    game.click(first)
    assert (colours(game.cards[first]), colours(game.cards[second])[1]) == (LIGHT.chosen, LIGHT.edge)
    game.click(second)
    assert [at for at, card in enumerate(game.cards) if LIGHT.matched[1] in corner(card)] == [first, second]
    assert_nothing_is_clipped(game)


@pytest.mark.parametrize("appearance", Appearance)
@pytest.mark.parametrize("pick", [1, 6])
def test_among_face_up_cards_a_pick_is_filled_and_the_focused_card_is_not(open_window, appearance, pick):
    game = open_window("Spanish", mode="open", appearance=appearance.value, motion="off")
    game.window.board.focus_card(pick)
    game.keys("space")
    fills = [colours(card)[0] for card in game.cards]
    assert game.root.focus_get() in set(game.cards) - {game.cards[pick]}
    assert min(contrast(fills[pick], fill) for fill in fills[:pick] + fills[pick + 1 :]) > 1.5


def test_learn_joins_new_pairs_and_then_shows_the_right_answer_to_a_wrong_pick(open_window):
    game = open_window("Spanish", mode="learn")
    half, links = len(game.cards) // 2, game.named("links")

    def is_joined(card):
        return any(
            colour != LIGHT.table for colour in pixels(links)[card.winfo_y() + card.winfo_height() // 2 + 3]
        )

    for first, second in zip(game.cards[:half], game.cards[half:], strict=True):
        assert first.winfo_y() == second.winfo_y()
        assert is_joined(first)
    assert game.texts[::half] == ["perro", "dog"]
    game.click(0)
    game.wait(1)
    assert not links.winfo_ismapped()
    (asked, right), (_, wrong) = game.pairs[:2]
    game.click(asked, wrong)
    assert [colours(game.cards[at])[0] for at in (right, wrong)] == [LIGHT.answer[0], LIGHT.miss[0]]
    edge = outline(game.cards[right], LIGHT.answer[1])[30]
    assert [inked for inked, _ in groupby(edge)] == [False, True, False, True, False]
    assert links.winfo_ismapped()
    game.keys("Escape")
    assert (links.winfo_ismapped(), colours(game.cards[right])[0]) == (False, LIGHT.second[0])


def test_a_single_new_pair_is_laid_out_alone_and_no_larger_than_in_a_list(open_window, tmp_path):
    (path := tmp_path / "seven.txt").write_text("".join(f"palabra{at}\tthing{at}\n" for at in range(7)))
    game = open_window(str(path), mode="learn")
    turns, board = game.controller.game, game.window.board
    game.press("Start")
    game.finish()
    first, second = game.cards
    assert first.winfo_y() == second.winfo_y() > board.winfo_height() / 3 > first.winfo_height()
    board.event_generate("<Button-1>", x=second.winfo_x() + 20, y=board.winfo_height() - 20)
    assert turns.table.studying


def test_numbers_are_on_the_backs_with_the_name_and_are_remembered(open_window):
    game = open_window()
    game.set("numbers", "On")
    assert (game.texts, marks(game)) == ([str(n) for n in range(1, 11)], ["Birds"] * 10)
    game.click(0)
    assert (game.texts[0], marks(game)[0]) == (game.deal[0].name, "")
    game.window.quit()
    again = open_window(resume=True)
    assert again.texts[1] == "2"
    again.set("numbers", "Off")
    assert (again.texts[1:], marks(again)) == (["Birds"] * 9, [""] * 10)


def test_cards_that_lie_face_up_have_their_numbers_in_a_corner(open_window):
    game = open_window("Countries", mode="open", size="6x6", numbers="on")
    assert marks(game) == [str(n) for n in range(1, 37)]
    assert_nothing_is_clipped(game)


def test_a_finished_board_has_numbers_only_for_the_review(open_window):
    game = open_window()
    game.finish()
    assert marks(game) == [""] * 10
    game.window.board.show_numbers(True)
    assert marks(game) == [str(n) for n in range(1, 11)]
    game.controller.start()
    game.finish()
    assert marks(game) == [""] * 10


def test_pairs_are_cleared_once_seen_and_come_back_at_the_end(open_window):
    game = open_window(clear_pairs="on", motion="off")
    places, pair = [card.winfo_geometry() for card in game.cards], game.pairs[0]
    game.click(*pair, game.pairs[1][0])
    game.wait(1.5)
    assert [drawn_text(game.cards[at]) for at in pair] == [game.deal[at].name for at in pair]
    game.wait(1)
    assert [drawn_text(game.cards[at]) for at in pair] == ["", ""]
    assert pixels(game.cards[pair[0]])[40][40] == LIGHT.table
    assert [card.winfo_geometry() for card in game.cards] == places
    game.click(game.pairs[1][1], *(at for pair in game.pairs[2:] for at in pair))
    assert game.texts == [face.name for face in game.deal]


def test_a_new_deal_forgets_a_pair_that_was_to_be_cleared(open_window):
    game = open_window(clear_pairs="on")
    game.click(*game.pairs[0])
    game.controller.play(Fields.size.read("2x2"))
    assert game.clock.pending == {}


def test_once_play_has_begun_no_resize_moves_a_card_to_another_row(open_window):
    game = open_window("Animals", size="8x8", geometry="1008x510", motion="off")
    assert len(rows(game)) < 8
    game.root.geometry("1000x900")
    game.until(lambda: rows(game) == [8] * 8)
    game.click(0)
    height = game.cards[0].winfo_height()
    game.root.geometry("1008x510")
    game.until(lambda: game.cards[0].winfo_height() < height)
    assert rows(game) == [8] * 8
