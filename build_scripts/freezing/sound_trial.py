"""Tries a download's sound: its late imports anywhere, and the system's player and voice where there is a sink."""

import os
import subprocess
import sys

from desktop import PATIENCE
from null_sink import have_sink, null_sink

from .text_trial import Unpacked

_FLAGS = ("--plain", "--theme", "Birds", "--sound", "speech")
_MORE_THAN_A_FLIP = 0.15  # seconds


def try_sound(game: Unpacked) -> None:
    said = game.run(*_FLAGS, typed="1\nq\n")
    if sys.platform != "win32" and "No sound could be played" not in said:
        sys.exit(f"With no player on its path, the download did not say so:\n{said}")
    if not have_sink():
        print("NO SOUND WAS LISTENED TO: that needs Linux with PulseAudio and espeak-ng.")
        return
    with null_sink() as sink:
        environment = game.environment | sink.environment | {"PATH": os.environ["PATH"]}
        with subprocess.Popen(
            [game.program, *_FLAGS],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            env=environment,
            bufsize=0,
        ) as program:
            assert program.stdin
            program.stdin.write(b"1\n")
            sink.wait_for_sound()
            sink.wait_for_silence(2)
            program.communicate(timeout=PATIENCE)
        if sink.seconds_heard < _MORE_THAN_A_FLIP:
            sys.exit("The download played its effect, but spoke no word.")
