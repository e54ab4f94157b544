import json
import sys
from pathlib import Path

import pytest

from memory_tk.library import sound_files, theme_index
from memory_tk.model import Side
from tests.programs import Programs
from tests.sound_files import SOUNDS
from tests.views.text.driving import run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux's programs")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    programs = Programs(tmp_path / "programs")
    monkeypatch.setenv("PATH", str(programs.folder))
    return programs


@pytest.fixture
def write(tmp_path):
    def write(name, data):
        (tmp_path / name).write_bytes(data)
        return str(tmp_path / name)

    return write


@pytest.mark.parametrize(
    ("data", "ending"),
    [
        *((data, ending) for ending, data in SOUNDS.items()),
        (SOUNDS[".m4a"].replace(b"ftypM4A ", b"ftyp3gp4"), ".m4a"),
        (SOUNDS[".m4a"].replace(b"ftypM4A ", b"ftypheic"), ""),
        (SOUNDS[".ogg"].replace(b"\1vorbis", b"\x80theora"), ""),
        (b"\xff\xf1\x50\x80", ""),  # bare AAC, whose frames start much as MP3's do
        (b"OggS", ""),
        (b"", ""),
    ],
)
def test_a_format_is_known_by_its_contents(write, data, ending):
    assert sound_files.ending_of(data) == ending
    assert bool(sound_files.problem(write("memo.ogg", data))) != bool(ending)


@pytest.mark.parametrize("name", ["memo.amr", "memo.3gp", "memo.aac", "memo.caf", "memo.MP4"])
def test_other_recordings_get_advice_about_sounds(write, name):
    path = write(name, SOUNDS[".m4a"])
    assert sound_files.is_sound(path)
    assert f"cannot play {name}. Convert it to WAV or MP3" in sound_files.problem(path)
    assert "Convert it to WAV or MP3" in run("themes", "add", path).err


def test_a_recording_given_as_a_list_is_told_where_it_belongs(write):
    assert "This is a recording" in run("themes", "add", write("memo.m4a", SOUNDS[".m4a"])).err


@linux_only
@pytest.mark.parametrize(
    ("ending", "useless", "package", "player"),
    [(".m4a", "paplay", "ffmpeg", "ffplay"), (".opus", "aplay", "pulseaudio-utils", "paplay")],
)
def test_the_package_that_is_advised_is_the_remedy(programs, write, ending, useless, package, player):
    path = write(f"memo{ending}", SOUNDS[ending])
    programs.install(useless)
    assert (
        sound_files.missing_player(path)
        == f"This computer cannot play memo{ending}. To hear it, install {package}."
    )
    programs.install(player)
    assert sound_files.missing_player(path) == ""


@linux_only
def test_a_mac_plays_m4a_and_is_told_to_convert_opus(programs, write, monkeypatch):
    programs.install("afplay")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert sound_files.missing_player(write("memo.m4a", SOUNDS[".m4a"])) == ""
    assert "convert it to WAV or MP3" in sound_files.missing_player(write("memo.opus", SOUNDS[".opus"]))


def test_recordings_survive_saving_exporting_and_importing_with_no_player(programs, write, tmp_path):
    for number, data in enumerate(SOUNDS.values()):
        write(f"voice{number}.ogg", data)
    rows = "".join(f"name {number} [voice{number}.ogg] = word {number}\n" for number in range(len(SOUNDS)))
    run("themes", "add", write("family.txt", rows.encode()))
    run("themes", "export", "Family", "--output", tmp_path / "shared.zip")
    run("themes", "add", tmp_path / "shared.zip")
    paths = [Path(pair.first.sound) for pair in theme_index.load("Shared").pairs]
    assert {path.suffix: path.read_bytes() for path in paths} == SOUNDS


@linux_only
def test_adding_and_showing_note_what_cannot_be_played_here(programs, write):
    programs.install("paplay")
    for number in range(7):
        write(f"memo{number}.m4a", SOUNDS[".m4a"] + bytes(number))
    rows = "".join(f"Ann {number} [memo{number}.m4a] = word {number}\n" for number in range(7))
    added = run("themes", "add", write("family.txt", rows.encode())).lines
    assert "Note: This computer cannot play memo0.m4a. To hear it, install ffmpeg." in added
    assert added[-1] == "Note: 2 more sounds cannot be played here."
    assert "Ann 0" in json.loads(run("themes", "show", "Family", "--json").out)["notes"][0]
    programs.install("ffplay")
    assert "Note" not in run("themes", "show", "Family").out


@pytest.mark.parametrize(
    ("first", "second", "noted"),
    [("file.ogg", "clip.mp4", False), ("file.ogg", "here.m4a", True), ("file.ogg", "Ann [gone.m4a]", True)],
)
def test_a_word_like_a_recordings_name_is_missed_only_in_a_list_that_names_files(write, first, second, noted):
    write("here.m4a", SOUNDS[".m4a"])
    theme = theme_index.read_path(write("list.txt", f"{first}\tone\n{second}\ttwo\n".encode()), "List")
    assert theme.pairs[0].first == Side(first)
    assert any("list's folder" in note.text for note in theme.notes) == noted
