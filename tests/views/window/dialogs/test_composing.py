"""The input method is played here: it keeps a key's press, and hands its syllable over when another key comes."""

import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only X11 loses the syllable")


@pytest.fixture
def asked(open_window):
    from memory_tk.views.window.dialogs.dialog import prompt

    game, answers = open_window(), []
    prompt(game.window.modals, "Name", "Which?", "", str, answers.append)
    game.until(lambda: game.root.focus_get() is game.named("answer"))
    game.type_into("answer", "하")
    return game, answers


def click_ok(game):
    button = game.named("!button", game.dialog)
    for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
        button.event_generate(event, x=5, y=5)


def test_a_click_waits_for_the_syllable_that_is_being_composed(asked):
    game, answers = asked
    game.root.event_generate("<KeyRelease-f>")
    click_ok(game)
    game.named("answer").insert("end", "늘")
    game.until(lambda: answers)
    assert answers == ["하늘"]


def test_a_click_is_not_lost_if_the_input_method_keeps_our_key(asked, monkeypatch):
    game, answers = asked
    monkeypatch.setattr("memory_tk.system.x11_keys.send_press", lambda *_: None)
    game.root.event_generate("<KeyRelease-f>")
    click_ok(game)
    game.until(lambda: answers)
    assert answers == ["하"]


def test_after_plain_typing_a_click_acts_at_once(asked):
    game, answers = asked
    game.keys("f")
    click_ok(game)
    assert answers == ["하f"]
