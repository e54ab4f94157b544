"""Starts the system's own programs: with no shell, no console window and no hold on our terminal."""

import os
import subprocess
import sys
from collections.abc import Sequence

_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def start(
    command: Sequence[str], *, stdin: int = subprocess.DEVNULL, stdout: int = subprocess.DEVNULL
) -> "subprocess.Popen[bytes]":
    """Raises OSError if there is no such program."""
    return subprocess.Popen(
        command,
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        env=_environment(),
        creationflags=_NO_WINDOW,
    )


def output_of(command: Sequence[str], seconds: float) -> bytes | None:
    """None if the program is missing, fails, or takes longer than `seconds`."""
    try:
        child = start(command, stdout=subprocess.PIPE)
    except OSError:
        return None
    with child:
        try:
            output = child.communicate(timeout=seconds)[0]
        except subprocess.TimeoutExpired:
            return None
        finally:
            child.kill()
    return None if child.returncode else output


def _environment() -> dict[str, str]:
    """The executable points this variable at its own libraries, which would break the system's programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
