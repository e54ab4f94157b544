import os
import shutil
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.base.errors import InputError
from memory_tk.library import catalog, own_themes
from tests.games import pictures_of, texts_of, theme_of
from tests.support import ROOT, seeded

PETS = theme_of("Pets", (("perro", "dog"), ("gato", "cat")))
OTHER_PETS = theme_of("Pets", (("chien", "dog"), ("chat", "cat")))
SAVED_BY_VERSION_1 = {
    "theme-pairs-1.txt": (
        ("word", "meaning"),
        ("été", "summer"),
        ("#1", "first, best"),
        ('"hi" there', "<b>&amp;</b>"),
        ("1. one", "猫"),
        ("7", "3 + 4"),
    ),
    "theme-words-1.txt": tuple(
        (word, word) for word in ("word", "salt, pepper", "hot - cold", "#hash", "- dash")
    ),
}


@pytest.fixture
def pictures(tmp_path):
    folder = tmp_path / "Pets"
    folder.mkdir()
    for name in ("cat.png", "dog.png"):
        shutil.copy(ROOT / "themes" / "animals" / "32" / name, folder)
    return catalog.load_name_or_path(str(folder))


def failing(error):
    def fails(*_):
        raise error

    return fails


@pytest.mark.parametrize(("file", "pairs"), SAVED_BY_VERSION_1.items(), ids=SAVED_BY_VERSION_1)
def test_the_saved_format_stays_readable_and_unchanged(file, pairs, home):
    fixture = ROOT / "tests" / "fixtures" / file
    assert catalog.read_path(str(fixture), "Old") == theme_of("Old", pairs)
    own_themes.save(theme_of("New", pairs))
    assert (home / "themes" / "New.txt").read_bytes() == fixture.read_bytes()


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "..",
        "../out",
        "..\\out",
        "/outside",
        "C:out",
        ".hidden",
        "end.",
        "NUL",
        "com1.x",
        "Thumbs.db",
        "BIRDS",
        "x" * 41,
    ],
)
def test_a_name_that_some_system_would_misplace_is_refused(name, home):
    with pytest.raises(own_themes.BadNameError):
        own_themes.save(PETS._replace(name=name))
    assert not home.exists()


@seeded
@given(st.text(max_size=12) | st.text("./\\_~$ aé", max_size=6))
def test_any_name_is_refused_or_found_again_inside_the_folder(name):
    try:
        saved = own_themes.save(PETS._replace(name=name))
    except InputError:
        return
    assert os.path.dirname(catalog.find(saved.name).path) == catalog.own_folder()
    assert catalog.load(saved.name) == saved
    own_themes.remove(saved.name)


def test_a_theme_is_replaced_only_when_asked():
    own_themes.save(PETS)
    with pytest.raises(own_themes.BadNameError, match="already have"):
        own_themes.save(OTHER_PETS._replace(name="PETS"))
    assert catalog.load("Pets") == PETS
    own_themes.save(OTHER_PETS._replace(name="PETS"), replace=True)
    assert len(os.listdir(catalog.own_folder())) == 1
    assert texts_of(catalog.load("Pets")) == texts_of(OTHER_PETS)


@pytest.mark.parametrize(
    ("error", "raised"),
    [(OSError(28, "No space left"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
@pytest.mark.parametrize("with_pictures", [False, True])
def test_a_save_that_fails_leaves_the_old_theme_and_nothing_else(
    error, raised, with_pictures, pictures, monkeypatch
):
    own_themes.save(PETS)
    monkeypatch.setattr(os, "replace", failing(error))
    with pytest.raises(raised):
        own_themes.save(pictures if with_pictures else OTHER_PETS, replace=True)
    assert os.listdir(catalog.own_folder()) == ["Pets.txt"]
    assert catalog.load("Pets") == PETS


def test_pictures_are_copied_and_can_be_saved_over_themselves(pictures, tmp_path):
    saved = own_themes.save(pictures)
    shutil.rmtree(tmp_path / "Pets")
    assert list(pictures_of(own_themes.save(saved, replace=True))) == ["cat", "dog"]
    own_themes.remove("pets")
    assert os.listdir(catalog.own_folder()) == []


@pytest.mark.parametrize(("name", "cause"), [("birds", "comes with the game"), ("..", "no theme called")])
def test_only_own_themes_can_be_removed(name, cause):
    with pytest.raises(InputError, match=cause):
        own_themes.remove(name)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_removing_a_linked_folder_spares_the_originals(pictures, home, tmp_path):
    (home / "themes").mkdir(parents=True)
    (home / "themes" / "Pets").symlink_to(tmp_path / "Pets")
    own_themes.remove("Pets")
    assert all(map(os.path.exists, pictures_of(pictures).values()))


def test_a_file_is_never_left_half_written(tmp_path, monkeypatch):
    path = tmp_path / "cards.html"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", failing(OSError(28, "No space left")))
    with pytest.raises(InputError, match="No space left"):
        own_themes.write_file(str(path), b"new")
    assert (os.listdir(tmp_path), path.read_bytes()) == (["cards.html"], b"old")
