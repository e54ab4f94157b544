"""Photos of 12 megapixels: importing them against Pillow, stalls in play and in the editor, and memory."""

import math
import os
import struct
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path

from desktop import Desktop, wait_for
from environment import PILLOW, ROOT, python_with
from player import play_out

from memory_tk.library import picture_files
from memory_tk.library.media_store import LONGEST_SIDE
from memory_tk.library.theme_folders import MEDIA

from .playing import resident_megabytes
from .stage import GAME, Stage
from .table import Row, compared, interleaved

_IMPORTED, _PLAYED, _EDITED = 24, 72, 6
_MOST_MEGABYTES, _LONGEST_STALL = 300, 100
_GAMES, _MOST_AFTER_GAMES, _MOST_GROWTH = 300, 150, 5
_BOARDS = ("2 × 3", "2 × 5", "3 × 4", "4 × 4", "6 × 6")
_WINDOW_SIZES = ("1270x790", "800x560", "1100x700")
_EDITOR = ".!themeeditor"
_PULSE = """
proc pulse {before} {
    set now [clock milliseconds]
    set ::longest [expr {max($::longest, $now - $before)}]
    after 1 pulse $now
}
set longest 0
pulse [clock milliseconds]
"""


def photos(stage: Stage) -> Iterator[Row]:
    pillow = python_with("photos", [PILLOW]), Path(__file__).with_name("pillow_photos.py")
    album, few = stage.scratch / "album", stage.scratch / "few"
    subprocess.run([*pillow, "take", album, str(_PLAYED)], check=True)
    few.mkdir()
    for file in sorted(album.iterdir())[:_IMPORTED]:
        os.link(file, few / file.name)

    peaks: list[float] = []
    copying = (*pillow, "copy", few, stage.scratch / "copies", str(LONGEST_SIDE))
    trials = {"game": partial(_import, few, peaks), "pillow": partial(_run, copying, {}, [])}
    times = interleaved(trials, -(-stage.runs // 5))
    measure = f"Importing {_IMPORTED} photos"
    yield compared(f"{measure}, time", times["game"], "Pillow", times["pillow"], "ms", 2)
    yield _within(f"{measure}, peak memory", max(peaks), _MOST_MEGABYTES, "MB")
    for event, stall in _stalls(stage, album):
        yield _within(f"Longest stall with {_PLAYED} photos, {event}", stall, _LONGEST_STALL, "ms")
    for event, stall in _editing_stalls(stage, album):
        yield _within(f"Longest stall with {_PLAYED} photos, {event}", stall, _LONGEST_STALL, "ms")
    megabytes = _memory_after_each_game(stage, few)
    yield _within(f"Resident memory, most in {_GAMES} picture games", max(megabytes), _MOST_AFTER_GAMES, "MB")
    growth = max(megabytes) - max(megabytes[: _GAMES * 2 // 3])
    yield _within(f"Resident memory, rise in the last {_GAMES // 3} of them", growth, _MOST_GROWTH, "MB")


def _within(measure: str, figure: float, limit: int, unit: str) -> Row:
    return Row(measure, f"{figure:.0f} {unit}", "", "", f"{limit} {unit}", figure <= limit)


def _run(command: Sequence[str | Path], environment: dict[str, str], peaks: list[float]) -> float:
    """Gives its milliseconds, and adds its megabytes to `peaks`."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(command, env=os.environ | environment, cwd=ROOT, stdout=quiet) as program:
        if sys.platform == "linux":
            _, program.returncode, usage = os.wait4(program.pid, 0)
            peaks.append(usage.ru_maxrss * 1024 / 1e6)
    if program.returncode:
        raise RuntimeError(f"{command} failed.")
    return 1000 * (time.perf_counter() - start)


def _import(folder: Path, peaks: list[float]) -> float:
    with tempfile.TemporaryDirectory() as home:
        milliseconds = _run((*GAME, "themes", "add", folder), {"MEMORY_TK_HOME": home}, peaks)
        sides = [max(struct.unpack_from(">II", copy.read_bytes(), 16)) for copy in Path(home).rglob("*.png")]
    if sides != [LONGEST_SIDE] * _IMPORTED:
        raise RuntimeError("The photos were not all reduced.")
    return milliseconds


def _stalls(stage: Stage, album: Path) -> Iterator[tuple[str, float]]:
    """The originals are played straight from their folder, until all but one pair lie face up."""
    desktop, places = stage.desktop, defaultdict(list)
    for number, face in enumerate(picture_files.read_folder(str(album), "").deal(_PLAYED, 1), 1):
        places[face.pair].append(f".board.card{number}")
    matched = [card for cards in list(places.values())[:-1] for card in cards]

    def all_shown() -> bool:
        widths = (f"[lmap image [{card} cget -image] {{image width $image}}]" for card in matched)
        return sum(int(width) > 1 for width in desktop.ask(f"concat {' '.join(widths)}").split()) == len(
            matched
        )

    def longest_until_shown() -> float:
        wait_for(all_shown, "the photos")
        stage.last_change()
        return _longest_stall(desktop)

    with _game(stage, "--theme", album, "--size", "12x12", "--deal", "1"):
        stage.last_change()
        desktop.ask(_PULSE)
        for card in matched:
            desktop.click(card)
            time.sleep(0.05)
        yield "flips", longest_until_shown()
        for size in _WINDOW_SIZES:
            desktop.ask(f"wm geometry . {size}")
            stage.last_change()
        yield "resizes", longest_until_shown()
    with _game(stage):
        appeared = time.perf_counter()
        desktop.ask(_PULSE)
        yield "resuming", max(1000 * (time.perf_counter() - appeared), longest_until_shown())


def _editing_stalls(stage: Stage, album: Path) -> Iterator[tuple[str, float]]:
    """Each figure runs from opening the large view until it has closed, which is when the last copy is written."""
    desktop, media = stage.desktop, Path(_home(stage)["MEMORY_TK_HOME"], "themes", MEDIA)

    def part(name: str) -> str:
        return f"{desktop.ask('grab current')}.!frame.{name}"

    def shown() -> None:
        wait_for(lambda: desktop.ask(f"{part('photo')} find withtag frame"), "the photo")
        stage.last_change()

    def crop() -> None:
        """So small a frame that the photo is decoded at its full size."""
        canvas = desktop.box(part("photo"))
        for step in range(20):
            desktop.point_at(canvas._replace(x=canvas.x + 5 * step, y=canvas.y + 5 * step))
            if not step:
                desktop.mouse_button(down=True)
            time.sleep(0.02)
        desktop.mouse_button(down=False)

    def turn() -> None:
        desktop.click(part("tools.turn"))

    with _game(stage, "--new"):
        stage.last_change()
        desktop.focus()
        desktop.press("Control_L", "o")
        wait_for(lambda: desktop.ask("grab current") == _EDITOR, "the editor")
        desktop.ask(f"proc tk_chooseDirectory args {{return {{{album}}}}}")
        _choose(desktop, f"{_EDITOR}.add_choices", "A folder of photos")
        stage.last_change(lambda: desktop.ask("grab current") == _EDITOR)
        desktop.ask(_PULSE)
        for event, change in (("cropping", crop), ("turning", turn)):
            copies = len(list(media.glob("*.png")))
            desktop.click(part("row.photos"))
            wait_for(lambda: desktop.ask("grab current").startswith(f"{_EDITOR}."), "the large view")
            for _ in range(_EDITED):
                shown()
                change()
                shown()
                desktop.press("Next")
            desktop.press("Escape")
            wait_for(lambda: desktop.ask("grab current") == _EDITOR, "the copies")
            stage.last_change()
            if len(list(media.glob("*.png"))) != copies + _EDITED:
                raise RuntimeError("The photos were not all cut.")
            yield event, _longest_stall(desktop)


def _longest_stall(desktop: Desktop) -> float:
    """Since it was last asked for."""
    return float(desktop.ask("lindex [list $longest [set longest 0]] 0"))


def _memory_after_each_game(stage: Stage, folder: Path) -> list[float]:
    """Both bundled themes and one of photos take turns on five boards, in a window that fills the screen."""
    desktop, megabytes = stage.desktop, []
    _run((*GAME, "themes", "add", folder), _home(stage), [])

    def flip(number: int) -> str:
        return desktop.ask(f".board.card{number} invoke; .board.card{number} cget -text")

    with _game(stage, "--new") as pid:
        desktop.ask(f"wm geometry . {_WINDOW_SIZES[0]}")
        for board, theme in islice(
            cycle(product(_BOARDS, ("Animals", "Things", folder.name.title()))), _GAMES
        ):
            _choose(desktop, ".toolbar.theme.theme_menu", theme)
            _choose(desktop, ".toolbar.size.size_menu", board)
            cards = math.prod(map(int, board.split("×")))
            play_out(cards, flip)
            stage.last_change(lambda: desktop.ask("winfo viewable .end") == "1")
            megabytes.append(resident_megabytes(pid))
    return megabytes


def _choose(desktop: Desktop, menu: str, label: str) -> None:
    desktop.ask(f"eval [{menu} cget -postcommand]; {menu} invoke {{{label}*}}")


def _home(stage: Stage) -> dict[str, str]:
    return {"MEMORY_TK_HOME": str(stage.scratch / "photo player")}


@contextmanager
def _game(stage: Stage, *arguments: str | Path) -> Iterator[int]:
    """From the moment that its window shows. Gives its process id."""
    empty = stage.picture()
    with stage.desktop.running((*GAME, *arguments), os.environ | _home(stage), ROOT) as program:
        wait_for(lambda: stage.picture() != empty, "the window")
        yield program.pid
