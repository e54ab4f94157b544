"""Each person's own settings, language and unfinished game."""

import shutil

import pytest

from memory_tk.base import language
from memory_tk.base.errors import InputError
from memory_tk.controller.game_setup import MismatchError
from memory_tk.game.players import Player
from memory_tk.game.settings import Settings, own_updates, recall
from memory_tk.game.starting_points import starting_points
from memory_tk.model import Mode
from tests.games import chosen, dealt, finish, settings_of, words
from tests.storage.copies import VERSION_1, ask

ANAS = {"theme": "Foods", "mode": "split", "size": "4x4", "delay": "wait", "text_size": "150", "hints": "on"}


def own(controller):
    return own_updates(controller.settings)


def own_of(**choices):
    return own_updates(settings_of(**choices))


def seat(controller, players):
    controller.hand_over(*chosen(players=players))
    return controller


@pytest.fixture
def ana(reopen):
    controller = seat(reopen(), "Ana")
    controller.play(*chosen(**ANAS))
    return controller


def test_settings_go_and_come_back_with_the_person(ana, reopen):
    assert own(seat(ana, "Ben")) == own_of()
    ana.preferences.choose(*chosen(delay="6"))
    assert own(seat(ana, "ANA")) == own(reopen()) == own_of(**ANAS)
    assert own(reopen("--person Ben")) == own_of(delay="6")
    assert own(reopen("--person Player")) == own_of()


def test_so_does_the_language(ana, reopen):
    ana.preferences.choose(*chosen(language="de"))
    spoken = [seat(ana, name) and language.current() for name in ("Ben", "Ana", "Ben")]
    reopen("--person Ana")
    assert [*spoken, language.current()] == ["en", "de", "en", "de"]


def test_someone_new_gets_a_copy_of_the_unnamed_players(ana, reopen):
    reopen("--person Player").preferences.choose(*chosen(delay="6"))
    reopen("--person Cy")
    reopen("--person Player").preferences.choose(*chosen(delay="1"))
    assert own(reopen("--person Cy")) == own_of(delay="6")


def test_someone_who_only_ever_played_in_a_group_does_not_change_with_the_unnamed_player(reopen):
    controller = seat(seat(reopen(), "Ana,Ben"), "Player")
    controller.preferences.choose(*chosen(appearance="dark"))
    assert own(seat(controller, "Ben")) == own_of()


def test_the_unnamed_players_switch_is_player_1s_and_nobody_elses(reopen):
    controller = reopen()
    controller.preferences.choose(*chosen(input="one-switch"))
    players = seat(controller, "Player 1,Player 2,Sue").settings.players
    ways = [controller.preferences.settings_of(one).input.value for one in players]
    assert ways == ["one-switch", "pointer", "pointer"]


def test_a_group_gets_its_game_back_in_whatever_order_it_is_named(reopen):
    controller = seat(reopen(), "Ana,Ben")
    controller.pick(3)
    assert seat(seat(controller, "Ben"), "Ben,Ana").game.table.latest == (3,)


def test_a_flag_of_comfort_outlasts_a_change_of_person_and_none_is_remembered(ana, reopen):
    controller = seat(reopen("--person Ben --delay 9 --size 2x2"), "Ana")
    assert own(controller) == own_of(**ANAS | {"delay": "9"})
    assert own(reopen("--person Ben")) == own_of()


def test_each_game_waits_for_its_own_people(ana, reopen):
    tables = {}
    for position, players in enumerate(["Ana", "Ben", "Ana,Ben", "Player"]):
        seat(ana, players).pick(position)
        tables[players] = ana.game.table
    assert {players: seat(ana, players).game.table for players in tables} == tables
    assert reopen("--person Ben").game.table == tables["Ben"]
    assert seat(reopen(), "Ana,Ben").game.table == tables["Ana,Ben"]


def test_a_launch_does_not_take_up_a_game_that_waits_for_someone_else(ana, reopen):
    ana.pick(0)
    seat(ana, "Ben")
    controller = reopen()
    assert (controller.game.setup.players, controller.game.activity.begun) == ((Player("Ben"),), False)
    assert [(one.player.name, one.activity) for one in controller.people.profiles()] == [
        ("Ana", "Foods: game waiting"),
        ("Ben", "Birds"),
        ("Player", "Birds"),
    ]


def test_a_new_game_gives_up_only_ones_own(ana, reopen):
    ana.pick(0)
    reopen("--person Ben").pick(0)
    reopen("--person Ben --new").pick(1)
    assert [reopen(f"--person {name}").game.table.latest for name in ("Ana", "Ben")] == [(0,), (1,)]


def test_a_game_together_changes_nobodys_own_settings(ana, reopen):
    seat(seat(ana, "Ben"), "Ana,Ben").play(*chosen(theme="Spanish", size="2x2", delay="9", language="fr"))
    assert own(reopen()) == own_of(theme="Spanish", size="2x2", delay="9", language="fr")
    assert [own(reopen(f"--person {name}")) for name in ("Ana", "Ben", "Player")] == [
        own_of(**ANAS),
        own_of(),
        own_of(),
    ]


def test_to_learn_alone_keeps_the_theme_that_the_group_had(ana):
    ana.pick(0)
    seat(ana, "Ana,Ben").play(*chosen(theme="Spanish"))
    with pytest.raises(MismatchError) as refusal:
        ana.check(*chosen(mode="learn"))
    ana.hand_over(*chosen(mode="learn"), *refusal.value.offers[0].updates)
    assert (ana.game.setup.theme, ana.game.setup.mode) == ("Spanish", Mode.LEARN)


@pytest.mark.parametrize("version", [1, 2])
def test_after_a_migration_everyone_has_the_settings_that_were_in_force(reopen, home, version):
    home.mkdir()
    file = shutil.copy(VERSION_1.with_name(f"store-v{version}.sqlite3"), home / "memory.sqlite3")
    in_force = own_updates(recall(dict(ask(file, "SELECT name, value FROM settings"))))
    controller = reopen("--person Player --new")
    controller.preferences.choose(*chosen(delay="9", theme="Capitals"))
    named = [one for one in controller.people.known() if one.name != "Player"]
    assert len(named) >= 2
    assert [own_updates(controller.preferences.settings_of(one)) for one in named] == [in_force] * len(named)


def test_a_rename_takes_the_settings_and_the_waiting_game_along(ana, reopen):
    ana.pick(0)
    seat(ana, "Ben").people.rename(Player("Ana"), "Anna")
    controller = reopen("--person Anna")
    assert (own(controller), controller.game.table.latest) == (own_of(**ANAS), (0,))
    assert own(reopen("--person Ana")) == own_of()


def test_naming_the_unnamed_player_keeps_their_settings(reopen):
    controller = reopen()
    controller.play(*chosen(**ANAS))
    controller.people.rename(Player("Player"), "Ana")
    controller = reopen()
    assert (controller.settings.players, own(controller)) == ((Player("Ana"),), own_of(**ANAS))


@pytest.mark.parametrize("seated", ["Ana", "Anna", "Ben"])
def test_of_two_who_are_joined_the_name_that_stays_keeps_its_settings(ana, reopen, seated):
    seat(ana, "Anna").preferences.choose(*chosen(delay="9"))
    seat(ana, seated).people.rename(Player("Anna"), "Ana")
    assert own(seat(seat(ana, "Ben"), "Ana")) == own(reopen()) == own_of(**ANAS)


def test_a_removed_person_leaves_no_settings_and_no_game(ana, reopen):
    ana.pick(0)
    ana.people.remove(Player("Ana"))
    assert own(ana) == own_of()
    controller = reopen("--person Ana")
    assert (own(controller), controller.game.activity.begun) == (own_of(), False)


def test_after_a_removal_the_unnamed_players_game_is_still_there(reopen):
    controller = reopen()
    controller.pick(3)
    seat(controller, "Ana").people.remove(Player("Ana"))
    assert controller.game.table.latest == (3,)


def test_a_renamed_theme_is_renamed_for_everyone(ana):
    ana.play(theme=ana.user_themes().save(words(9, "Old")))
    seat(ana, "Ben").user_themes().save(words(9, "New"), instead_of="Old")
    assert seat(ana, "Ana").game.setup.theme == "New"


@pytest.mark.parametrize("name", starting_points())
def test_a_starting_point_sets_everything_but_the_language_and_plays(ana, reopen, speaker, name):
    ana.preferences.choose(*chosen(language="de"))
    point = starting_points()[name].settings
    ana.people.add("Mia", "animals/owl.png", point)
    controller = seat(reopen(), "Mia")
    assert own(controller) == own_updates(point._replace(language="de"))
    assert (controller.game.setup.theme, controller.events.take_notices()) == (point.theme, [])
    assert controller.people.emblems(controller.settings.players) == ["animals/owl.png"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "Type a name"), ("ANA", "already called"), ("player", "already called"), ("??", "cannot be")],
)
def test_someone_new_needs_a_name_of_their_own(ana, name, cause):
    with pytest.raises(InputError, match=cause):
        ana.people.add(name, "", Settings())


def win(controller, times=1):
    for _ in range(times):
        controller.start()
        finish(controller)
        controller.people.award_stickers()
    return controller.people.shelves()


def test_everyone_at_the_table_gets_a_sticker_and_keeps_it(reopen):
    win(reopen("--players Mia"), 2)
    assert [shelf.count_won for shelf in win(reopen("--players Leo,Mia,bot:easy"))] == [1, 3]


def test_a_full_shelf_makes_way_for_an_empty_one(reopen):
    controller = reopen("--size 2x2")
    (full,), (fresh,) = win(controller, 8), win(controller)
    assert len({*full.places, fresh.newest}) == 9 and all(full.places)
    assert fresh.places == [fresh.newest] + [""] * 7


def test_two_who_are_joined_keep_the_stickers_of_both(reopen):
    controller = reopen("--players Mia,Mya")
    win(controller, 2)
    controller.people.rename(Player("Mya"), "Mia")
    assert [shelf.count_won for shelf in controller.people.shelves()] == [4]


@pytest.mark.parametrize(("size", "cards"), [(None, 24), ("2x5", 10), ("auto", 4)])
def test_a_new_list_is_dealt_whole_unless_a_size_was_chosen(reopen, size, cards):
    if size:
        reopen().play(*chosen(size=size))
    controller = reopen()
    controller.play_new_list(controller.user_themes().save(words(12)))
    assert len(dealt(controller)) == cards
