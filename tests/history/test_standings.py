import sqlite3
from contextlib import closing

import pytest

from memory_tk.game.learning import Standing
from tests.games import played
from tests.history.copies import ask, run

WON = "AABB", "1 2, 3 4"
CAT, DOG, HEN = ("gato", "cat"), ("perro", "dog"), ("gallina", "hen")
BEGUN, KNOWN = Standing(0, 5, 5, 1), Standing(3, 9, 17, 1)


def test_standings_belong_to_a_person_and_theme_however_they_are_spelled(store):
    store.save(played(*WON, "Zoë", theme="Week 1"), {CAT: BEGUN, DOG: BEGUN, HEN: BEGUN})
    store.save(played(*WON, "Zoë", theme="Week 2"), {HEN: KNOWN})
    store.save(played(*WON, "Ben", theme="Week 1"), {HEN: KNOWN})
    store.save(played(*WON, "ZOË", theme="Week 1"), {CAT: KNOWN, HEN: None})
    store.close()
    assert store.standings("zoë", "WEEK1") == {CAT: KNOWN, DOG: BEGUN}
    assert store.learners() == [("Ben", "Week 1"), ("Zoë", "Week 1"), ("Zoë", "Week 2")]


def test_what_cannot_be_saved_yet_counts_and_is_saved_later(store, file):
    store.save(played(*WON, "Ana"), {CAT: BEGUN, DOG: BEGUN})
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        store.save(record := played(*WON, "Ana"), {CAT: KNOWN, HEN: KNOWN})
        store.save(record, {DOG: None})
        store.save(played(*WON, "Ana"), {HEN: BEGUN})
        store.save(played(*WON, "Ben"), {DOG: KNOWN})
        assert store.trouble
        seen = store.standings("ana", "letters"), store.learners()
    store.close()
    assert seen == (store.standings("Ana", "Letters"), store.learners())
    assert seen == ({CAT: KNOWN, HEN: BEGUN}, [("Ana", "Letters"), ("Ben", "Letters")])


def test_a_flip_is_not_saved_without_what_it_taught(store, file):
    store.remember({"delay": "4"})
    run(file, "CREATE TRIGGER failing BEFORE INSERT ON learning BEGIN SELECT abs(-9223372036854775808); END")
    store.save(played(*WON), {CAT: BEGUN})
    assert store.trouble and ask(file, "SELECT * FROM flips") == []


@pytest.mark.parametrize(("new", "cat"), [("Pets", BEGUN), ("OLD", BEGUN), ("Deleted", KNOWN)])
def test_renaming_a_theme_moves_its_learning(store, new, cat):
    store.save(played(*WON, "Ana", theme="Deleted"), {CAT: KNOWN})
    store.save(played(*WON, "Ana", theme="Old"), {CAT: BEGUN, DOG: KNOWN})
    store.rename_theme("Old", new)
    assert store.standings("Ana", new) == {CAT: cat, DOG: KNOWN}
    assert set(store.learners()) == {("Ana", "Deleted"), ("Ana", new)}


def test_clearing_the_history_clears_learning_and_keeps_people(store):
    store.save(played(*WON, "Ana"), {CAT: KNOWN})
    assert store.clear_history()
    assert (store.learners(), store.people()) == ([], [("Ana", "", 0, None)])


@pytest.mark.parametrize("nonsense", ["due = 'soon'", "met = 1.5", "streak = -1", "second = x'00'"])
def test_a_row_of_nonsense_costs_only_its_pair(store, file, nonsense):
    store.save(played(*WON, "Ana"), {CAT: KNOWN, DOG: KNOWN})
    run(file, f"UPDATE learning SET {nonsense} WHERE first = 'gato'")
    assert store.standings("Ana", "Letters") == {DOG: KNOWN}
