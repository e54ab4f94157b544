"""A speaker that only notes what it is told."""

from memory_tk.system.sound.effects import Effect


class FakeSpeaker:
    def __init__(self):
        self.playing = []  # since the last cut: effects by name, words as (text, language), files as (path,)
        self.troubles = []
        self.busy = self.closed = False

    def play(self, *cues):
        self.playing += [cue.name if isinstance(cue, Effect) else tuple(cue) for cue in cues]

    def stop(self):
        self.playing = []

    def find_voices(self):
        pass

    def take_troubles(self):
        troubles, self.troubles = self.troubles, []
        return troubles

    def close(self):
        self.closed = True
