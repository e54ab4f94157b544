from memory_tk.system.sound.cues import ProblemKind, SoundProblem
from tests.support import ROOT

PETS = str(ROOT / "tests/fixtures/theme-2/Pets.txt")


def test_one_click_gives_effects_and_speech_and_the_settings_have_each_level(open_window, speaker):
    game = open_window()
    assert game.text("sound") == "Off"
    game.press("Off")
    game.click(0)
    assert (game.text("sound"), speaker.playing) == ("On", ["FLIP", (game.deal[0].name, "en")])
    game.set("sound", "Off")
    assert (game.text("sound"), speaker.playing) == ("Off", [])
    game.set("sound", "Effects")
    game.click(game.pairs[0][1])
    assert (game.text("sound"), speaker.playing) == ("On", ["MATCH"])


def test_a_card_is_heard_by_a_right_click_by_l_and_by_picking_it_again(open_window, speaker):
    game = open_window(mode="open", sound="speech")
    words = [[(face.name, "en")] for face in game.deal]
    game.cards[3].event_generate("<<ContextMenu>>")
    assert speaker.playing == words[3]
    game.keys("Right", "l")
    assert (speaker.playing, game.controller.game.activity.begun) == (words[1], False)
    game.click(2)
    game.wait(1)
    game.click(2)
    assert speaker.playing == words[2]


def test_cards_that_are_only_sounds_say_how_to_hear_them(open_window, speaker):
    game = open_window(PETS, size="all", mode="open")
    assert "click ♪" in game.status
    game.press("Off")
    assert "right-click" in game.status


def test_simple_mode_does_not_point_to_a_button_that_it_lacks(open_window, speaker):
    game = open_window(PETS, size="all", simple="on")
    hint = game.text("hint")
    assert "turn sound on" in hint
    assert "♪" not in hint


def test_trouble_reaches_the_status_line_without_another_click(open_window, speaker):
    game = open_window()
    game.press("Off")
    speaker.problems.append(SoundProblem(ProblemKind.PLAYER))
    game.wait(1)
    assert "No sound could be played" in game.status
