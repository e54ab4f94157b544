import pytest

from memory_tk.game.settings import AUTO
from memory_tk.library import saved_themes
from tests.games import a_miss, chosen, dealt, play_out, words


def grown(controller, games=8):
    for seed in range(games):
        play_out(controller, seed=seed)
        controller.play_again()
    return len(dealt(controller))


@pytest.mark.parametrize("mode", ["classic", "preview", "split", "open"])
def test_it_begins_at_four_cards_and_grows_in_each_mode_by_itself(reopen, mode):
    controller = reopen(f"--size auto --mode {mode}")
    assert len(dealt(controller)) == 4 < grown(controller)
    controller.play(*chosen(mode="split" if mode == "classic" else "classic"))
    assert len(dealt(controller)) == 4


def test_it_is_remembered_for_each_person(reopen):
    controller = reopen("--person Mia")
    controller.play(*chosen(size="auto"))
    cards = grown(controller)
    assert len(dealt(reopen("--person Leo --size auto"))) == 4
    assert len(dealt(reopen("--players Mia,Leo --size auto"))) == 4
    assert len(dealt(reopen("--person MIA"))) == cards > 4


def test_a_struggle_steps_back_even_if_the_game_is_given_up(reopen):
    controller = reopen("--size auto")
    cards = grown(controller)
    for position in a_miss(dealt(controller), controller.game.table) * 10:
        controller.pick(position)
    controller.start()
    assert len(dealt(controller)) < cards


def test_games_of_a_fixed_size_do_not_count(reopen):
    grown(reopen("--size 2x2"))
    assert len(dealt(reopen("--size auto"))) == 4


def test_it_goes_on_growing_after_a_resumed_game(reopen):
    reopen("--size auto").pick(0)
    controller = reopen()
    assert (controller.game.table.one_card_picked, controller.settings.size) == (True, AUTO)


def test_a_short_theme_is_dealt_whole_and_costs_no_ground(reopen):
    saved_themes.save(words(2))
    cards = grown(reopen("--size auto"))
    assert grown(reopen("--size auto --theme Words")) == 4
    assert len(dealt(reopen("--size auto"))) == cards


def test_hints_do_not_hold_a_perfect_memory_back(reopen):
    assert grown(reopen("--size auto --hints"), 20) == 36
