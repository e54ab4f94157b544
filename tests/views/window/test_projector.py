"""On Windows with a second monitor, whose place MEMORY_TK_PROJECTOR gives as "x y width height"."""

import os
import sys

import pytest

PROJECTOR = tuple(map(int, os.environ.get("MEMORY_TK_PROJECTOR", "").split()))
pytestmark = pytest.mark.skipif(sys.platform != "win32" or not PROJECTOR, reason="see build_scripts/wine.py")


def area_of(window):
    """With its frame and its menu bar."""
    import ctypes

    window.update()
    edges = (ctypes.c_long * 4)()
    ctypes.windll.user32.GetWindowRect(int(window.frame(), 16), edges)
    left, top, right, bottom = edges
    return left, top, right - left, bottom - top


def is_on_the_projector(window):
    (x, y, width, height), (left, top, across, down) = area_of(window), PROJECTOR
    return left <= x <= left + across - width and top <= y <= top + down - height


@pytest.fixture
def game(open_window):
    return open_window(geometry=f"800x560+{PROJECTOR[0] + 30}+{PROJECTOR[1] + 40}")


def test_f11_fills_the_projector_and_comes_back(game):
    before = area_of(game.root)
    for _ in range(2):
        game.keys("F11")
        assert area_of(game.root) == PROJECTOR
        game.keys("F11")
        assert area_of(game.root) == before


def test_simple_mode_fills_the_projector_and_comes_back(game):
    before = area_of(game.root)
    game.choose("view", "Simple mode*")
    assert area_of(game.root) == PROJECTOR
    assert (game.root.winfo_width(), game.root.winfo_height()) == PROJECTOR[2:]
    game.keys(*"memory")
    game.wait(1)
    game.keys("Escape")
    assert area_of(game.root) == before


def test_a_maximised_window_fills_the_projector_and_comes_back(game):
    game.root.state("zoomed")
    before = area_of(game.root)
    game.keys("F11")
    assert area_of(game.root) == PROJECTOR
    game.keys("F11")
    assert (area_of(game.root), game.root.state()) == (before, "zoomed")


def test_the_first_monitor_is_still_filled(open_window):
    game = open_window(geometry="800x560+30+40")
    before = area_of(game.root)
    game.keys("F11")
    assert area_of(game.root) == (0, 0, game.root.winfo_screenwidth(), game.root.winfo_screenheight())
    game.keys("F11")
    assert area_of(game.root) == before


@pytest.mark.parametrize("keys", [["F1"], ["Control-g"], ["Control-o"], ["F11", "F1"]], ids="+".join)
def test_a_dialog_opens_on_the_projector(game, keys):
    game.keys(*keys)
    assert is_on_the_projector(game.dialog)
