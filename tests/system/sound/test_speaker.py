"""With stand-ins for the players and voices."""

import os
import signal
import sys
import threading

import pytest

from memory_tk.system.sound import voices
from memory_tk.system.sound.cues import Effect, ProblemKind, Recording, SoundProblem, Word
from memory_tk.system.sound.speaker import as_wav
from tests.programs import is_running, until
from tests.sound_files import SOUNDS
from tests.views.text.driving import environment, spawn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux's programs")

AWKWARD = ["-v de", "--help", "<break time='9s'/>", '"; exit; $HOME `n', "!-!CANCEL ALL", "niño's"]


@pytest.fixture
def mp3(tmp_path):
    path = tmp_path / "called.wav"
    path.write_bytes(b"ID3" + bytes(40))
    return Recording(str(path))


def test_sounds_follow_each_other_in_order(programs, new_speaker):
    programs.install("paplay")
    programs.install("espeak-ng")
    assert new_speaker().play_out(Effect.MATCH, Word("perro", "es"), Effect.WIN) == []
    match, word, win = programs.calls
    assert word["input"] == "perro"
    for call, effect in ((match, Effect.MATCH), (win, Effect.WIN)):
        with open(call["arguments"][-1], "rb") as file:
            assert file.read() == as_wav(effect)


def test_a_player_that_fails_gives_way_to_one_that_works(programs, new_speaker):
    programs.install("pw-play", status=1)
    programs.install("aplay")
    assert new_speaker().play_out(Effect.FLIP, Effect.MISS) == []
    assert programs.names == ["pw-play", "aplay", "aplay"]


def test_no_player_is_known_at_once_and_a_failing_one_when_it_fails(programs, new_speaker):
    assert new_speaker().take_problems() == [SoundProblem(ProblemKind.PLAYER)]
    programs.install("paplay", status=1)
    assert new_speaker().play_out(Effect.FLIP) == [SoundProblem(ProblemKind.PLAYER)]


def test_an_mp3_never_goes_to_aplay_whatever_it_is_called(programs, new_speaker, mp3):
    programs.install("aplay")
    assert new_speaker().play_out(mp3) == [SoundProblem(ProblemKind.FORMAT, "pulseaudio-utils")]
    programs.install("mpg123")
    assert new_speaker().play_out(mp3, Effect.FLIP) == []
    assert programs.names == ["mpg123", "aplay"]


@pytest.mark.parametrize(("ending", "player"), [(".m4a", "ffplay"), (".opus", "paplay"), (".ogg", "paplay")])
def test_a_phones_recording_goes_to_its_player_and_effects_stay_with_theirs(
    programs, new_speaker, tmp_path, ending, player
):
    for name in ("paplay", "aplay", "mpg123", "ffplay"):
        programs.install(name)
    (memo := tmp_path / "memo").write_bytes(SOUNDS[ending])
    assert new_speaker().play_out(Recording(str(memo)), Effect.FLIP) == []
    assert programs.names == [player, "paplay"]


def test_a_recording_with_no_player_names_the_package_that_has_one(programs, new_speaker, tmp_path):
    programs.install("paplay")
    (memo := tmp_path / "memo.m4a").write_bytes(SOUNDS[".m4a"])
    assert new_speaker().play_out(Recording(str(memo))) == [SoundProblem(ProblemKind.FORMAT, "ffmpeg")]
    assert programs.names == []


@pytest.mark.parametrize(("message", "played"), [("$file: Invalid data", False), ("Header missing", True)])
def test_ffplay_has_failed_if_it_names_the_file(programs, new_speaker, mp3, message, played):
    (ffplay := programs.folder / "ffplay").write_text(
        f'#!/bin/sh\nfor file; do :; done\necho "{message}" >&2\n'
    )
    ffplay.chmod(0o755)
    assert new_speaker().play_out(mp3) == ([] if played else [SoundProblem(ProblemKind.RECORDING)])


def test_a_missing_recording_costs_only_itself(programs, new_speaker, tmp_path):
    programs.install("paplay")
    assert new_speaker().play_out(Recording(str(tmp_path / "gone.wav")), Effect.WIN) == [
        SoundProblem(ProblemKind.RECORDING)
    ]
    assert programs.names == ["paplay"]


def test_stopping_ends_the_player_drops_the_rest_and_leaves_no_zombie(programs, new_speaker):
    programs.install("paplay", seconds=60)
    programs.install("aplay")
    speaker = new_speaker()
    speaker.play(Effect.WIN, Effect.MISS)
    speaker.play(Effect.FLIP)
    until(lambda: programs.calls)
    speaker.stop()
    assert speaker.play_out() == []
    (call,) = programs.calls
    assert not os.path.exists(f"/proc/{call['pid']}")


def test_closing_leaves_no_program_thread_or_file(programs, new_speaker):
    programs.install("paplay", seconds=60)
    before, speaker = set(threading.enumerate()), new_speaker()
    speaker.play(Effect.WIN)
    until(lambda: programs.calls)
    speaker.close()
    (call,) = programs.calls
    assert not is_running(call["pid"])
    assert not os.path.exists(os.path.dirname(call["arguments"][-1]))
    until(lambda: set(threading.enumerate()) <= before)


@pytest.mark.parametrize("ending", ["quit", "SIGTERM", "SIGKILL"])
def test_nothing_outlives_the_game(programs, ending):
    programs.install("paplay", seconds=60)
    with spawn("--plain", "--theme", "Birds", "--sound", "effects", env=environment()) as game:
        game.stdin.write(b"1\n")
        game.stdin.flush()
        until(lambda: programs.calls)
        if ending != "quit":
            game.send_signal(getattr(signal, ending))
        assert game.communicate()[1] == b""
    (call,) = programs.calls
    until(lambda: not is_running(call["pid"]))
    until(lambda: not os.path.exists(os.path.dirname(call["arguments"][-1])))


@pytest.mark.parametrize(
    ("word", "voice"),
    [
        (Word("cat", "en"), "gmw/en"),
        (Word("cat", "en-AU"), "gmw/en"),
        (Word("gato", "pt"), "roa/pt"),
        (Word("gato", "pt_BR"), "roa/pt-BR"),
        (Word("猫", "zh-CN"), "sit/cmn-Latn-pinyin"),
        (Word("ねこ・ラーメン", "ja"), "jpx/ja"),
        (Word("7 × 8", "ru"), "zle/ru"),
    ],
)
def test_a_word_gets_the_voice_of_its_language(programs, new_speaker, word, voice):
    programs.install("espeak-ng")
    new_speaker().play_out(word)
    assert [(call["arguments"][:2], call["input"]) for call in programs.calls] == [(["-v", voice], word.text)]


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        (Word("Katze", "de"), ProblemKind.VOICE),
        (Word("猫", "ja"), ProblemKind.LETTERS),
        (Word("neko", "ja"), ProblemKind.LETTERS),
        (Word("кот", "en"), ProblemKind.LETTERS),
        (Word("кот, cat", "ru"), ProblemKind.LETTERS),
    ],
)
def test_a_word_is_never_read_in_a_wrong_voice(programs, new_speaker, word, kind):
    programs.install("paplay")
    programs.install("espeak-ng")
    assert new_speaker().play_out(word) == [SoundProblem(kind, word.language)]
    assert programs.calls == []


def test_no_voices_at_all(programs, new_speaker):
    programs.install("paplay")
    assert new_speaker().play_out(Word("cat", "en")) == [SoundProblem(ProblemKind.VOICES)]


def test_a_word_stays_text(programs, new_speaker):
    programs.install("espeak-ng")
    new_speaker().play_out(*(Word(text, "es") for text in [*AWKWARD, "[[h@loU]]", "\x0150S\nb"]))
    assert [call["input"] for call in programs.calls] == [*AWKWARD, "((h@loU))", "50S b"]
    assert len({tuple(call["arguments"]) for call in programs.calls}) == 1


def test_a_words_notes_are_not_spoken_and_may_be_in_other_letters(programs, new_speaker):
    programs.install("paplay")
    programs.install("espeak-ng")
    assert new_speaker().play_out(Word("кот (noun)", "ru")) == []
    assert [call["input"] for call in programs.calls] == ["кот"]


def test_speech_dispatcher_is_hushed_without_silencing_a_screen_reader(programs, new_speaker):
    listing = "  NAME  LANGUAGE  VARIANT\n  Spanish (Spain)  es  none\n  Spanish (Spain)+Adam  es  Adam"
    programs.install("paplay")
    programs.install("spd-say", seconds=60, voices=listing)
    speaker = new_speaker()
    assert speaker.play_out(Word("cat", "en")) == [SoundProblem(ProblemKind.VOICE, "en")]
    speaker.play(Word("-C", "es"))
    until(lambda: programs.calls)
    speaker.stop()
    speaker.play_out()
    lowly = ["--priority", "notification", "--language", "es"]
    assert [call["arguments"] for call in programs.calls] == [
        [*lowly, "--wait", "--", "-C"],
        [*lowly, "--", " "],
    ]


def test_say_gets_a_serious_voice_of_the_language(programs, new_speaker, monkeypatch):
    listing = (
        "Bad News            en_US    # Hello\n"
        "Eddy (English (US)) en_US    # Hello\n"
        "Daniel              en_GB    # Hello\n"
        "Samantha            en_US    # Hello\n"
        "Eddy (German (Germany)) de_DE # Hallo"
    )
    programs.install("say", voices=listing)
    monkeypatch.setattr(sys, "platform", "darwin")
    new_speaker().play_out(Word("[[volm 0]]", "en"), Word("-Katze", "de"), Word("chat", "fr"))
    assert [(call["arguments"], call["input"]) for call in programs.calls] == [
        (["-v", "Samantha", "-f", "-"], "((volm 0))"),
        (["-v", "Eddy (German (Germany))", "-f", "-"], "-Katze"),
    ]


def test_say_gets_a_robot_only_if_the_language_has_no_other_voice(programs, new_speaker, monkeypatch):
    listing = (
        "Eddy (English (US)) en_US    # Hello\n"
        "Fred (English (US)) en_US    # Hello\n"
        "Samantha (English (US)) en_US # Hello\n"
        "Flo (French (France)) fr_FR  # Bonjour\n"
        "Amélie (French (Canada)) fr_CA # Bonjour"
    )
    programs.install("say", voices=listing)
    monkeypatch.setattr(sys, "platform", "darwin")
    new_speaker().play_out(Word("cat", "en"), Word("chat", "fr"))
    voices = [call["arguments"][1] for call in programs.calls]
    assert voices == ["Samantha (English (US))", "Amélie (French (Canada))"]


def test_cantonese_does_not_stand_in_for_mandarin():
    assert voices.closest_language("zh", {voices.language_tag("zh_HK")}) is None
