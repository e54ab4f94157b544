import os
import threading
import time

import pytest

from tests.picture_files import GIF, JPEG, png, png_of

images_module = pytest.importorskip("memory_tk.views.window.widgets.images")
picture_loader = pytest.importorskip("memory_tk.views.window.widgets.picture_loader")


class Studio:
    """A window's Images, with a loader that can be held up and that notes what it reads."""

    def __init__(self, root, folder, monkeypatch):
        import tkinter

        self.root, self.folder, self.frame = root, folder, tkinter.Frame(root)
        self.images = images_module.ScaledImages(self.frame)
        self.read, self.told, self.free = [], [], threading.Event()
        self.free.set()
        self._threads, real = threading.active_count(), picture_loader.decode

        def decode(path, *arguments):
            assert threading.current_thread() is not threading.main_thread()
            self.free.wait()
            self.read.append(os.path.basename(path))
            return real(path, *arguments)

        monkeypatch.setattr(picture_loader, "decode", decode)

    def file(self, name, data):
        (self.folder / name).write_bytes(data)
        return str(self.folder / name)

    def ask(self, picture, width, height, background="", owner="card"):
        return self.images.get(owner, picture, width, height, lambda: self.told.append(picture), background)

    def settle(self):
        self.free.set()
        deadline = time.monotonic() + 30
        while self.images.busy or threading.active_count() > self._threads:
            assert time.monotonic() < deadline
            self.root.after(2, self.root.quit)
            self.root.mainloop()

    def final(self, *request):
        self.ask(*request)
        self.settle()
        return self.ask(*request)


@pytest.fixture
def studio(new_root, tmp_path, monkeypatch):
    studio = Studio(new_root(), tmp_path, monkeypatch)
    yield studio
    studio.settle()


def size(image):
    return image.width(), image.height()


@pytest.mark.parametrize(
    ("box", "filled"), [((24, 100), (24, 16)), ((900, 300), (450, 300)), ((0, -5), (1, 1))]
)
def test_a_picture_fills_its_box_even_with_no_decoder(studio, no_decoder, box, filled):
    assert size(studio.final(studio.file("a.gif", GIF), *box)) == filled


def test_a_bundled_picture_fills_a_large_card_with_alpha_or_on_a_colour(studio):
    clear, blended = (studio.final("animals/cat.png", 800, 700, colour) for colour in ("", "#102030"))
    assert size(clear) == size(blended) == (700, 700)
    assert (clear.transparency_get(0, 699), blended.transparency_get(0, 699)) == (True, False)
    assert blended.get(0, 699) == (0x10, 0x20, 0x30)
    assert blended.get(350, 350) == clear.get(350, 350)


@pytest.mark.parametrize("background", ["", "#000000", "#ffffff"])
@pytest.mark.parametrize("ink", [0, 255])
def test_a_drawing_on_a_clear_ground_stands_out_on_any_card(studio, ink, background):
    rows = (b"\0" + bytes([ink, ink, ink, 255]) * 2 + bytes(4) * 8) * 10
    image = studio.final(studio.file("a.png", png_of(10, 10, rows, kind=6)), 10, 10, background)
    assert not image.transparency_get(9, 0)
    assert abs(image.get(0, 0)[1] - image.get(9, 0)[1]) > 200


def test_a_drawing_with_light_and_dark_parts_keeps_its_clear_ground(studio):
    rows = (b"\0" + b"\0\0\0\xff" + b"\xff" * 4 * 6 + bytes(4) * 3) * 10
    assert studio.final(studio.file("a.png", png_of(10, 10, rows, kind=6)), 10, 10).transparency_get(9, 0)


def test_a_slow_picture_is_blank_until_it_is_ready_and_then_no_timer_runs(studio):
    picture = studio.file("a.png", png(40, 20, (9, 8, 7)))
    studio.free.clear()
    assert studio.ask(picture, 100, 100).transparency_get(0, 0)
    studio.root.update()
    assert studio.told == []
    studio.settle()
    assert studio.told == [picture]
    assert studio.ask(picture, 100, 100).get(99, 49) == (9, 8, 7)
    assert not studio.root.tk.call("after", "info")


def test_a_resize_shows_the_last_size_meanwhile_and_does_not_read_the_file_again(studio):
    picture = studio.file("a.png", png(40, 20, (9, 8, 7)))
    studio.final(picture, 100, 100)
    meanwhile = studio.ask(picture, 60, 60)
    assert (size(meanwhile), meanwhile.get(0, 0)) == ((100, 50), (9, 8, 7))
    assert (size(studio.final(picture, 60, 60)), studio.read) == ((60, 30), ["a.png"])


def test_what_is_asked_for_comes_before_what_is_prepared_and_replaces_the_owners_last(studio):
    slow, dropped, ahead, forgotten, urgent = (studio.file(name, png()) for name in "sdafu")
    studio.free.clear()
    studio.ask(slow, 9, 9, owner="another card")
    studio.images.prepare([forgotten], 9, 9)
    studio.images.prepare([ahead], 9, 9)
    studio.ask(dropped, 9, 9)
    studio.ask(urgent, 9, 9)
    studio.settle()
    assert (studio.read, studio.told) == (["s", "u", "a"], [slow, urgent])
    assert (size(studio.ask(ahead, 9, 9)), studio.images.busy) == ((9, 9), False)


def test_a_missing_or_cut_off_picture_cannot_be_shown(studio):
    for picture in ("animals/dodo.png", str(studio.folder / "gone.png"), studio.file("cut.jpg", JPEG[:-30])):
        assert studio.final(picture, 50, 50) is None


def test_old_pictures_are_let_go(studio, monkeypatch):
    monkeypatch.setattr(images_module, "_MOST_PIXELS", 3 * 50 * 50)
    studio.images = images_module.ScaledImages(studio.frame)
    before = len(studio.root.image_names())
    studio.images.prepare([studio.file(str(number), png()) for number in range(9)], 50, 50)
    studio.settle()
    assert (len(studio.read), len(studio.root.image_names())) == (9, before + 3 + 1)  # and the blank


def test_a_small_screen_keeps_no_more_pictures_than_fill_it_twice(studio, monkeypatch):
    for length in ("width", "height"):
        monkeypatch.setattr(studio.frame, f"winfo_screen{length}", lambda: 100)
    studio.images = images_module.ScaledImages(studio.frame)
    before = len(studio.root.image_names())
    studio.images.prepare([studio.file(str(number), png()) for number in range(20)], 50, 50)
    studio.settle()
    assert len(studio.root.image_names()) == before + 8 + 1  # and the blank


def test_work_ends_with_its_widget(studio):
    studio.free.clear()
    studio.ask(studio.file("a.png", png()), 9, 9)
    studio.frame.destroy()
    assert not studio.root.tk.call("after", "info")
    studio.settle()
    assert studio.told == []


def test_a_fault_of_ours_is_raised_once_and_the_rest_goes_on(studio, monkeypatch):
    faults, good = [], studio.file("good.png", png())
    studio.root.report_callback_exception = lambda kind, *_: faults.append(kind)
    monkeypatch.setattr(picture_loader.png, "write", None)
    studio.images.prepare(["animals/cat.png", good], 9, 9)
    studio.settle()
    assert (faults, studio.ask("animals/cat.png", 9, 9)) == ([TypeError], None)
    assert size(studio.ask(good, 9, 9)) == (9, 9)
