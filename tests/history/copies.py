"""Running copies of the game, played through pipes."""

import os
import re
import subprocess
import sys
import threading
from contextlib import closing, suppress

from memory_tk.history.store import Store
from memory_tk.library import catalog
from tests.support import ROOT, pair_positions

VERSION_1 = ROOT / "tests" / "fixtures" / "store-v1.sqlite3"
_QUESTION = re.compile(rb"\): \Z")
_PATIENCE = 60


class Copy:
    def __init__(self, *arguments, confine=None):
        self.heard = ""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "memory_tk", "--plain", *map(str, arguments)],
            cwd=ROOT,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=confine,
        )

    def send(self, *answers):
        self.process.stdin.write("".join(f"{answer}\n" for answer in answers).encode())
        self.process.stdin.flush()

    def listen(self):
        """All that is printed up to the next question, or the end."""
        watchdog = threading.Timer(_PATIENCE, self.process.kill)
        watchdog.start()
        printed = b""
        while not _QUESTION.search(printed) and (more := self.process.stdout.read1()):
            printed += more
        watchdog.cancel()
        watchdog.join()
        self.heard += printed.decode()
        return printed.decode()

    def say(self, *answers):
        """Answer one question after another, and give the last reply."""
        for answer in answers:
            self.send(answer)
            reply = self.listen()
        return reply

    def quit(self):
        self.heard += self.process.communicate(timeout=_PATIENCE)[0].decode()
        assert self.process.returncode == 0, self.heard

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        with suppress(OSError):
            self.process.stdin.close()


def winning_cards(number, pairs=5):
    """The card numbers, pair by pair, of that deal of Birds."""
    return [
        position + 1
        for pair in pair_positions(catalog.load("Birds").deal(pairs, number))
        for position in pair
    ]


def stored(home):
    """The state and the flipped card numbers of each game, in a file that must be sound."""
    with closing(Store(str(home))) as store:
        games = store.latest_games(1000, None, ())
        assert store.take_notices() == []
    return [(game.state, [position + 1 for position in game.positions]) for game in games]
