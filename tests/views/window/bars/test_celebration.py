import pytest


def win(game):
    for position in (position for pair in game.pairs for position in pair):
        game.wait(2)
        game.click(position)
    game.wait(2.1)
    game.until(lambda: not game.window.board.images.busy)
    return game.named("celebration")


def pictures(canvas):
    return [item for item in canvas.find_all() if canvas.type(item) == "image"]


def test_stars_fly_for_a_moment_and_then_nothing_stirs(open_window):
    game = open_window(simple="on", size="2x2")
    sheet = win(game)
    before = sheet.bbox("star")
    game.wait(2)
    assert sheet.bbox("star") != before
    assert game.clock.pending == {}


@pytest.mark.parametrize("choice", [{"motion": "off"}, {"calm": "on"}], ids=["motion off", "calm"])
def test_it_can_be_kept_quiet_and_still_gives_the_sticker(open_window, choice):
    game = open_window(simple="on", size="2x2", **choice)
    sheet = win(game)
    assert (sheet.find_withtag("star"), game.clock.pending, len(pictures(sheet))) == ((), {}, 3)


def test_each_win_adds_a_sticker_to_a_shelf_that_is_kept(open_window):
    counts = []
    for _ in range(2):
        game = open_window(simple="on", size="2x2", players="Mia", motion="off")
        counts.append(len(pictures(win(game))))
        game.window.quit()
    assert counts == [3, 4]


@pytest.mark.parametrize(("theme", "size"), [("Animals", "2x2"), ("Birds", "2x2"), ("Birds", "3x4")])
def test_again_is_as_large_as_a_card_and_has_a_picture(open_window, theme, size):
    game = open_window(theme, simple="on", size=size, motion="off")
    win(game)
    again, card = game.named("again"), game.cards[0]
    assert again.winfo_width() >= card.winfo_width() and again.winfo_height() >= card.winfo_height()
    assert again.winfo_viewable() and again["image"]


@pytest.mark.parametrize("where", ["card1", "celebration"])
def test_a_click_after_the_end_leaves_again_with_the_keyboard(open_window, where):
    game = open_window(simple="on", size="2x2", motion="off")
    win(game)
    game.named(where).event_generate("<Button-1>", x=20, y=20)
    game.wait(1)
    assert game.root.focus_get() is game.named("again")
    game.keys("space")
    assert (game.showing, "celebration" in game.window.board.children) == ([], False)


def test_leaving_simple_mode_takes_it_away_and_shows_the_result(open_window):
    game = open_window(simple="on", size="2x2")
    win(game)
    game.keys(*"memory")
    game.wait(0.1)
    game.keys("Escape")
    assert "celebration" not in game.window.board.children
    assert game.named("end").winfo_viewable() and game.clock.pending == {}
