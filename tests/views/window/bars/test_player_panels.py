import pytest


def standings(game, seats=2):
    return [game.named(f"seat{seat + 1}").seat_state for seat in range(seats)]


def drawn(game, name, kind):
    import tkinter as tk

    game.until(lambda: not game.window._layout.images.busy)
    canvas = game.all(tk.Canvas, game.named(name))[0]
    return [canvas.itemcget(item, kind) for item in canvas.find_all() if canvas.type(item) == kind]


def test_the_panels_show_whose_turn_it_is_the_scores_and_the_pairs_won(open_window):
    game = open_window("Animals", players="Ana,Ben")
    game.click(*game.pairs[0], *game.pairs[1])
    assert (drawn(game, "seat1", "text"), drawn(game, "seat2", "text")) == (["Ana", "2"], ["Ben", "0"])
    assert (len(drawn(game, "seat1", "image")), len(drawn(game, "seat2", "image"))) == (3, 1)
    assert [one.lit for one in standings(game)] == [True, False]
    game.miss()
    game.wait(3)
    assert [one.lit for one in standings(game)] == [False, True]
    game.keys("p")
    assert drawn(game, "seat1", "text") == ["Ana", "2"]


def test_the_winner_is_crowned_and_rematches_keep_a_tally(open_window):
    game = open_window(players="Ana,Ben", size="2x2")
    game.finish()
    assert [one.crowned for one in standings(game)] == [True, False]
    assert len(drawn(game, "end", "image")) == 2
    game.press("Rematch")
    assert not any(one.crowned for one in standings(game))
    game.finish()
    assert (game.text("title"), game.text("aside")) == ("Well played, Ben!", "Games won: Ana 1, Ben 1.")


@pytest.mark.parametrize("geometry", ["500x420", "1008x510", "1500x900"])
@pytest.mark.parametrize("players", ["Ana,Ben", "Ana,Ben,bot:medium", "Ana,Ben,Cy,Wolfgang Alexander"])
def test_panels_are_whole_and_leave_a_large_board_most_of_the_room(open_window, players, geometry):
    import tkinter as tk

    game = open_window("Animals", players=players, geometry=geometry, size="8x8", motion="off")
    for pair in game.pairs[:20]:
        game.click(*pair)
    assert game.window.board.winfo_width() > 0.6 * game.root.winfo_width()
    canvases = game.all(tk.Canvas, game.named("left")) + game.all(tk.Canvas, game.named("right"))
    assert len(canvases) == len(players.split(","))
    for canvas in canvases:
        left, top, right, bottom = canvas.bbox("all")
        assert min(left, top) >= -2
        assert right <= canvas.winfo_width() + 2 and bottom <= canvas.winfo_height() + 4


def test_playing_alone_again_gives_the_room_back(open_window):
    game = open_window()
    width = game.window.board.winfo_width()
    game.seat("Ana", "Ben")
    assert game.window.board.winfo_width() < width
    game.seat("Player")
    assert game.window.board.winfo_width() == width
