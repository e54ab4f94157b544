import pytest

from tests.clock_contract import check_clock


def test_it_opens_on_a_playable_board_with_the_promised_names(open_window):
    game = open_window()
    assert game.root.winfo_class() == "Memorytk"  # as Tk respells "MemoryTk"
    assert game.root.title().startswith("Memory")
    assert [card.winfo_name() for card in game.cards] == [f"card{n}" for n in range(1, 11)]
    assert all(card.winfo_class() == "TButton" and card.winfo_viewable() for card in game.cards)
    assert game.texts == ["Birds"] * 10
    assert (game.status, game.number) == ("Pick a card.", 7)


def test_a_miss_stays_for_the_delay_and_a_match_for_good(open_window):
    game = open_window(delay="4")
    game.click(*game.pairs[0])
    assert game.status == "Match! Pick a card."
    missed = game.miss()
    assert game.status.startswith("No match")
    game.wait(3.9)
    assert set(game.showing) == {*game.pairs[0], *missed}
    game.wait(0.2)
    assert set(game.showing) == set(game.pairs[0])
    assert game.text("counters").split() == ["Turns", "2", "0:04"]


@pytest.mark.parametrize("which", ["first of the miss", "second of the miss", "another"])
def test_a_pick_during_a_miss_starts_the_next_turn(open_window, which):
    game = open_window()
    first, second = game.miss()
    game.wait(0.6)
    position = {"first of the miss": first, "second of the miss": second, "another": 0}[which]
    game.click(position)
    game.wait(5)
    assert game.showing == [position]


def test_a_double_click_never_dismisses_a_miss(open_window):
    game = open_window()
    first, second = game.miss()
    game.wait(0.2)
    game.click(second)
    assert game.showing == [first, second]


def test_a_refused_pick_says_why_and_costs_nothing(open_window):
    game = open_window()
    game.click(0)
    game.wait(1)
    game.click(0)
    assert "already been picked" in game.status
    assert (game.showing, game.controller.game.table.turns) == ([0], 0)


def test_a_new_game_during_a_miss_leaves_no_callback(open_window):
    game = open_window()
    game.miss()
    game.press("New game")
    assert (game.showing, game.clock.pending, game.dialog) == ([], {}, None)


def test_after_a_match_a_new_game_asks_first_but_a_new_delay_does_not(open_window):
    game = open_window()
    game.click(*game.pairs[0])
    game.choose("delay", "6 s Slow")
    assert (game.dialog, len(game.showing), game.text("delay")) == (None, 2, "Show 6 s")
    game.choose("size", "4 × 4*")
    game.press("Keep playing")
    assert (len(game.cards), len(game.showing), game.text("size")) == (10, 2, "2 × 5")
    game.choose("theme", "Foods")
    game.press("New game")
    assert game.texts == ["Foods"] * 10


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (lambda game: game.press("Pause"), lambda game: game.press("Continue")),
        (lambda game: game.keys("p"), lambda game: game.keys("space")),
        (lambda game: game.keys("F1"), lambda game: game.keys("Escape")),
        (lambda game: game.root.withdraw(), lambda game: game.root.deiconify()),
    ],
    ids=["button", "key", "dialog", "minimised"],
)
def test_a_pause_covers_the_cards_and_stops_the_timer(open_window, leave, come_back):
    game = open_window()
    game.click(0)
    game.wait(3)
    leave(game)
    game.wait(0)
    game.wait(60)
    assert (game.showing, game.clock.pending) == ([], {})
    come_back(game)
    game.wait(0)
    assert (game.showing, game.controller.game.seconds) == ([0], pytest.approx(3))


def test_a_whole_game_by_keyboard(open_window):
    game = open_window()
    for number, position in enumerate(position for pair in game.pairs for position in pair):
        row, column = divmod(position, 5)
        game.keys("Home", *["Down"] * row, *["Right"] * column, ("space", "Return")[number % 2])
    assert game.status == "You matched 10 cards in 5 turns: super!"
    game.keys("space")
    assert len(game.showing) == 10
    game.wait(2)
    assert game.clock.pending == {}
    game.keys("Return")
    assert (game.showing, game.root.focus_get()) == ([], game.cards[0])


def test_a_held_key_does_not_dismiss_a_miss(open_window):
    game = open_window(delay="wait")
    game.click(game.pairs[1][0])
    game.keys("Home")
    for moment in (1000, 1700, 2400):
        game.root.event_generate("<KeyPress-space>", time=moment)
        game.wait(0.7)
        game.root.event_generate("<KeyRelease-space>", time=moment + 700)
    assert len(game.showing) == 2


def test_calm_mode_hides_the_timer_the_turns_and_the_rating(open_window):
    game = open_window()
    game.set("calm", "On")
    game.finish()
    assert (game.text("counters"), game.status) == ("", "You found all the pairs.")
    assert game.words(game.named("end")).startswith("Well done! You found all the pairs.")
    assert not game.named("art").find_all() and not game.named("review").winfo_ismapped()


def test_the_next_start_resumes_with_the_same_choices_and_size(open_window):
    game = open_window(geometry="800x560")
    game.set("appearance", "Dark")
    game.click(*game.pairs[0], game.pairs[1][0])
    game.wait(12)
    texts, colour = game.texts, game.root["background"]
    game.keys("Control-q")
    again = open_window(resume=True, geometry=None)
    assert (again.texts, again.root["background"]) == (texts, colour)
    assert again.text("counters").split() == ["Turns", "1", "0:12"]
    assert again.root.geometry().startswith("800x560")


def test_it_says_once_that_it_is_not_saving_and_plays_on(open_window, home):
    home.write_text("a file where the folder should be")
    game = open_window()
    game.click(game.pairs[0][0])
    assert "not saving" in game.status
    game.click(game.pairs[0][1])
    assert game.status.startswith("Match!")
    assert "Not saving" in game.text("warning")


def test_a_fault_is_logged_and_mentioned(open_window, home):
    game = open_window()
    game.show_fault(ValueError, ValueError("oops"), None)
    assert "errors.log" in game.status
    assert "oops" in (home / "errors.log").read_text(encoding="utf-8")


def test_playing_the_computer_is_a_seat_at_the_table_and_its_turn_cannot_be_taken(open_window):
    game = open_window()
    game.seat("Player", "Computer (hard)")
    missed = game.miss()
    game.wait(1)
    game.click(0)
    assert game.showing == list(missed)
    game.wait(1.1)
    game.click(0)
    assert (game.showing, game.status) == ([], "Please wait: Computer (hard) is playing.")
    assert [game.named(seat).seat_state.lit for seat in ("seat1", "seat2")] == [False, True]
    game.wait(1.3)
    assert len(game.showing) == 1


def test_a_rematch_rotates(open_window):
    game = open_window(players="Ana,Ben", size="2x4")
    pairs = game.pairs
    game.click(*pairs[0], *pairs[1])
    game.miss()
    game.wait(3)
    game.click(*pairs[2], *pairs[3])
    assert "tie" in game.status
    game.press("Rematch")
    assert game.status == "Ben, pick a card."


def test_practise_deals_what_was_missed(open_window):
    game = open_window()
    game.keys("Control-m")
    assert "no missed pairs" in game.status
    (first, second), (other, _) = game.pairs[:2]
    hard = game.deal[first].name
    game.click(first, other, second, other)
    game.keys("Control-m")
    assert game.controller.game.setup.is_practice
    seen = set()
    for position in range(10):
        game.click(position)
        seen.add(game.texts[position])
    assert hard in seen


def test_tk_keeps_the_clock_contract(new_root):
    root = new_root()
    from memory_tk.views.window.app import TkClock

    def run(seconds):
        root.after(round(seconds * 1000), root.quit)
        root.mainloop()

    check_clock(TkClock(root), run)


def test_after_a_long_pause_an_arrow_points_out_the_partner_and_can_be_clicked(open_window):
    game = open_window(hints="on", motion="off")
    held, partner = game.pairs[0]
    game.click(held)
    game.wait(9)
    assert "hint_arrow" not in game.root.children
    game.wait(1.1)
    arrow = game.named("hint_arrow")
    assert (arrow.place_info()["in"], game.showing) == (game.cards[partner], [held])
    assert game.status == "Try the card with the arrow."
    game.keys("p")
    assert not arrow.winfo_viewable()
    game.keys("p")
    arrow.event_generate("<Button-1>", x=5, y=5)
    game.root.update()
    assert (game.controller.game.table.scores, arrow.winfo_viewable()) == ((1,), False)


@pytest.mark.parametrize(("hints", "shown"), [("on", True), ("off", False)])
def test_several_misses_bring_the_arrow_at_once_only_where_hints_are_chosen(open_window, hints, shown):
    game = open_window(hints=hints)
    for _ in range(3):
        game.miss()
        game.wait(3)
    game.click(0)
    assert ("hint_arrow" in game.root.children) == shown


def test_escape_leaves_full_screen_as_the_status_says_but_first_ends_a_miss(open_window):
    game = open_window(delay="wait")
    game.keys("F11")
    assert "Escape or F11 leaves full screen." in game.status
    game.miss()
    game.keys("Escape")
    assert (game.showing, game.controller.settings.fullscreen) == ([], True)
    game.keys("Escape")
    game.wait(1)
    assert (game.controller.settings.fullscreen, game.root.winfo_width()) == (False, 920)
