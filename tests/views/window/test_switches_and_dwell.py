import pytest

from memory_tk.game.settings import InputMethod, Settings
from tests.games import chosen
from tests.views.window.input.devices import (
    USERS,
    Gaze,
    Mouse,
    OneSwitch,
    TwoSwitches,
    framed,
    marked,
    middle,
    play_to_the_end,
    ring,
)

ROWS = [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
every_method = pytest.mark.parametrize("method", USERS)


@pytest.fixture
def open_with(open_window):
    def open_it(method, theme="Birds", **choices):
        game = open_window(theme, **{"input": method, "size": "3x4", "motion": "off", **choices})
        game.wait(0.3)
        return game

    return open_it


def steps(game, count, seconds=2):
    seen = []
    for _ in range(count):
        seen.append(marked(game))
        game.wait(seconds)
    return seen


def click(game, widget, button=1):
    for event in ("Button", "ButtonRelease"):
        widget.event_generate(f"<{event}-{button}>")
    game.root.update()


def test_one_switch_goes_by_rows_and_then_by_cards(open_with):
    game = open_with("one-switch")
    assert game.status == "Pick a card. Press when your row is marked."
    assert steps(game, 4) == [*ROWS, ROWS[0]]
    game.keys("space")
    game.wait(0.5)
    assert (steps(game, 2), game.showing) == ([[4], [5]], [])
    game.keys("space")
    assert (game.showing, marked(game)) == ([6], ROWS[0])


def test_a_small_board_is_gone_straight_through_at_the_persons_own_pace(open_with):
    game = open_with("one-switch", size="2x3", step_time="5")
    assert steps(game, 7, seconds=5) == [[0], [1], [2], [3], [4], [5], [0]]


def test_the_frame_passes_over_matched_cards_and_the_one_that_is_held(open_with):
    game = open_with("one-switch", size="2x3")
    matched, (held, partner), rest = game.pairs
    for position in (*matched, held):
        OneSwitch(game).pick(position)
    game.wait(0.5)
    assert steps(game, 6) == [[position] for position in sorted([partner, *rest])] * 2


@pytest.mark.parametrize("switch", ["space", "Return", "KP_Enter", "card", "board", "status"])
def test_any_key_that_a_switch_sends_or_a_click_anywhere_picks_the_marked_card(open_with, switch):
    game = open_with("one-switch", size="2x3")
    game.wait(2)
    places = {"card": game.cards[4], "board": game.window.board, "status": game.named("status")}
    click(game, places[switch]) if switch in places else game.keys(switch)
    assert game.showing == [1]


def test_the_buttons_stay_a_carers_and_the_switch_can_end_their_pause(open_with):
    game = open_with("one-switch", size="2x3")
    game.named("pause").event_generate("<Enter>")
    click(game, game.named("pause"))
    assert game.controller.game.paused and not game.controller.game.activity.begun
    assert framed(game, game.named("cover").winfo_children()) == [game.root.focus_get()]
    game.wait(1)
    game.named("cover").event_generate("<Button-1>")
    game.root.update()
    assert (game.controller.game.paused, game.showing, marked(game)) == (False, [], [0])


def test_nothing_is_scanned_under_a_dialog(open_with):
    game = open_with("one-switch")
    game.keys("F1")
    assert (marked(game), game.clock.pending) == ([], {})
    assert "The frame moves by itself" in game.words(game.dialog)
    game.keys("space")
    assert (game.dialog, marked(game)) == (None, ROWS[0])


@pytest.mark.parametrize("by", ["keys", "clicks"])
def test_of_two_switches_one_moves_and_the_other_picks(open_with, by):
    game = open_with("two-switches")
    assert game.clock.pending == {}
    seen = []
    for key, button in [("space", 1), ("Return", 3)] * 2:
        game.wait(5)
        game.keys(key) if by == "keys" else click(game, game.cards[9], button)
        seen.append(marked(game))
    assert (seen[:3], game.showing) == ([ROWS[1], [4], [5]], [5])


@pytest.mark.parametrize("method", ["one-switch", "two-switches"])
def test_a_trembling_press_counts_once(open_with, method):
    game = open_with(method)
    for _ in range(6):
        game.keys("Return")
        game.wait(0.3)
    assert (marked(game), game.showing) == ([0], [])


def test_the_time_within_which_two_switches_count_once_is_the_persons_own(open_with):
    game = open_with("two-switches", press_time="2")
    for seconds in (2, 1.5, 2.1):
        game.wait(seconds)
        game.keys("space")
    assert marked(game) == ROWS[2]


@pytest.mark.parametrize("method", ["one-switch", "two-switches"])
def test_a_held_switch_counts_once(open_with, method):
    game = open_with(method)
    for moment in range(1000, 5000, 500):
        game.root.event_generate("<KeyPress-Return>", time=moment)
        game.wait(0.5)
        game.root.event_generate("<KeyRelease-Return>", time=moment + 500)
    assert (len(marked(game)), game.showing) == (1, [])


@pytest.mark.parametrize("method", ["one-switch", "two-switches"])
@pytest.mark.parametrize("simple", ["off", "on"])
def test_a_tremor_on_the_last_card_does_not_skip_the_end(open_with, method, simple):
    game = open_with(method, size="2x2", simple=simple)
    play_to_the_end(game, USERS[method](game))
    for _ in range(10):
        game.wait(0.3)
        game.keys("Return")
    assert game.controller.game.activity.is_over


def test_a_wrong_row_is_left_by_waiting(open_with):
    game = open_with("one-switch")
    game.keys("space")
    game.wait(0.5)
    assert (steps(game, 6), game.showing) == ([[0], [1], [2], [3], *ROWS[:2]], [])


def test_a_wrong_row_is_left_by_moving_past_its_end(open_with):
    game = open_with("two-switches")
    user = TwoSwitches(game)
    user.press()
    for _ in range(5):
        user.move()
    assert (marked(game), game.showing) == (ROWS[1], [])


@pytest.mark.parametrize("method", ["one-switch", "two-switches"])
@pytest.mark.parametrize(("sound", "heard"), [("effects", ["STEP"] * 2), ("off", [])])
def test_with_sound_on_each_step_is_heard(open_with, speaker, method, sound, heard):
    game = open_with(method, sound=sound)
    for _ in range(2):
        game.wait(2) if method == "one-switch" else TwoSwitches(game).move()
    assert speaker.playing == heard


@pytest.mark.parametrize("simple", ["off", "on"])
def test_scanning_that_nobody_answers_sleeps_and_a_press_only_wakes_it(open_with, simple):
    game = open_with("one-switch", size="2x3", simple=simple)
    game.wait(60)
    assert (marked(game), game.clock.pending, game.status) == ([], {}, "Pick a card. Press to go on.")
    game.keys("space")
    assert (marked(game), game.showing) == ([0], [])


def test_resting_on_a_card_fills_a_ring_and_picks_it(open_with):
    game = open_with("dwell", dwell_time="3")
    gaze = Gaze(game)
    gaze.look_at(game.cards[5], 1.5)
    assert (ring(game), game.showing) == (pytest.approx(0.5, abs=0.02), [])
    assert game.named("dwell_ring").place_info()["in"] is game.cards[5]
    game.wait(1.6)
    assert (ring(game), game.showing) == (None, [5])


def test_jitter_even_over_the_edge_does_not_reset_the_ring(open_with):
    game = open_with("dwell")
    gaze, card = Gaze(game), game.cards[5]
    for off in [(9, -7), (-12, 4), (card.winfo_width() // 2 + 12, 0), (3, 11)] * 2:
        gaze.look_at(card, 0.27, off)
    assert game.showing == [5]


def test_a_miss_is_waited_for_and_its_last_card_is_not_picked_again_by_staying(open_with):
    game = open_with("dwell", delay="4")
    gaze, (first, _), (second, _) = Gaze(game), *game.pairs[:2]
    for position in (first, second):
        gaze.pick(position)
    game.wait(30)
    assert game.showing == []
    for position in (first, second):
        gaze.pick(position)
    gaze.look_at(game.cards[11], 3.5)
    assert (ring(game), game.showing) == (None, [first, second])
    game.wait(1.5)
    assert game.showing == []
    game.wait(0.6)
    assert game.showing == [11]


def test_the_place_to_rest_picks_nothing_and_leaves_no_timer(open_with):
    game = open_with("dwell")
    gaze = Gaze(game)
    gaze.look_at(game.cards[0], 1)
    gaze.rest(0)
    assert (ring(game), game.showing, game.clock.pending) == (None, [], {})
    assert game.words(game.named("rest")) == "You can rest here."


def test_a_pointer_that_lay_where_the_window_opened_or_has_left_it_picks_nothing(open_with):
    game = open_with("dwell")
    gaze, card = Gaze(game), game.cards[0]
    place = {"rootx": card.winfo_rootx() + 20, "rooty": card.winfo_rooty() + 20, "sendevent": True}
    card.event_generate("<Enter>", **place)
    game.wait(5)
    gaze.look_at(card, 1)
    card.event_generate("<Leave>", rootx=-50, rooty=-50, sendevent=True)
    game.wait(5)
    assert game.showing == []


def test_the_ring_that_appears_beneath_the_pointer_does_not_end_the_dwell(open_with):
    game = open_with("dwell")
    card = game.cards[0]
    Gaze(game).look_at(card, 1)
    x, y = middle(card)
    card.event_generate("<Leave>", rootx=x, rooty=y, sendevent=True)
    game.wait(0.6)
    assert game.showing == [0]


@pytest.mark.parametrize("simple", ["off", "on"])
def test_just_look_is_turned_on_and_off_by_gaze_and_picks_nothing_between(open_with, simple):
    game = open_with("dwell", simple=simple)
    gaze = Gaze(game)
    gaze.look_at(game.named("look"), 10)
    gaze.look_at(game.cards[0], 10)
    assert (game.text("look"), ring(game), game.showing) == ("Pick again", None, [])
    gaze.choose(game.named("look"))
    gaze.pick(0)
    assert (game.text("look"), game.showing) == ("Just look", [0])


def test_resting_on_again_does_not_run_on_into_the_card_that_comes_to_lie_there(open_with):
    game = open_with("dwell", size="2x2", simple="on")
    gaze = Gaze(game)
    play_to_the_end(game, gaze)
    gaze.rest(2.1)
    gaze.look_at(game.named("again"), 30)
    assert (game.controller.game.activity.is_over, game.showing) == (False, [])


@every_method
def test_choosing_clicks_again_leaves_no_mark_bar_or_timer(open_with, method):
    game = open_with(method)
    game.set("input", "Clicking")
    assert (marked(game), "dwell_bar" in game.root.children, game.clock.pending) == ([], False, {})
    game.click(7)
    assert game.showing == [7]


@every_method
def test_quitting_leaves_no_timer(open_with, method):
    game = open_with(method)
    Gaze(game).look_at(game.cards[0], 0.5)
    game.window.quit()
    assert game.clock.pending == {}


@every_method
@pytest.mark.parametrize("simple", ["off", "on"])
@pytest.mark.parametrize("mode", ["classic", "preview", "split", "open", "learn"])
def test_whole_games_are_played_unaided_from_the_launch_through_again(
    open_with, tmp_path, method, mode, simple
):
    (theme := tmp_path / "few.txt").write_text("uno = one\ndos = two\ntres = three", encoding="utf-8")
    game = open_with(method, str(theme), mode=mode, simple=simple, size="2x3")
    user = USERS[method](game)
    for delay in ("2", "wait"):
        game.controller.preferences.choose(*chosen(delay=delay))
        play_to_the_end(game, user)
        user.go_on()
        assert not (game.controller.game.activity.is_over or game.controller.game.activity.begun)


@every_method
def test_a_game_against_the_computer_is_played_unaided_by_rows(open_with, method):
    game = open_with(method, players="Ana,bot:easy", delay="wait", size="2x5", motion="on")
    user = USERS[method](game)
    play_to_the_end(game, user, None)
    user.go_on()
    assert not game.controller.game.activity.is_over


@every_method
@pytest.mark.parametrize(("simple", "delay"), [("off", "wait"), ("on", "2")])
def test_beside_a_person_with_the_mouse_each_picks_in_their_own_way(open_window, method, simple, delay):
    game = open_window(motion="off")
    game.controller.people.add("Ana", "", Settings(input=InputMethod(method)))
    game.controller.preferences.choose(*chosen(size="2x3", delay=delay, take_turns="always"))
    game.seat("Ana", "Ben")
    game.controller.preferences.choose(*chosen(simple=simple))
    game.wait(1)
    users = {"Ana": USERS[method](game), "Ben": Mouse(game)}
    for first in users:
        assert game.status.startswith(first)
        play_to_the_end(game, *users.values())
        assert all(game.controller.game.table.scores)
        users["Ana"].go_on()


def test_the_mouse_that_ends_a_turn_does_not_begin_the_gazes(open_window):
    game = open_window(motion="off")
    game.controller.people.add("Ana", "", Settings(input=InputMethod.DWELL))
    game.seat("Ben", "Ana")
    gaze, (first, _), (second, _) = Gaze(game), *game.pairs[:2]
    gaze.look_at(game.cards[second], 5)
    assert game.showing == []
    for position in (first, second):
        Mouse(game).pick(position)
    game.wait(30)
    assert (game.controller.game.table.seat, game.showing) == (1, [])


@every_method
def test_a_smaller_board_or_more_players_may_follow(open_with, method):
    game = open_with(method)
    game.keys("End")
    for choices in ({"size": "2x2"}, {"players": "Ana,Ben"}, {"players": "Player"}):
        game.controller.play(*chosen(**choices))
        game.wait(1)
    USERS[method](game).pick(3)
    assert game.showing == [3]


@every_method
def test_a_pause_that_outlasts_the_settings_can_be_ended(open_with, method):
    game = open_with(method)
    game.keys("p")
    game.set("appearance", "Dark")
    game.wait(1)
    user = USERS[method](game)
    user.choose(game.named("next")) if method == "dwell" else user.press()
    assert not game.controller.game.paused
