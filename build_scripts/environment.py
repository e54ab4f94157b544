"""The virtual environments in which the scripts of this folder run their tools."""

import os
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PILLOW = "pillow==13.0.0"


def python_with(purpose: str, requirements: Sequence[str]) -> Path:
    """The interpreter of an environment that holds `requirements`, made on first use."""
    folder = ROOT / f".venv-{purpose}-{sys.platform}-{sys.version_info.major}.{sys.version_info.minor}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed.txt"
    wanted = "\n".join([sys.base_prefix, *requirements])
    if not (python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        print(f"Setting up {folder.name}", flush=True)
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        subprocess.run([python, "-m", "pip", "install", "--quiet", *requirements], check=True)
        stamp.write_text(wanted, encoding="utf-8")
    return python


def rerun_with(purpose: str, requirements: Sequence[str]) -> None:
    """Return if this script already runs in that environment; otherwise run it there and exit."""
    if not Path(sys.prefix).name.startswith(f".venv-{purpose}-"):
        sys.exit(subprocess.call([str(python_with(purpose, requirements)), *sys.argv]))
