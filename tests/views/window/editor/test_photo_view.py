from pathlib import Path

import pytest

from memory_tk.library import sound_files, theme_index
from memory_tk.system.pictures import decode
from memory_tk.system.pictures.bitmap import unhindered
from memory_tk.system.sound.cues import Effect, ProblemKind, SoundProblem
from memory_tk.system.sound.speaker import as_wav
from tests.fake_speaker import FakeSpeaker
from tests.picture_files import colour_at, png_of

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def photos(tmp_path):
    """Red on the left, and blue on the right."""
    paths = [tmp_path / f"IMG_205{number}.png" for number in range(3)]
    for number, path in enumerate(paths):
        height = 100 + number
        path.write_bytes(png_of(200, height, (b"\0" + bytes(RED) * 100 + bytes(BLUE) * 100) * height))
    return paths


@pytest.fixture
def editor(game, photos, monkeypatch):
    assert game.named("photos").instate(["disabled"])
    monkeypatch.setattr("tkinter.filedialog.askopenfilenames", lambda **_: tuple(map(str, photos)))
    pick(game, "add", "Photos…")
    return game.dialog


@pytest.fixture
def voice(tmp_path, monkeypatch):
    (path := tmp_path / "hello.wav").write_bytes(as_wav(Effect.FLIP))
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: str(path))
    monkeypatch.setattr(sound_files, "missing_player", lambda _: "")
    return str(path)


def pick(game, menu, label):
    menu = game.named(f"{menu}_choices")
    menu.fill()
    menu.invoke(label)
    game.until(lambda: game.dialog.title() != "Reading…")


def frame(game):
    game.until(lambda: game.named("photo").find_withtag("frame"))
    return game.named("photo").coords("frame")


def open_view(game):
    game.press("Edit photos…")
    frame(game)


def close_view(game, editor):
    game.keys("Escape")
    game.until(lambda: game.dialog is editor)


def drag(game, start, end):
    """In shares of the present frame."""
    left, top, right, bottom = frame(game)
    for event, (x, y) in (("<Button-1>", start), ("<B1-Motion>", end), ("<ButtonRelease-1>", end)):
        game.named("photo").event_generate(event, x=left + x * (right - left), y=top + y * (bottom - top))
    game.root.update()


def side(editor, row=0):
    return editor.context.document.side_at(row, 0)


def pixels(editor, row=0):
    return decode(side(editor, row).picture, 1024, unhindered)


def test_names_become_captions_however_a_photo_is_left(game, editor):
    open_view(game)
    for name, key in (("Anna", "Return"), ("Ben", "Next"), ("Cleo", "Prior")):
        assert game.named("caption").get() == ""
        game.type_into("caption", name)
        game.keys(key)
    assert (game.text("count"), game.named("caption").get()) == ("2 of 3", "Ben")
    game.type_into("caption", "Bea")
    close_view(game, editor)
    pairs = editor.context.document.theme("Any").pairs
    assert [pair.name for pair in pairs if pair.second.captioned] == ["Anna", "Bea", "Cleo"]


def test_a_dragged_frame_is_cut_out_and_can_be_undone(game, editor, photos):
    before = photos[0].read_bytes()
    open_view(game)
    drag(game, (0.6, 0.25), (0.9, 0.75))
    close_view(game, editor)
    cut = pixels(editor)
    assert (cut.width, cut.height) == pytest.approx((60, 50), abs=1)
    assert (colour_at(cut, 0, 0), photos[0].read_bytes()) == (BLUE, before)
    game.press("Undo")
    assert side(editor).picture == str(photos[0])


def test_the_keys_alone_crop_and_turn(game, editor):
    open_view(game)
    game.keys("Tab", "space")
    game.named("photo").focus_set()
    game.keys(*["minus"] * 10, *["Up"] * 20, *["Shift-Down"] * 5, "Next")
    close_view(game, editor)
    cut = pixels(editor)
    assert (cut.width, cut.height) == (60, 140)
    assert (colour_at(cut, 0, 99), colour_at(cut, 0, 100)) == (RED, BLUE)


def test_a_crop_can_be_widened_again_while_the_original_is_at_hand(game, editor, photos):
    open_view(game)
    drag(game, (0.6, 0.25), (0.9, 0.75))
    close_view(game, editor)
    open_view(game)
    drag(game, (0, 0.5), (-1, 0.5))
    close_view(game, editor)
    assert colour_at(pixels(editor), 0, 0) == RED
    open_view(game)
    game.press("Whole photo")
    close_view(game, editor)
    assert side(editor).picture == str(photos[0])


def test_without_its_original_a_copy_is_cut_itself_and_is_saved(game, editor, photos):
    open_view(game)
    drag(game, (0.6, 0.25), (0.9, 0.75))
    close_view(game, editor)
    cut = pixels(editor)
    photos[0].unlink()
    open_view(game)
    game.press("Turn right")
    close_view(game, editor)
    game.press("Save")
    game.until(lambda: theme_index.find("My list"))
    saved = theme_index.load_name_or_path("My list").pairs[0].first.picture
    assert decode(saved, 1024, unhindered)[:2] == (cut.height, cut.width)


def test_a_photo_that_cannot_be_cut_is_explained_before_the_view_closes(game, editor, photos):
    open_view(game)
    game.press("Turn right")
    frame(game)
    photos[0].unlink()
    game.keys("Escape")
    game.until(lambda: "is missing" in game.text("message"))
    close_view(game, editor)


def test_looking_and_a_click_that_slips_change_nothing(game, editor):
    before = editor.context.document.state
    open_view(game)
    drag(game, (0.5, 0.5), (0.503, 0.503))
    game.keys("Next", "Next", "Next")
    close_view(game, editor)
    assert editor.context.document.state is before


def test_it_opens_from_a_thumbnail_and_from_the_cell_menu(game, editor):
    table = game.named("table")
    place = {"x": table.painter.edges[1] + 20, "y": table.painter.top_of(1) + 20}
    for event in ("<Button-1>", "<ButtonRelease-1>") * 2:
        table.canvas.event_generate(event, **place)
    assert game.text("count") == "2 of 3"
    frame(game)
    game.keys("Next")
    close_view(game, editor)
    pick(game, "cell", "Name, turn or crop this photo…")
    assert game.text("count") == "3 of 3"


def test_a_voice_is_heard_with_the_games_sound_off(game, editor, voice, monkeypatch):
    speaker = FakeSpeaker()
    monkeypatch.setattr("memory_tk.system.sound.speaker.Speaker", lambda: speaker)
    open_view(game)
    assert game.named("listen").instate(["disabled"])
    game.type_into("caption", "Anna")
    game.press("Voice…")
    game.press("Listen")
    assert speaker.playing == [(voice,)]
    speaker.play = lambda _: speaker.problems.append(SoundProblem(ProblemKind.RECORDING))
    game.press("Listen")
    assert game.text("message").startswith("No sound could be played.")
    close_view(game, editor)
    assert speaker.closed
    assert (side(editor).text, side(editor).sound, side(editor).captioned) == ("Anna", voice, True)


def test_a_sound_with_no_player_is_kept_and_the_remedy_is_given(game, editor, voice, monkeypatch):
    monkeypatch.setattr(sound_files, "missing_player", lambda _: "Install a player.")
    monkeypatch.setattr("tkinter.filedialog.askopenfilenames", lambda **_: (voice,))
    pick(game, "add", "Sounds…")
    assert "Install a player." in game.text("summary")
    game.named("table").go_to(0, 0)
    pick(game, "cell", "Put a sound here…")
    assert "Install a player." in game.text("summary")
    open_view(game)
    game.keys("Next")
    game.press("Voice…")
    assert game.text("message") == "Install a player."
    assert [Path(side(editor, row).sound).name for row in (0, 1, 3)] == ["hello.wav"] * 3
