"""A sound server of our own, with no sound card, and a recording of all that is played to it."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from array import array
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO

PROGRAMS = ("pulseaudio", "paplay", "parec", "espeak-ng")
RATE = 16_000
_AUDIBLE = 300  # of 32,767
_PATIENCE = 30
_SERVER = (
    *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm=yes"),
    *("-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=nowhere"),
)
_RECORDER = (
    *("parec", "--device=nowhere.monitor", "--raw", "--format=s16ne"),
    *(f"--rate={RATE}", "--channels=1", "--latency-msec=5"),
)


def have_sink() -> bool:
    return all(map(shutil.which, PROGRAMS))


class Sink:
    def __init__(self, environment: dict[str, str]) -> None:
        self.environment = environment  # what a program needs in order to play here
        self.samples = array("h")
        self.began: float | None = None  # by `perf_counter`, the first sound since `forget`
        self._last_heard = 0.0

    def forget(self) -> None:
        self.samples, self.began = array("h"), None

    def wait_for_sound(self) -> float:
        deadline = time.perf_counter() + _PATIENCE
        while self.began is None:
            if time.perf_counter() > deadline:
                raise TimeoutError("Nothing was heard.")
            time.sleep(0.005)
        return self.began

    def wait_for_silence(self, seconds: float = 0.3) -> None:
        start = time.perf_counter()
        while time.perf_counter() < max(start, self._last_heard) + seconds:
            if time.perf_counter() > start + _PATIENCE:
                raise TimeoutError("The sound never ended.")
            time.sleep(0.005)

    @property
    def seconds_heard(self) -> float:
        """Without the silences."""
        step, samples = RATE // 100, self.samples
        return sum(max(samples[at : at + step]) > _AUDIBLE for at in range(0, len(samples), step)) / 100

    def record(self, stream: IO[bytes]) -> None:
        while data := stream.read(RATE // 100):
            samples = array("h", data[: len(data) // 2 * 2])
            self.samples += samples
            if max(samples, default=0) > _AUDIBLE:
                self._last_heard = time.perf_counter()
                self.began = self.began or self._last_heard


@contextmanager
def null_sink() -> Iterator[Sink]:
    with ExitStack() as undo:
        folder = undo.enter_context(tempfile.TemporaryDirectory())
        socket = os.path.join(folder, "pulse", "native")
        sink = Sink({"HOME": folder, "XDG_RUNTIME_DIR": folder, "PULSE_SERVER": f"unix:{socket}"})
        environment = {"PATH": os.environ["PATH"], **sink.environment}

        def start(command: tuple[str, ...]) -> "subprocess.Popen[bytes]":
            program = subprocess.Popen(
                command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            undo.enter_context(program)
            undo.callback(program.terminate)
            return program

        start(_SERVER)
        deadline = time.monotonic() + _PATIENCE
        while not os.path.exists(socket) and time.monotonic() < deadline:
            time.sleep(0.01)
        recorder = start(_RECORDER)
        if not (recorder.stdout and recorder.stdout.read(2)):
            raise RuntimeError("The sound server did not start.")
        listener = threading.Thread(target=sink.record, args=[recorder.stdout], daemon=True)
        listener.start()
        undo.callback(listener.join)
        undo.callback(recorder.terminate)
        yield sink
