import tempfile
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory_tk.base.errors import InputError
from memory_tk.controller.controller import Controller, LaunchOptions
from memory_tk.controller.events import Change
from memory_tk.controller.game_controller import PauseReason
from memory_tk.controller.pairs_game import COMPUTER_PACE
from memory_tk.game.settings import Settings, recall
from memory_tk.library import saved_themes
from memory_tk.storage.store import Store
from tests.games import a_miss, chosen, dealt, finish, settings_of, theme_of, words
from tests.support import FakeClock, pair_positions, seeded

THEME = words(20)


def miss(controller):
    cards = a_miss(dealt(controller), controller.game.table)
    for position in cards:
        controller.game.pick(position)
    return cards


def match(controller):
    cards = pair_positions(dealt(controller))[-1]
    for position in cards:
        controller.game.pick(position)
    return cards


def showing(controller):
    return {position for position, face in enumerate(controller.game.table.faces) if face}


def listen(controller):
    changes = []
    controller.events.listen(changes.append)
    return changes


def refusal(controller, position):
    before = controller.game.table
    with pytest.raises(InputError) as error:
        controller.game.pick(position)
    assert controller.game.table == before
    return str(error.value)


def test_a_view_is_never_given_the_deal(launch):
    controller = launch()
    assert (controller.game.setup.deal, showing(controller)) == ((), set())


@pytest.mark.parametrize("delay", [2, 4, 6])
def test_a_miss_stays_up_for_the_delay(launch, clock, delay):
    controller = launch(delay=str(delay))
    cards = miss(controller)
    clock.advance(delay - 0.01)
    assert showing(controller) == set(cards)
    clock.advance(0.01)
    assert showing(controller) == set()


def test_with_wait_a_miss_stays_up_until_the_player_goes_on(launch, clock):
    controller = launch(delay="wait")
    miss(controller)
    clock.advance(3600)
    assert controller.game.table.missed
    controller.game.go_on()
    assert showing(controller) == set()


def test_refused_picks_give_the_reason_and_cost_nothing(launch):
    controller = launch()
    matched, _ = match(controller)
    controller.game.pick(0)
    assert refusal(controller, 0) == "Card 1 has already been picked. Pick a different one."
    assert refusal(controller, matched) == f"Card {matched + 1} has already been matched. Pick another."
    assert refusal(controller, 10) == "There is no card 11. Pick a number from 1 to 10."


@pytest.mark.parametrize("which", ["first", "second", "another"])
def test_alone_any_unmatched_card_ends_a_miss_and_begins_the_next_turn(launch, clock, which):
    controller = launch()
    first, second = miss(controller)
    clock.advance(1)
    position = {"first": first, "second": second, "another": 9}[which]
    controller.game.pick(position)
    clock.advance(10)
    assert (showing(controller), controller.game.table.turns) == ({position}, 1)


def test_a_matched_card_does_not_end_a_miss(launch):
    controller = launch()
    matched, _ = match(controller)
    miss(controller)
    assert "already been matched" in refusal(controller, matched)


def test_a_miss_cut_short_does_not_shorten_the_next(launch, clock):
    controller = launch()
    miss(controller)
    clock.advance(1.5)
    miss(controller)
    clock.advance(1.9)
    assert controller.game.table.missed


def test_a_new_game_during_a_miss_leaves_no_callback(launch, clock):
    controller = launch(ticks=True)
    miss(controller)
    controller.start()
    assert (clock.pending, controller.game.seconds, showing(controller)) == ({}, 0, set())


def test_only_a_game_with_a_match_and_more_to_find_is_worth_asking_about(launch):
    controller = launch()
    miss(controller)
    assert not controller.game.activity.would_lose_progress
    match(controller)
    assert controller.game.activity.would_lose_progress
    finish(controller)
    assert not controller.game.activity.would_lose_progress


def test_a_new_delay_applies_to_the_miss_in_view_and_never_restarts(launch, clock):
    controller = launch(delay="wait")
    miss(controller)
    clock.advance(3)
    controller.preferences.choose(*chosen(delay="4"))
    clock.advance(0.9)
    assert controller.game.table.missed
    clock.advance(0.1)
    assert (controller.game.table.missed, controller.game.table.turns) == (False, 1)


def test_the_timer_runs_from_the_first_flip_to_the_last_match(launch, clock):
    controller = launch()
    clock.advance(100)
    match(controller)
    clock.advance(7)
    finish(controller)
    clock.advance(100)
    assert controller.game.seconds == 7
    assert controller.narrator.result().line == "You matched 10 cards in 5 turns: super!"


def test_ticks_come_once_a_second_and_only_while_the_timer_shows(launch, clock):
    controller = launch(ticks=True)
    assert not clock.pending
    match(controller)
    changes = listen(controller)
    clock.advance(3.5)
    assert changes == [Change.TICK] * 3
    controller.game.pause(PauseReason.PLAYER)
    assert not clock.pending
    controller.game.pause(PauseReason.PLAYER, False)
    controller.preferences.choose(*chosen(calm="on"))
    assert not clock.pending
    controller.preferences.choose(*chosen(calm="off"))
    clock.advance(0.5)
    assert changes[-1] is Change.TICK
    finish(controller)
    assert not clock.pending


def test_pause_covers_the_cards_and_stops_the_timer_and_the_delay(launch, clock):
    controller = launch()
    cards = {*match(controller), *miss(controller)}
    clock.advance(1.5)
    controller.game.pause(PauseReason.PLAYER)
    clock.advance(100)
    controller.game.go_on()
    assert (showing(controller), controller.game.seconds) == (set(), 1.5)
    assert refusal(controller, 0) == "The game is paused."
    controller.game.pause(PauseReason.PLAYER, False)
    clock.advance(0.4)
    assert showing(controller) == cards
    clock.advance(0.1)
    assert not controller.game.table.missed


def test_a_pause_lasts_while_any_reason_holds_and_a_new_game_lifts_only_the_players(launch):
    controller = launch()
    controller.game.pause(PauseReason.PLAYER)
    controller.game.pause(PauseReason.DIALOG)
    controller.start()
    assert controller.game.paused
    controller.game.pause(PauseReason.DIALOG, False)
    assert not controller.game.paused


def test_a_finished_board_is_never_covered(launch):
    controller = launch()
    finish(controller)
    controller.game.pause(PauseReason.DIALOG)
    assert len(showing(controller)) == 10


def test_a_flip_is_drawn_before_it_is_saved_and_saved_even_if_drawing_fails(launch):
    controller, stored_when_drawn = launch(), []

    def draw(change):
        stored_when_drawn.extend(controller._store.latest_games(9, None, ()))
        raise RuntimeError

    controller.events.listen(draw)
    with pytest.raises(RuntimeError):
        controller.game.pick(0)
    assert (stored_when_drawn, len(controller._store.latest_games(9, None, ()))) == ([], 1)


def test_a_game_is_stored_only_from_its_first_flip(launch):
    controller = launch()
    controller.game.pause(PauseReason.PLAYER)
    controller.start()
    assert controller._store.latest_games(9, None, ()) == []


def test_resuming_keeps_the_time_and_does_not_undo_or_show_a_miss(launch, clock):
    before = launch(players="Ana,Ben", size="4x4", delay="wait")
    cards = match(before)
    miss(before)
    clock.advance(12)
    before.close()
    after = launch(resume=True)
    clock.advance(100)
    assert (showing(after), after.game.table.turns, after.game.seconds) == (set(cards), 2, 12)
    assert (after.game.activity.player.name, after.settings.size, after.settings.theme) == (
        "Ben",
        (4, 4),
        "Words",
    )


def test_after_a_resumed_game_whose_theme_has_gone_the_default_is_dealt(launch):
    before = launch()
    before.game.pick(0)
    before.close()
    after = launch(resume=True, theme=None)
    after.start()
    assert after.game.setup.theme == "Birds"
    assert after.events.take_notices() == ['The theme "Words" is no longer there.', "Birds is used instead."]


def test_only_what_was_chosen_is_remembered(launch):
    controller = launch(size="4x4")
    controller.preferences.choose(theme=words(9, "Mine"))
    controller.preferences.choose(*chosen(players=" Ana\udc80 ,bot:EASY"))
    assert controller._store.remembered() == {"theme": "Mine", "players": "Ana,bot:easy"}
    assert recall(controller._store.remembered()).players == controller.settings.players


def test_an_unusable_choice_changes_nothing(launch):
    controller = launch()
    with pytest.raises(InputError):
        controller.preferences.choose(*chosen(delay="4"), theme=words(1))
    assert (controller.settings, controller._store.remembered()) == (Settings(theme="Words"), {})


def test_a_size_that_was_insisted_on_must_be_filled(clock):
    with pytest.raises(InputError, match="The largest board that it fills is 5x8"):
        LaunchOptions(chosen(size="8x8"), THEME).controller(clock)


def test_records_follow_a_theme_that_is_renamed_during_a_game(launch):
    saved_themes.save(THEME)
    controller = launch()
    finish(controller)
    controller.start(number=2)
    controller.game.pick(0)
    controller.user_themes().save(THEME._replace(name="Nouns"), instead_of="Words")
    controller.game.pick(pair_positions(dealt(controller))[0][1])
    finish(controller)
    assert [game.setup.theme for game in controller._store.latest_games(9, None, ())] == ["Nouns", "Nouns"]
    assert controller.narrator.result().best == ""


def test_the_same_deal_is_a_replay_once_a_card_was_seen(launch):
    controller = launch()
    deal = dealt(controller)
    controller.start_same_deal()
    assert not controller.game.setup.replay
    controller.game.pick(0)
    controller.start_same_deal()
    assert (dealt(controller), controller.game.setup.replay) == (deal, True)


def test_a_deal_is_a_replay_only_for_those_who_have_seen_it(launch):
    launch(players="Ana,Ben").game.pick(0)
    assert launch(players="ben").game.setup.replay
    assert not launch(players="Cy").game.setup.replay
    assert not launch(players="Ben", size="4x4").game.setup.replay


def test_a_personal_best_is_announced_against_the_stored_games(launch, clock):
    controller = launch()
    miss(controller)
    finish(controller)
    controller.start(number=2)
    finish(controller)
    assert controller.narrator.result().best == "A new personal best!"


def test_together_nobody_can_click_a_miss_away(launch, clock):
    controller = launch(players="Ana,Ben")
    miss(controller)
    clock.advance(1.9)
    controller.game.go_on()
    assert refusal(controller, 9) == "Everyone gets time to see these cards. Next: Ben."
    clock.advance(0.1)
    assert controller.game.activity.player.name == "Ben"


def test_together_with_wait_a_pick_only_ends_the_miss_even_a_computers(launch, clock):
    controller = launch(players="bot:easy,Ana", delay="wait", size="6x6")
    clock.advance(3600)
    assert controller.game.table.missed and controller.game.can_go_on
    controller.game.pick(0)
    assert (controller.game.activity.player.name, controller.game.table.latest) == ("Ana", ())


def test_a_rematch_rotates_who_starts_and_giving_up_does_not(launch):
    controller, starters = launch(players="Ana,Ben,Cy"), []
    for again in (controller.start, controller.start_same_deal, controller.start):
        finish(controller)
        again()
        starters.append(controller.game.activity.player.name)
        controller.start()
        assert controller.game.activity.player.name == starters[-1]
    assert starters == ["Ben", "Cy", "Ana"]


def test_a_computer_moves_at_its_pace_and_a_click_only_says_whose_turn_it_is(launch, clock):
    controller = launch(players="bot:hard,Ana")
    for cards in range(2):
        clock.advance(COMPUTER_PACE - 0.01)
        assert len(showing(controller)) == cards
        assert refusal(controller, 0) == "Please wait: Computer (hard) is playing."
        clock.advance(0.01)
    assert len(showing(controller)) == 2


def test_pause_new_game_and_quit_work_in_the_middle_of_a_computers_turn(launch, clock):
    controller = launch(players="bot:hard,Ana")
    clock.advance(COMPUTER_PACE)
    controller.game.pause(PauseReason.PLAYER)
    clock.advance(100)
    controller.game.pause(PauseReason.PLAYER, False)
    assert controller.game.table.one_card_picked

    controller.preferences.choose(*chosen(players="Ana"))
    controller.start()
    assert not clock.pending

    controller.preferences.choose(*chosen(players="bot:hard,Ana"))
    controller.start()
    clock.advance(COMPUTER_PACE)
    controller.close()
    assert not clock.pending
    assert launch(resume=True).game.table.one_card_picked


@pytest.mark.parametrize("players", ["bot:easy", "bot:expert,bot:expert"])
def test_computers_alone_finish_even_with_wait(launch, clock, players):
    controller = launch(players=players, delay="wait")
    clock.advance(3600)
    assert controller.narrator.result() and not clock.pending


def test_a_pass_is_reported_only_when_the_expert_shows_nothing_new(launch, clock):
    controller, seen, passes = launch(players="bot:expert,bot:expert", size="4x4"), set(), []

    def watch(change):
        if change is Change.PLAYED:
            position = controller.game.table.latest[-1]
            if "passes on purpose" in controller.game.activity.remark():
                passes.append(position in seen and controller.game.table.owners[position] is None)
            seen.add(position)

    controller.events.listen(watch)
    for number in range(1, 9):
        seen.clear()
        controller.start(number=number)
        clock.advance(3600)
    assert passes and all(passes)


@pytest.mark.parametrize("players", ["bot:easy,bot:medium,bot:hard", "bot:expert,bot:expert"])
def test_resumed_computers_play_on_as_if_never_stopped(launch, clock, monkeypatch, players):
    monkeypatch.setattr("memory_tk.controller.game_setup.new_seed", lambda: 7)
    unbroken = launch(players=players, size="4x4")
    clock.advance(3600)
    broken = launch(players=players, size="4x4")
    while not broken.game.table.finished:
        broken.close()
        broken = (
            launch(resume=True) if broken.game.activity.record.flips else launch(players=players, size="4x4")
        )
        clock.advance(COMPUTER_PACE)
    assert broken.game.activity.record.positions == unbroken.game.activity.record.positions


def turns_stored(db):
    return db.execute("SELECT flip_count / 2 FROM games ORDER BY id DESC").fetchone()[0]


class Referee:
    """Follows a game from outside by the written rules, and objects to anything else."""

    def __init__(self, controller):
        self.controller = controller
        controller.events.listen(self.follow)

    def follow(self, change):
        controller, table = self.controller, self.controller.game.table
        if change is Change.DEALT:
            self.deal, self.seat = dealt(controller), controller.game.setup.starter
            self.owners, self.up, self.flips = [None] * len(self.deal), [], []
        elif change is Change.TURNED_BACK:
            assert len(self.up) == 2
            if not controller.game.setup.solo and controller.settings.delay is not None:
                assert controller.clock.now() - self.shown_at >= controller.settings.delay - 1e-6
            self.turn_back()
        elif change is Change.PLAYED:
            assert not controller.game.paused
            self.flip(table.latest[-1])

    def turn_back(self):
        self.up, self.seat = [], (self.seat + 1) % len(self.controller.game.setup.players)

    def flip(self, position):
        if len(self.up) == 2:
            assert self.controller.game.setup.solo
            self.turn_back()
        assert position not in self.up and self.owners[position] is None
        self.up.append(position)
        self.flips.append(position)
        self.shown_at = self.controller.clock.now()
        if len(self.up) == 2 and self.deal[self.up[0]].pair == self.deal[position].pair:
            self.owners[self.up[0]] = self.owners[position] = self.seat
            self.up = []

    def check(self):
        controller, table = self.controller, self.controller.game.table
        taken = [at for at, seat in enumerate(self.owners) if seat is not None]
        visible = [] if controller.game.paused else self.up + taken
        assert table.faces == tuple(face if at in visible else None for at, face in enumerate(self.deal))
        assert (list(table.owners), table.seat, table.turns) == (self.owners, self.seat, len(self.flips) // 2)
        assert list(table.scores) == [self.owners.count(seat) // 2 for seat in range(len(table.scores))]
        assert bool(controller.narrator.result()) == table.finished
        if controller.game.paused or table.finished:
            assert not controller.clock.pending
        else:
            persons_move = controller.game.can_go_on or not (
                table.missed or controller.game.activity.player.level
            )
            assert persons_move or controller.clock.pending, "the game is stuck"
            assert len(controller.clock.pending) <= 2
        if self.flips:
            assert controller._store._database.read(turns_stored) == table.turns


STEPS = st.lists(
    st.tuples(st.just("pick"), st.integers(-1, 6))
    | st.tuples(st.just("match"), st.integers(0, 2))
    | st.tuples(st.just("wait"), st.sampled_from([0.1, 0.6, 1.2, 2, 30]))
    | st.tuples(
        st.just("pause"), st.tuples(st.sampled_from([PauseReason.PLAYER, PauseReason.DIALOG]), st.booleans())
    )
    | st.tuples(st.just("delay"), st.sampled_from(["0", "2", "6", "wait"]))
    | st.tuples(st.sampled_from(["go on", "new game", "same deal"]), st.integers(1, 3)),
    min_size=15,
    max_size=60,
)


def take_step(controller, action, value):
    match action:
        case "pick":
            controller.game.pick(value)
        case "match":
            for position in pair_positions(dealt(controller))[value]:
                controller.game.pick(position)
        case "wait":
            controller.clock.advance(value)
        case "pause":
            controller.game.pause(*value)
        case "delay":
            controller.preferences.choose(*chosen(delay=value))
        case "go on":
            controller.game.go_on()
        case "new game":
            controller.start(number=value)
        case "same deal":
            controller.start_same_deal()


@pytest.mark.parametrize("players", ["Ana", "Ana,Ben,Cy", "Ana,bot:expert", "bot:easy,bot:hard"])
@settings(seeded, max_examples=40)
@given(steps=STEPS)
def test_nothing_that_players_do_breaks_the_rules(players, steps):
    settings = settings_of(theme="Words", players=players, size="2x3")
    with (
        pytest.MonkeyPatch.context() as patch,
        tempfile.TemporaryDirectory() as folder,
        closing(Controller(FakeClock(), Store(folder), settings, THEME, ticks=True)) as controller,
    ):
        patch.setattr("memory_tk.controller.game_setup.new_seed", iter(range(1, 100)).__next__)
        referee = Referee(controller)
        controller.start(number=1)
        for action, value in steps:
            seconds, stopped = (
                controller.game.seconds,
                controller.game.paused or controller.game.table.finished,
            )
            with suppress(InputError):
                take_step(controller, action, value)
            referee.check()
            if action == "wait" and stopped:
                assert controller.game.seconds == seconds


def test_a_game_that_is_left_keeps_its_time_up_to_then(launch, clock):
    controller = launch()
    controller.game.pick(0)
    clock.advance(42)
    controller.start()
    assert [game.seconds for game in controller._store.summaries()] == [42]


def test_every_listener_hears_every_change(launch):
    controller = launch()
    first, second = listen(controller), listen(controller)
    controller.game.pick(0)
    controller.preferences.choose(*chosen(delay="4"))
    assert first == second == [Change.PLAYED, Change.SETTINGS]


def test_saving_a_theme_deals_again_only_before_the_first_flip(launch):
    controller = launch()
    controller.user_themes().save(theme_of("Words", ["ab", "cd"]))
    assert {face.name for face in dealt(controller)} == set("abcd")
    controller.game.pick(0)
    controller.user_themes().save(theme_of("Words", ["ef", "gh"]))
    assert controller.game.table.one_card_picked


def test_a_short_list_just_plays_after_a_restart_and_the_next_theme_gets_the_usual_board(launch, clock):
    controller = launch()
    controller.play_new_list(controller.user_themes().save(words(3, "Three")))
    controller.play(theme=THEME)
    assert controller.game.setup.size == (2, 5)
    controller.preferences.choose(*chosen(theme="Three"))
    with closing(LaunchOptions().controller(clock)) as later:
        later.start()
        assert (later.game.setup.size, later.events.take_notices()) == ((2, 3), [])
