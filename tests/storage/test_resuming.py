import signal
import sys
import time
from random import Random

import pytest

from tests.storage.copies import WIN, stored

MISS = [WIN[0], WIN[2]]
RESUME = "Resume your Birds game? (Y/n): "


def test_a_kill_after_any_flip_loses_nothing(start, home):
    cards = MISS + WIN
    copy = start("--deal", 1)
    for count, card in enumerate(cards[:-1], 1):
        copy.say(card)
        copy.kill()
        copy = start()
        assert copy.heard.endswith(RESUME)
        assert f"Turns {count // 2}," in copy.say("y", "s")
    assert "You matched 10 cards in 6 turns: super!" in copy.say(cards[-1])
    copy.kill()
    assert stored(home) == [("finished", cards)]
    assert "Resume" not in start().heard


@pytest.mark.parametrize(
    "how",
    [
        "kill",
        pytest.param(
            "interrupt", marks=pytest.mark.skipif(sys.platform == "win32", reason="no SIGINT to a child")
        ),
    ],
)
def test_an_end_at_any_moment_leaves_one_game_with_every_flip_that_was_shown(
    start, tmp_path, monkeypatch, how
):
    random, cards = Random(how), MISS * 200
    for attempt in range(8):
        home = tmp_path / str(attempt)
        monkeypatch.setenv("MEMORY_TK_HOME", str(home))
        copy = start("--deal", 1, confine=heed_interrupts if how == "interrupt" else None)
        copy.send(*cards)
        time.sleep(random.uniform(0, 0.005 * attempt))
        if how == "kill":
            copy.process.kill()
        else:
            copy.process.send_signal(signal.SIGINT)
        shown = copy.process.stdout.read().count(b"Card ")
        copy.process.wait()
        [(state, flips)] = stored(home) or [("open", [])]
        assert (state, flips) == ("open", cards[: len(flips)])
        assert len(flips) >= shown


def heed_interrupts():
    """A test run in the background would pass on its own deafness."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_quitting_cannot_undo_a_miss(start):
    copy = start("--deal", 1, "--players", "Ana,Ben")
    assert "No match." in copy.say(*MISS)
    copy.quit()
    resumed = start().say("y")
    assert "Turns 1," in resumed and "Now playing: Ben." in resumed


def test_a_game_resumes_after_its_theme_file_has_gone(start, tmp_path):
    theme = tmp_path / "pets.txt"
    theme.write_text("niño\tchild\ngato\tcat\n", encoding="utf-8")
    copy = start("--theme", theme, "--size", "2x2")
    word = copy.say(1).partition("Card 1 is ")[2].partition(".")[0]
    copy.kill()
    theme.unlink()
    copy = start()
    assert "Resume your Pets game?" in copy.heard
    assert f": {word}." in copy.say("y")
    assert "Card 2 is " in copy.say(2)


def test_declining_leaves_the_game_unfinished_for_good(start, home):
    start("--deal", 1).say(1, "q")
    start().say("n", "q")
    assert stored(home) == [("left", [1])]


def test_a_new_game_replaces_the_old_one_only_at_its_first_flip(start, home):
    start("--deal", 1).say(1, "q")
    fresh = start("--new")
    assert "Resume" not in fresh.heard
    fresh.say("", "", "")
    assert stored(home) == [("open", [1])]
    fresh.say(2)
    assert stored(home) == [("left", [1]), ("open", [2])]
