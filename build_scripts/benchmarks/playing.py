"""What an open game costs: the wait after a click, memory, and wake-ups while nothing happens."""

import re
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from desktop import PATIENCE
from player import click_card, play_by_clicks

from .stage import BARE_TK, GAME, LARGE_GAME, PYTHON, Stage
from .table import Row, compared

# Like a card, it acts as the mouse button goes down, and is not drawn as pressed first.
_BARE_BUTTON = """
import itertools, tkinter, tkinter.ttk
root, words = tkinter.Tk(), itertools.cycle(["robin", "Birds"])
button = tkinter.ttk.Button(root, name="button", text="Birds")
button.place(width=110, height=60)
button.bind("<Button-1>", lambda _: button.configure(text=next(words)) or "break")
root.mainloop()
"""
CARDS_TO_CLICK = [f".board.card{1 + 9 * n}" for n in range(6)]
_WATCH, _BURST = 3, 0.1  # seconds


def click(stage: Stage) -> Iterator[Row]:
    trials = {
        "bare": partial(time_clicks, stage, (*PYTHON, "-c", _BARE_BUTTON), [".button"] * len(CARDS_TO_CLICK)),
        "game": partial(time_clicks, stage, LARGE_GAME, CARDS_TO_CLICK),
    }
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(-(-stage.runs // 3) + 1)][1:]
    first, later = (
        {name: median(time for one in rounds for time in one[name][part]) for name in trials}
        for part in (slice(1), slice(1, None))
    )
    yield compared(
        "First flip, click to first visible change, 8x8", first["game"], "bare button", first["bare"], "ms"
    )
    yield compared("Later flips", later["game"], "bare button", later["bare"], "ms", 3)


def memory(stage: Stage) -> Iterator[Row]:
    with stage.launched(BARE_TK) as bare:
        empty = resident_megabytes(bare.pid)
    for board, command, cards in (("default board", GAME, 10), ("8x8", LARGE_GAME, 64)):
        with stage.launched(command, games=21) as game:  # a folder in which no game is left unfinished
            play_by_clicks(stage.desktop, cards)
            stage.last_change()
            played = resident_megabytes(game.pid)
        yield compared(f"Resident memory after a whole game, {board}", played, "bare Tk", empty, "MB", 1.8)


def idle(stage: Stage) -> Iterator[Row]:
    desktop = stage.desktop
    with stage.launched((*GAME, "--new")) as game:
        yield wake_ups("before the first flip", game.pid, 0)
        click_card(desktop, 1)
        yield wake_ups("while the timer runs", game.pid, 1)
        desktop.click(".statusbar.pause")
        yield wake_ups("paused", game.pid, 0)
    with stage.launched((*GAME, "--new")) as game:
        play_by_clicks(desktop, 10)
        time.sleep(1)  # the closing wave
        yield wake_ups("finished", game.pid, 0)


def time_clicks(stage: Stage, command: Sequence[str], widgets: Sequence[str]) -> list[float]:
    with stage.launched(command):
        stage.desktop.focus()
        return [_click(stage, widget) for widget in widgets]


def _click(stage: Stage, widget: str) -> float:
    desktop = stage.desktop
    box = desktop.box(widget)
    desktop.point_at(box)
    stage.last_change()
    # The middle alone, so that neither the focus ring nor a hover counts as an answer.
    middle = box._replace(
        x=box.x + box.width // 4, y=box.y + box.height // 2 - 4, width=box.width // 2, height=8
    )
    before, start = desktop.pixels(middle), time.perf_counter()
    desktop.mouse_button(down=True)
    while desktop.pixels(middle) == before:
        if time.perf_counter() > start + PATIENCE:
            raise TimeoutError(f"{widget} did not change.")
        time.sleep(0.00002)
    changed = time.perf_counter()
    desktop.mouse_button(down=False)
    return 1000 * (changed - start)


def resident_megabytes(pid: int) -> float:
    return _total("VmRSS", Path(f"/proc/{pid}/status")) * 1024 / 1e6


def wake_ups(state: str, pid: int, limit: int) -> Row:
    """One wake-up is a burst of context switches, as the program and the X server talk."""
    threads = list(Path(f"/proc/{pid}/task").glob("*/status"))
    time.sleep(0.5)  # the last flip's motion ends, and the watch starts between two ticks
    switches, bursts, burst_ends = _total("ctxt_switches", *threads), 0, 0.0
    end = time.monotonic() + _WATCH
    while (now := time.monotonic()) < end:
        if (latest := _total("ctxt_switches", *threads)) != switches:
            switches = latest
            if now > burst_ends:
                bursts, burst_ends = bursts + 1, now + _BURST
        time.sleep(0.005)
    rate = bursts / _WATCH
    return Row(f"Wake-ups a second, {state}", f"{rate:.2g}", "", "", str(limit), rate <= limit)


def _total(field: str, *files: Path) -> int:
    return sum(int(value) for file in files for value in re.findall(rf"{field}:\s+(\d+)", file.read_text()))
