import pytest

from tests.views.window.test_looks import assert_all_inside


def forget_a_pair(game, times=1):
    (first, second), (other, _) = game.pairs[-1], game.pairs[0]
    for _ in range(times):
        for position in (first, other, second, other):
            game.wait(1)
            game.click(position)
    game.wait(3)
    return game.deal[first].pair


@pytest.mark.parametrize(("forgotten", "title", "stars"), [(0, "Super!", 3), (9, "Better luck next time", 1)])
def test_stars_and_one_sentence_come_first(open_window, forgotten, title, stars):
    game = open_window()
    forget_a_pair(game, forgotten)
    game.finish()
    game.until(lambda: not game.window._layout.images.busy)
    art = game.named("art")
    middles = [art.tk.call(art.itemcget(star, "image"), "get", 28, 20) for star in art.find_all()]
    assert [red - blue > 60 for red, _, blue in middles] == [True] * stars + [False] * (3 - stars)
    assert game.text("title") == title
    assert game.status == game.controller.narrator.status()
    assert "Luck" not in game.words(game.root)


def test_the_review_is_one_click_away_and_leaves_the_board_in_view(open_window):
    game = open_window()
    game.finish()
    game.press("How it went…")
    side = game.named("side")
    assert all(word in game.words(side) for word in ("Deal 7", "Par", "Luck", "flawless"))
    assert all(card.winfo_rootx() + card.winfo_width() <= side.winfo_rootx() for card in game.cards)
    game.press("How it went…")
    assert not side.winfo_ismapped()
    game.press("Same deal")
    assert (game.number, game.named("end").winfo_ismapped()) == (7, False)
    game.finish()
    game.press("How it went…")
    assert "was a replay" in game.words(side)


def test_pairs_are_listed_with_the_missed_ones_first(open_window):
    game = open_window("Spanish")
    missed = forget_a_pair(game)
    game.finish()
    listed = game.words(game.named("side"))
    assert listed.startswith(f"Missed ● {missed.first.text} {missed.second.text} ")
    assert all(f"{face.pair.first.text} {face.pair.second.text}" in listed for face in game.deal)
    game.set("calm", "On")
    assert game.words(game.named("side")).startswith("The pairs")
    assert "●" not in game.words(game.root)


def test_with_no_room_the_pairs_are_one_click_away(open_window):
    game = open_window("Spanish", geometry="500x420", calm="on")
    game.finish()
    assert not game.named("side").winfo_ismapped()
    game.press("How it went…")
    assert all(face.name in game.words(game.dialog) for face in game.deal)


@pytest.mark.parametrize(("geometry", "seated"), [("920x620", False), ("1500x900", True)])
def test_the_panels_give_way_to_the_pairs_only_where_both_do_not_fit(open_window, geometry, seated):
    game = open_window("Spanish", players="Ana,Ben", geometry=geometry)
    game.finish()
    assert (game.named("side").winfo_viewable(), game.named("seat1").winfo_viewable()) == (True, seated)
    game.press("Rematch")
    assert game.named("seat1").winfo_viewable()


def test_pictures_are_listed_as_thumbnails(open_window):
    import tkinter as tk

    game = open_window("Animals", pictures="words")
    game.finish()
    game.until(lambda: not game.window._layout.images.busy)
    assert [len(canvas.find_all()) for canvas in game.all(tk.Canvas, game.named("page"))] == [1] * 5


def test_learn_says_when_it_is_done_and_goes_on(open_window):
    game = open_window("Spanish", mode="learn", motion="off")
    while not game.controller.game.activity.is_over:
        game.keys("Escape")
        game.finish()
    assert game.text("title") == "Today's work is done!"
    game.press("Go on")
    assert (game.controller.game.activity.is_over, game.named("end").winfo_ismapped()) == (False, False)


def test_a_fault_is_told_even_where_the_end_panel_has_replaced_the_status(open_window):
    game = open_window()
    game.finish()
    game.show_fault(ValueError, ValueError("oops"), None)
    game.root.update()
    assert "errors.log" in game.words(game.root)


@pytest.mark.parametrize("players", ["Player", "Ana,Ben,Cy"])
@pytest.mark.parametrize(
    ("geometry", "size", "text_size"),
    [
        ("500x420", "2x5", "100"),
        ("1008x510", "8x8", "100"),
        ("1008x510", "4x4", "125"),
        ("1500x900", "6x6", "200"),
    ],
)
def test_every_button_fits(open_window, geometry, size, text_size, players):
    game = open_window(
        "Spanish", geometry=geometry, size=size, text_size=text_size, players=players, motion="off"
    )
    forget_a_pair(game)
    game.finish()
    assert game.named("again").winfo_viewable()
    assert_all_inside(game, game.root)
