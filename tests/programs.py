"""Stand-ins for the system's players and voices, which note how they were called."""

import json
import os
import sys
import time

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are scripts")

ESPEAK_VOICES = """\
Pty Language       Age/Gender VoiceName          File                 Other Languages
 5  cmn             --/M      Mandarin           sit/cmn              (zh-cmn 5)(zh 5)
 5  cmn-latn-pinyin --/M      Mandarin_Pinyin    sit/cmn-Latn-pinyin  (zh-cmn 5)(zh 5)
 5  en-029          --/M      Caribbean          gmw/en-029           (en 10)
 2  en-gb           --/M      British            gmw/en               (en 2)
 5  es              --/M      Spanish            roa/es
 5  ja              --/M      Japanese           jpx/ja
 5  pt              --/M      Portuguese         roa/pt               (pt-pt 5)
 5  pt-br           --/M      Brazilian          roa/pt-BR            (pt 6)
 5  ru              --/M      Russian            zle/ru
"""
_SCRIPT = """#!{python} -S
import json, os, sys, time
if {{"--voices", "--list-synthesis-voices", "?"}} & set(sys.argv):
    sys.exit(print({voices!r}))
call = dict(name={name!r}, arguments=sys.argv[1:], input=sys.stdin.buffer.read().decode(), pid=os.getpid())
with open({log!r}, "a") as log:
    log.write(json.dumps(call) + "\\n")
time.sleep({seconds} if sys.argv[-1].strip() else 0)
sys.exit({status})
"""


class Programs:
    """Their folder is meant to be the whole PATH."""

    def __init__(self, folder):
        self.folder, self._log = folder, folder / "log"
        folder.mkdir()
        self._log.touch()

    def install(self, name, *, status=0, seconds=0, voices=ESPEAK_VOICES):
        script = self.folder / name
        values = {"name": name, "status": status, "seconds": seconds, "voices": voices}
        script.write_text(_SCRIPT.format(python=sys.executable, log=str(self._log), **values))
        script.chmod(0o755)

    @property
    def calls(self):
        return [json.loads(line) for line in self._log.read_text().split("\n")[:-1]]

    @property
    def names(self):
        return [call["name"] for call in self.calls]


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def is_running(pid):
    """An orphan that has ended may stay listed, in a container whose first process buries none."""
    try:
        os.kill(pid, 0)
        with open(f"/proc/{pid}/stat") as state:
            return ") Z " not in state.read()
    except ProcessLookupError:
        return False
    except FileNotFoundError:
        return sys.platform != "linux"
