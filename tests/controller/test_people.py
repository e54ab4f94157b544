from memory_tk.game.players import Player
from tests.games import chosen, dealt, finish
from tests.support import pair_positions


def names(players):
    return [player.name for player in players]


def have_played(launch, *tables):
    controller = launch()
    for table in tables:
        controller.play(*chosen(players=table))
        finish(controller)
    return controller


def test_two_people_keeps_both_names_after_a_game_alone(launch):
    assert names(launch().people.two()) == ["Player", "Player 2"]
    assert names(have_played(launch, "Cy", "Mia,Leo", "Mia,bot:easy").people.two()) == ["Mia", "Leo"]


def test_each_person_keeps_an_emblem_of_their_own(launch):
    controller = launch(players="Mia,Leo,bot:easy,bot:easy")
    emblems = controller.people.emblems(controller.settings.players)
    assert len(set(emblems)) == 4
    later = launch(players="Cy,Leo")
    cy, leo = later.people.emblems(later.settings.players)
    assert (leo, cy in emblems) == (emblems[1], False)
    later.people.set_emblem(Player("Cy"), leo)
    assert len(set(later.people.emblems(later.settings.players))) == 2


def test_a_rename_keeps_the_game_on_the_table_and_its_history(launch):
    controller = have_played(launch, "Amelie", "Amélie", "Amelie,Ben")
    controller.start()
    controller.turns.pick(0)
    controller.people.rename(Player("Amelie"), "Amélie")
    assert (names(controller.turns.setup.players), controller.turns.table.holding) == (
        ["Amélie", "Ben"],
        True,
    )
    controller.turns.pick(pair_positions(dealt(controller))[0][1])
    finish(controller)
    assert controller.records.history().players == ["Amélie", "Ben"]
    assert len(controller.records.history().games("Amélie")) == 4


def test_joining_two_who_sit_at_the_table_deals_again_for_one(launch):
    controller = launch(players="Amelie,Amélie")
    controller.turns.pick(0)
    controller.people.rename(Player("Amelie"), "Amélie")
    assert (names(controller.turns.setup.players), controller.turns.begun) == (["Amélie"], False)


def test_a_removed_person_does_not_come_back_with_the_game_on_the_table(launch):
    controller = have_played(launch, "Ben", "Ana")
    controller.start()
    controller.turns.pick(0)
    controller.people.remove(Player("Ana"))
    finish(controller)
    assert (
        sorted(names(controller.people.known())) == controller.records.history().players == ["Ben", "Player"]
    )


def test_a_class_is_listed_as_in_its_register(launch):
    register = ["Amelie", "Amélie", "Émile", "Emma", "Pupil 2", "Pupil 10", "Zoe"]
    controller = launch()
    for name in reversed(register):
        controller.play(*chosen(players=name))
        controller.turns.pick(0)
    assert [row[0] for row in controller.records.group().sections()[0].rows] == register
