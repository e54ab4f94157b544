"""Whatever is wrong with the file, the game plays on and says so once."""

import ctypes
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from memory_tk.history import export, stats
from memory_tk.history.store import Store
from tests.games import played
from tests.history.copies import VERSION_1, stored, winning_cards

WIN = winning_cards(1)
NOT_SAVING = "Memory is not saving"
PAGE = 4096
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions or limits")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr("memory_tk.history.database.BRIEF_WAIT", 0.01)


def obey_permissions():
    """Root ignores them unless it gives up that right."""
    if os.geteuid() == 0:
        pr_capbset_drop, cap_dac_override = 24, 1
        assert ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0) == 0


def play_to_the_end(copy, cards=WIN):
    assert "You matched 10 cards" in copy.say(*cards)
    copy.quit()


def run(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def use_everything(store):
    store.remembered()
    history = stats.History(store)
    history.sections()
    history.progress()
    export.as_csv(history.games())
    store.claim_unfinished()
    record = played("AABB", "1 2, 3 4")
    store.best_before(record)
    store.save(record)


@posix_only
def test_a_read_only_folder_with_no_file(start, file, home):
    home.chmod(0o555)
    copy = start("--deal", 1, confine=obey_permissions)
    play_to_the_end(copy)
    assert copy.heard.count(NOT_SAVING) == 1
    assert "personal best" not in copy.heard
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("what", [pytest.param("folder", marks=posix_only), "file"])
def test_what_is_read_only_still_resumes_and_catches_up_once_it_is_writable(start, file, home, what):
    first = start("--deal", 1)
    first.say(WIN[0])
    first.quit()
    before, guarded = file.read_bytes(), home if what == "folder" else file
    guarded.chmod(0o555)
    copy = start(confine=None if sys.platform == "win32" else obey_permissions)
    copy.say("y", *WIN[1:5])
    assert file.read_bytes() == before
    guarded.chmod(0o755)
    play_to_the_end(copy, WIN[5:])
    assert copy.heard.count(NOT_SAVING) == 1
    assert stored(home) == [("finished", WIN)]


def test_a_file_where_the_folder_should_be(start, home):
    home.touch()
    copy = start("--deal", 1)
    play_to_the_end(copy)
    assert copy.heard.count(NOT_SAVING) == 1


@posix_only
@pytest.mark.parametrize("room", [0, 10_000, 100_000])
def test_a_full_disk(start, home, room):
    import resource

    copy = start("--deal", 1, confine=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    cards = [WIN[0], WIN[2]] * 20 + WIN
    play_to_the_end(copy, cards)
    assert copy.heard.count(NOT_SAVING) == 1
    assert "damaged" not in copy.heard
    [(_, flips)] = stored(home) or [("open", [])]
    assert flips == cards[: len(flips)]


def test_a_locked_file_is_caught_up_with_afterwards(start, file, home):
    copy = start("--deal", 1)
    copy.say(WIN[0])
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert "You matched 10 cards" in copy.say(*WIN[1:])
        copy.say("y", 1)
    copy.say(2)
    assert copy.heard.count(NOT_SAVING) == copy.heard.count("is locked by another program") == 1
    assert stored(home) == [("finished", WIN), ("open", [1, 2])]


def test_games_and_choices_held_up_by_a_lock_are_saved_on_closing(store, file, home):
    store.remember({"size": "4x4"})
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        store.remember({"delay": "6"})
        store.save(played("AABB", "1 2, 3 4"))
        assert "locked" in store.trouble
    store.close()
    assert (store.trouble, store.remembered()) == ("", {"size": "4x4", "delay": "6"})
    assert stored(home) == [("finished", [1, 2, 3, 4])]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"not a database " * 50, id="garbage"),
        pytest.param(lambda data: data[:50], id="cut in the header"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut in half"),
        pytest.param(lambda data: data[:PAGE] + b"\xff" * (len(data) - PAGE), id="corrupt pages"),
        pytest.param(
            lambda data: data.replace(b"CREATE TABLE flips", b"CREATE \xff\xfeBLE flips"), id="schema"
        ),
    ],
)
def test_a_damaged_file_is_set_aside_whole(start, file, home, damage):
    damaged = damage(VERSION_1.read_bytes())
    file.write_bytes(damaged)
    copy = start("--deal", 1)
    play_to_the_end(copy)
    (kept,) = home.glob("*.damaged-*")
    assert kept.read_bytes() == damaged
    assert copy.heard.count(str(kept)) == 1 and NOT_SAVING not in copy.heard
    assert stored(home) == [("finished", WIN)]


@pytest.mark.parametrize(
    "nonsense",
    [
        "UPDATE games SET seconds = 'soon'",
        "UPDATE games SET saved = 9e999",
        "UPDATE games SET pairs = 0",
        "UPDATE games SET pairs = 2.5",
        "UPDATE games SET theme = x'00'",
        "UPDATE games SET slips = 'few'",
        "UPDATE games SET starter = 7",
        "UPDATE games SET seed = 'x'",
        "UPDATE games SET state = 'open'",
        "UPDATE seats SET level = 'genius'",
        "UPDATE seats SET name = CAST(x'ff' AS TEXT)",
        "UPDATE seats SET score = 'lots'",
        "UPDATE cards SET name = 'same', partner = 'same'",
        "UPDATE cards SET picture = x'00'",
        "UPDATE flips SET position = 99 WHERE game = 1",
        "UPDATE flips SET position = 'one'",
        "DELETE FROM cards WHERE position = 0",
        "DELETE FROM seats",
        "INSERT INTO seats VALUES (9, 0, 'Nobody', '', NULL)",
        "DROP TABLE flips",
        "PRAGMA user_version = 0",
    ],
)
def test_a_file_of_nonsense_is_set_aside_whole(store, file, home, nonsense):
    shutil.copy(VERSION_1, file)
    run(file, nonsense)
    damaged = file.read_bytes()
    use_everything(store)
    (notice,) = store.take_notices()
    (kept,) = home.glob("*.damaged-*")
    assert str(kept) in notice and kept.read_bytes() == damaged
    assert stored(home) == [("finished", [1, 2, 3, 4])]


def test_no_stray_bytes_stop_the_game_or_its_saving(tmp_path):
    random, sound = Random(1), VERSION_1.read_bytes()
    in_use = [at for at, byte in enumerate(sound) if byte and at >= 100]
    for attempt in range(60):
        data = bytearray(sound)
        for at in random.sample(in_use, 3):
            data[at] = random.randrange(256)
        home = tmp_path / str(attempt)
        home.mkdir()
        (home / "memory.sqlite3").write_bytes(data)
        with closing(Store(str(home))) as store:
            use_everything(store)
            assert store.trouble == ""


def test_a_second_damaged_file_does_not_replace_the_first(store, file, home):
    for garbage in (b"first" * 50, b"second" * 50):
        file.write_bytes(garbage)
        store.remembered()
        store.close()
    assert sorted(kept.read_bytes() for kept in home.glob("*.damaged-*")) == [b"first" * 50, b"second" * 50]


@posix_only
def test_a_game_in_play_moves_whole_to_the_file_that_another_copy_began(start, store, file, home):
    copy = start("--deal", 1)
    copy.say(*WIN[:3])
    run(file, "UPDATE games SET seconds = 'soon'")
    assert store.summaries() == []
    play_to_the_end(copy, WIN[3:])
    store.close()
    assert stored(home) == [("finished", WIN)]


@pytest.mark.parametrize("left", ["closed", "killed", "with a schema that we cannot parse"])
def test_a_newer_file_is_left_untouched(start, file, home, tmp_path, left):
    newer = shutil.copy(VERSION_1, tmp_path / file.name)
    with closing(sqlite3.connect(newer, isolation_level=None)) as db:
        db.execute("PRAGMA user_version = 99")
        if left == "killed":
            shutil.copy(newer, file)
            shutil.copy(f"{newer}-wal", home)
    if left != "killed":
        data = newer.read_bytes()
        file.write_bytes(data if left == "closed" else data.replace(b"WITHOUT ROWID", b"WITH NOVELTY!"))
    before = {path: path.read_bytes() for path in home.iterdir()}

    copy = start("--deal", 1)
    play_to_the_end(copy)
    assert copy.heard.count("from a newer version") == 1
    assert {path: path.read_bytes() for path in before} == before
