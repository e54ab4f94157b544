from random import Random
from string import ascii_lowercase, digits

import pytest

KEYS = [
    *ascii_lowercase,
    *digits,
    *(f"F{number}" for number in range(1, 13)),
    *["Return", "space", "Left", "Right", "Up", "Down"] * 4,
    *["Escape", "Tab", "Pause", "Alt_L", "Menu", "plus", "minus", "Home", "End", "Prior"],
]


@pytest.fixture
def game(open_window):
    game = open_window(size="2x3", motion="off")
    game.choose("view", "Simple mode*")
    game.wait(1)
    return game


def press(game, widget, x=5, y=5, button=1, seconds=0.0):
    place = {"x": x, "y": y, "rootx": widget.winfo_rootx() + x, "rooty": widget.winfo_rooty() + y}
    widget.event_generate("<Enter>")
    widget.event_generate(f"<Button-{button}>", **place)
    game.wait(seconds)
    if widget.winfo_exists():
        widget.event_generate(f"<ButtonRelease-{button}>", **place)
    game.root.update()


def play(game, pairs):
    for position in (position for pair in pairs for position in pair):
        game.wait(2)
        press(game, game.cards[position])


def controls(game):
    from tkinter import ttk

    found = game.all((ttk.Button, ttk.Menubutton, ttk.Label))
    return [str(one["text"]) for one in found if one.winfo_viewable() and "card" not in str(one)]


def spell(game, word):
    for letter in word:
        game.press(letter)
    game.wait(0.1)


def test_it_explains_the_way_out_and_then_shows_only_cards_and_a_sentence(game):
    assert "type MEMORY" in game.words(game.root)
    play(game, game.pairs[:1])
    assert (controls(game), str(game.root["menu"])) == (["Match! Pick a card."], "")
    assert game.root.winfo_width() == game.root.winfo_screenwidth()


def test_the_end_judges_nothing_and_has_one_button(game):
    play(game, game.pairs)
    game.wait(2.1)
    assert controls(game) == ["Again", "You found all the pairs."]
    game.keys("space")
    assert (game.showing, controls(game)) == ([], ["Pick a card."])


def test_repeated_clicks_count_once(game):
    (first, _), (second, _) = game.pairs[:2]
    for position in (first, second):
        for _ in range(3):
            press(game, game.cards[position])
            game.wait(0.6)
    assert (game.showing, game.controller.game.table.turns) == ([first, second], 1)


def test_a_click_that_slips_onto_the_next_card_is_ignored_but_a_quick_one_is_not(game):
    left, right = game.cards[:2]
    press(game, left, x=left.winfo_width() - 2)
    game.wait(0.2)
    press(game, right, x=1)
    assert game.showing == [0]
    press(game, right, x=100)
    assert game.showing == [0, 1]


def test_a_burst_neither_skips_the_end_nor_runs_on_into_the_next_game(game):
    play(game, game.pairs)
    for _ in range(15):
        game.wait(0.3)
        game.keys("space")
    assert controls(game) == ["You found all the pairs."]
    game.wait(1)
    press(game, game.named("again"))
    for _ in range(10):
        game.wait(0.3)
        press(game, game.cards[0])
    assert game.showing == []
    game.wait(1)
    press(game, game.cards[0])
    assert game.showing == [0]


def test_a_hand_that_never_rests_still_gets_its_again(game):
    play(game, game.pairs)
    for _ in range(21):
        game.wait(0.3)
        press(game, game.cards[0])
    assert "Again" in controls(game)


@pytest.mark.parametrize("by", ["keyboard", "mouse"])
def test_spelling_the_word_leaves_it_with_the_game_kept(game, by):
    play(game, game.pairs[:1])
    if by == "keyboard":
        game.keys(*"xmemory")
        game.wait(0.1)
    else:
        press(game, game.named("status"), seconds=1)
        game.wait(5)
        assert "MEMORY" not in game.words(game.root)
        press(game, game.named("status"), seconds=2.1)
        spell(game, "MEMORY")
    assert game.dialog.title() == "Who is playing?"
    game.keys("Escape")
    assert (len(game.showing), game.root.winfo_width()) == (2, 920)
    assert "New game" in controls(game) and game.root["menu"]
    game.keys("p")
    assert game.controller.game.paused


def test_one_wrong_letter_takes_the_buttons_away(game):
    spell(game, "MEO")
    assert controls(game) == ["Pick a card."]


def test_the_system_closes_it_and_the_next_launch_returns_and_explains(game, open_window):
    play(game, game.pairs[:1])
    game.root.tk.call(game.root.protocol("WM_DELETE_WINDOW"))
    assert not game.root.children
    again = open_window(resume=True, geometry=None)
    assert (len(again.showing), again.dialog) == (2, None)
    assert "type MEMORY" in again.words(again.root) and "New game" not in controls(again)


def test_the_flag_holds_for_one_run(open_window):
    game = open_window(simple="on", fullscreen="on")
    assert "New game" not in controls(game)
    game.window.close()
    settings = open_window(resume=True).controller.settings
    assert (settings.simple, settings.fullscreen) == (False, False)


def test_it_can_be_entered_and_left_after_the_menus_were_made_anew(open_window):
    from tkinter import Menu

    game = open_window()
    for look in (("text_size", "Largest"), ("appearance", "High contrast")):
        game.set(*look)
        game.choose("view", "Simple mode*")
        game.wait(1)
        assert "New game" not in controls(game)
        game.keys(*"memory")
        game.wait(1)
        game.keys("Escape")
        assert "New game" in controls(game)
        assert all(menu.winfo_exists() for menu in game.all(Menu))


def test_alt_and_f10_reach_no_menu_going_down_or_coming_up_but_alt_f4_still_works(game):
    """Tk opens its menus from the last of all bindings; on Windows, also as such a key is let go."""
    passed = []
    for kind in ("KeyPress", "KeyRelease"):
        game.root.focus_get().bind(f"<{kind}>", lambda event, kind=kind: passed.append((kind, event.keysym)))
    game.keys("Alt_L", "F10", "Shift-F10", "Alt-g")
    assert passed == []
    game.keys("Alt-space", "Alt-Down", "Alt-1", "Alt-F4")
    assert [key for kind, key in passed if kind == "KeyPress"] == ["F4"]


def test_entering_it_ends_a_pause(open_window):
    game = open_window()
    game.keys("p")
    game.choose("view", "Simple mode*")
    assert not game.controller.game.paused


@pytest.mark.parametrize(
    ("seed", "theme", "choices"),
    [
        (1, "Birds", {"size": "2x2"}),
        (2, "Birds", {"mode": "preview", "players": "Ana,Ben"}),
        (3, "Spanish", {"mode": "learn"}),
    ],
)
def test_nothing_wild_leaves_it_pauses_it_or_loses_a_game(open_window, seed, theme, choices):
    import tkinter as tk

    game, random = open_window(theme, simple="on", motion="off", **choices), Random(seed)
    turns, settings, root = game.controller.game, game.controller.settings, game.root
    flips = 0
    for _ in range(1500):
        record, before = turns.activity.record, len(turns.activity.record.flips)
        if random.random() < 0.5:
            game.keys(random.choice(["", "", "", "Control-", "Alt-", "Shift-"]) + random.choice(KEYS))
        else:
            widget = random.choice([one for one in game.all(tk.Widget) if one.winfo_viewable()])
            x, y = random.randrange(widget.winfo_width()), random.randrange(widget.winfo_height())
            press(game, widget, x, y, random.choice([1, 1, 1, 2, 3]), random.choice([0, 0, 0, 3]))
        game.wait(random.choice([0, 0.05, 0.3, 1]))
        flips += len(record.flips) - before
        assert root.children and (game.dialog, root.grab_current(), turns.paused) == (None, None, False)
        assert game.controller.settings == settings
        assert turns.activity.record is record or record.state == "finished"
    assert flips > 50
