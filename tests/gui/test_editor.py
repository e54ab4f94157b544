import shutil

import pytest

from memory_tk.library import catalog, own_themes
from tests.games import texts_of, theme_of
from tests.support import ROOT

PAIRS = (("perro", "dog"), ("gato", "cat"), ("casa", "house"))
TYPED = "perro = dog\ngato = cat\nsolo\ncasa = house\n"


@pytest.fixture
def game(open_window):
    game = open_window()
    game.keys("Control-o")
    return game


def settle(game, summary):
    game.until(lambda: game.text("summary").startswith(summary))


def paste(game, text, summary="3 pairs"):
    game.named("list").insert("end", text)
    settle(game, summary)


def press(game, text):
    """Press a button that reads the list before it acts."""
    game.press(text)
    game.until(lambda: not game.dialog or game.text("summary") != "Reading…")


def open_file(game, monkeypatch, path, summary):
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: str(path))
    game.press("Open a file…")
    settle(game, summary)


def own_names():
    return [entry.name for entry in catalog.entries() if entry.own]


def test_from_a_paste_to_a_game_of_the_whole_list(game):
    paste(game, TYPED)
    assert "Line 3" in game.text("notes")
    assert "--" not in game.text("notes")
    game.type_into("name", "Week 3")
    press(game, "Save and play")
    assert (game.dialog, game.texts) == (None, ["Week 3"] * 6)
    assert texts_of(catalog.load("week 3")) == PAIRS
    game.keys("Control-n")
    assert len(game.cards) == 6
    game.choose("theme", "Capitals")
    assert game.texts == ["Capitals"] * 10


def test_a_second_list_under_a_new_name_keeps_the_first(game):
    paste(game, TYPED)
    press(game, "Save")
    paste(game, "sol = sun", "4 pairs")
    game.type_into("name", "Week 2")
    press(game, "Save")
    game.keys("Return")
    assert [len(texts_of(catalog.load(name))) for name in own_names()] == [3, 4]


def test_a_file_is_read_with_overruled_guesses_and_never_changed(game, monkeypatch, tmp_path):
    path, content = tmp_path / "ru.csv", "кот;x1;cat\nдом;x2;house\n".encode("cp1251")
    path.write_bytes(content)
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: str(path))
    game.press("Open a file…")
    game.select("encoding", game.named("encoding")["values"].index("Cyrillic"))
    settle(game, "2 pairs")
    game.select("first", 3)
    game.select("second", 2)
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(path))
    press(game, "Save")
    assert "is saved" in game.text("notes")
    press(game, "Export…")
    game.press("OK")
    assert texts_of(catalog.load("Ru")) == (("cat", "кот"), ("house", "дом"))
    assert path.read_bytes() == content


def test_a_file_that_is_no_list_gets_its_remedy(game, monkeypatch, tmp_path):
    (tmp_path / "list.rtf").write_text(r"{\rtf1 apple}")
    open_file(game, monkeypatch, tmp_path / "list.rtf", "No pairs")
    press(game, "Save")
    assert "plain text" in game.text("notes")
    assert own_names() == []


def test_a_long_file_arrives_whole_in_the_text_box(game, monkeypatch, tmp_path):
    (tmp_path / "long.tsv").write_text("".join(f"a{n}\tb{n}\n" for n in range(5000)))
    open_file(game, monkeypatch, tmp_path / "long.tsv", "5,000")
    game.until(lambda: game.named("list")["state"] == "normal")
    paste(game, "one = more", "5,001")
    press(game, "Save")
    assert texts_of(catalog.load("Long"))[-2:] == (("a4999", "b4999"), ("one", "more"))


@pytest.mark.parametrize("leave", [lambda game: game.keys("Escape"), lambda game: game.window.close()])
def test_typed_work_is_never_dropped_unasked(game, leave):
    paste(game, TYPED)
    leave(game)
    game.root.update()
    game.press("Keep editing")
    assert game.named("list").get("1.0", "end-1c") == TYPED
    game.keys("Escape")
    press(game, "Save")
    assert (game.dialog, texts_of(catalog.load("My list"))) == (None, PAIRS)


def test_closing_the_window_over_a_question_leaves_one_question_and_no_lasting_pause(game):
    paste(game, TYPED)
    game.keys("Escape")
    game.window.close()
    game.root.update()
    game.press("Discard")
    assert (game.dialog, game.controller.turns.paused) == (None, False)


def test_the_window_stays_while_a_file_is_being_chosen(game, monkeypatch):
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: game.window.close())
    game.press("Open a file…")
    assert game.dialog.title() == "Theme editor"


def test_a_theme_is_replaced_only_after_asking_and_a_bundled_one_never(game):
    old = own_themes.save(theme_of("Pets", (("a", "a"), ("b", "b"))))
    paste(game, TYPED)
    for name in ("birds", "../up"):
        game.type_into("name", name)
        press(game, "Save")
        assert (own_names(), str(game.named("notes")["style"])) == (["Pets"], "Problem.TLabel")
    game.type_into("name", "pets")
    press(game, "Save")
    game.press("Cancel")
    assert texts_of(catalog.load("Pets")) == texts_of(old)
    press(game, "Save")
    game.press("Replace")
    assert texts_of(catalog.load("Pets")) == PAIRS


def test_rename_export_and_delete(open_window, monkeypatch, tmp_path):
    own_themes.save(theme_of("Pets", PAIRS))
    game = open_window("Pets", size="all")
    game.finish()
    game.keys("Control-e")
    settle(game, "3 pairs")
    game.type_into("name", "Mascotas")
    press(game, "Save")
    game.press("Rename")
    assert (own_names(), game.text("theme"), game.root.title()) == (
        ["Mascotas"],
        "Mascotas",
        "Memory: Mascotas",
    )
    assert [kept.setup.theme for kept in game.controller._store.latest_games(9, None, ())] == ["Mascotas"]

    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(tmp_path / "out.txt"))
    press(game, "Export…")
    assert texts_of(catalog.load_name_or_path(str(tmp_path / "out.txt"))) == PAIRS

    game.press("Delete…")
    game.press("Cancel")
    assert own_names() == ["Mascotas"]
    game.press("Delete…")
    game.press("Delete")
    assert (own_names(), game.text("theme")) == ([], "Birds")


def test_a_picture_folder_becomes_a_theme_and_its_jpegs_are_listed(game, monkeypatch, tmp_path):
    folder = tmp_path / "family"
    folder.mkdir()
    for name in ("cat", "dog"):
        shutil.copy(ROOT / f"themes/animals/64/{name}.png", folder)
    (folder / "gran.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    monkeypatch.setattr("tkinter.filedialog.askdirectory", lambda **_: str(folder))
    game.press("Open a picture folder…")
    settle(game, "2 pairs")
    assert "gran.jpg" in game.text("notes")
    press(game, "Save and play")
    shutil.rmtree(folder)
    game.click(0)
    game.until(lambda: not game.window.board.images.busy)
    assert game.cards[0].image.width() > 64


def test_a_broken_theme_is_reported_and_the_game_goes_on(open_window, home):
    (home / "themes").mkdir(parents=True)
    (home / "themes" / "Broken.txt").write_bytes(b"")
    game = open_window()
    game.click(0)
    game.choose("theme", "Broken")
    game.until(lambda: game.dialog)
    assert "Broken.txt" in game.words(game.dialog)
    game.press("OK")
    assert (game.showing, game.text("theme")) == ([0], "Birds")
