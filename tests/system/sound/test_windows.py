"""Windows's own players, and the game's side of its talk with PowerShell."""

import os
import sys
from pathlib import Path

import pytest

from memory_tk.system.sound.audio_players import AudioPlayer
from memory_tk.system.sound.cues import Effect, ProblemKind, Recording, SoundProblem, Word
from memory_tk.system.sound.formats import SoundFormat
from memory_tk.system.sound.speaker import as_wav
from tests.programs import posix_only, until

# As the real script does, but a word takes no time, except one that never ends by itself.
_POWERSHELL = """#!{python} -S
import base64, sys
print("en-US,es-ES", flush=True)
for line in sys.stdin:
    if line.strip():
        number, word = line.split()
        with open({log!r}, "ab") as log:
            log.write(number.encode() + b" " + base64.b64decode(word) + b"\\n")
        if base64.b64decode(word) == b"endless":
            sys.stdin.readline()
        print("spoken", flush=True)
"""


@posix_only
def test_one_powershell_speaks_every_word_and_can_be_cut_off(programs, new_speaker, tmp_path, monkeypatch):
    log, script = tmp_path / "spoken", programs.folder / "powershell"
    script.write_text(_POWERSHELL.format(python=sys.executable, log=str(log)))
    script.chmod(0o755)
    programs.install("paplay")
    monkeypatch.setattr("memory_tk.system.sound.voices.sys", type("Windows", (), {"platform": "win32"}))
    speaker = new_speaker()
    speaker.play(Word("endless", "en"))
    until(log.exists)
    speaker.stop()
    script.unlink()
    assert speaker.play_out(Word("niño'; $HOME", "es"), Word("chat", "fr")) == [
        SoundProblem(ProblemKind.VOICE, "fr")
    ]
    assert log.read_text(encoding="utf-8").splitlines() == ["0 endless", "1 niño'; $HOME"]


@pytest.mark.skipif(sys.platform != "win32", reason="winsound")
def test_winsound_is_given_a_file_and_stopped(new_speaker, tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr("winsound.PlaySound", lambda path, _: calls.append(path))
    (long := tmp_path / "long.wav").write_bytes(as_wav(Effect.WIN) + bytes(5_000_000))
    (broken := tmp_path / "broken.wav").write_bytes(b"RIFF\0\0\0\0WAVE")
    speaker = new_speaker()
    speaker.play(Recording(str(long)))
    until(lambda: calls)
    speaker.stop()
    assert speaker.play_out(Recording(str(broken))) == [SoundProblem(ProblemKind.RECORDING)]
    assert calls == [str(long), None]


@pytest.fixture
def deep_mp3(tmp_path):
    path = tmp_path / f"{'a' * (150 - len(str(tmp_path)))}.mp3"
    path.write_bytes(b"ID3 a word")
    return path


def test_a_player_with_a_limit_gets_a_long_path_as_a_copy(new_speaker, deep_mp3, monkeypatch):
    heard = []

    def play(_, path):
        heard.append((path, Path(path).read_bytes()))
        return len(path) <= 127

    monkeypatch.setattr(
        "memory_tk.system.sound.audio_players._installed",
        lambda: [AudioPlayer(play, {SoundFormat.MP3}, longest_path=127)],
    )
    speaker = new_speaker()
    assert speaker.play_out(Recording(str(deep_mp3))) == []
    speaker.close()
    ((copy, data),) = heard
    assert (data, os.path.exists(copy), deep_mp3.exists()) == (b"ID3 a word", False, True)


@pytest.mark.skipif(sys.platform != "win32", reason="MCI")
def test_mci_is_given_no_path_that_it_refuses(new_speaker, deep_mp3, monkeypatch):
    def mci(command):
        if command.startswith("open") and len(command.split('"')[1]) > 127:
            raise OSError(304, command)
        return "1"

    monkeypatch.setattr("memory_tk.system.sound.windows_players._mci", mci)
    assert new_speaker().play_out(Recording(str(deep_mp3))) == []
