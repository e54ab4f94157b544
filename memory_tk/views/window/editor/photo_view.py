"""The large view that steps through a person's own pictures, to name, turn and crop each and give it a voice."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.library import sound_files, theme_folders
from memory_tk.model import Side
from memory_tk.system.sound.cues import Recording
from memory_tk.views.window.dialogs import file_dialogs
from memory_tk.views.window.dialogs.dialog import Dialog
from memory_tk.views.window.widgets.basic import FlowRow, Paragraph

from . import sources
from .context import EditorContext
from .crop_canvas import CropCanvas
from .cutting import Cut, PhotoCutter
from .document import has_own_picture, needs_name
from .table import CellAddress

if TYPE_CHECKING:
    from memory_tk.system.sound.speaker import Speaker

_LISTEN_MS = 100


class PhotoView(Dialog):
    """The dialog for one photo after another. What was done to a photo goes into the list as it is left."""

    def __init__(self, context: EditorContext) -> None:
        """It begins at the table's cell, or at the next photo. The list must have one."""
        super().__init__(context.dialog.modals, tr("Photos"))
        self._table, self._document = context.table, context.document
        cells = (CellAddress(row, which) for row in range(len(self._document.rows)) for which in (0, 1))
        self._cells = [cell for cell in cells if has_own_picture(self._document.side_at(*cell))]
        self._cutter = PhotoCutter(self, self._document, context.cuts, self._close_if_asked, self._complain)
        self._speaker: Speaker | None = None
        self._listening: str | None = None
        self._closing = False
        self._at, self._name_before, self._cut_before = 0, "", Cut("")
        self._make_controls()
        row, which = self._table.cell
        start = row, which if self._table.cell in self._cells else 0
        self._show_photo(next((at for at, cell in enumerate(self._cells) if cell >= start), 0))
        self.show(self._name_box, size=(1000, 780))

    def cancel(self) -> None:
        """Nothing is dropped, so it closes only once the last photo is cut."""
        self._action(self._finish)()

    def destroy(self) -> None:
        self._cutter.stop()
        self._stop_listening()
        if self._speaker:
            self._speaker.close()
        super().destroy()

    @property
    def _cell(self) -> CellAddress:
        return self._cells[self._at]

    @property
    def _side(self) -> Side:
        return self._document.pair_at(self._cell.row)[self._cell.which]

    def _make_controls(self) -> None:
        gap, keyboard = self.style.px(8), self.modals.keyboard
        canvas = self._canvas = CropCanvas(self.body, self.style, self._show_crop)
        self._message = Paragraph(self.body, self.style, name="message", anchor="center", justify="center")
        tools = FlowRow(self.body, gap, align=0.5, name="tools")
        naming = ttk.Frame(tools)
        ttk.Label(naming, text=tr("Name"), font="Strong").pack(side="left", padx=(0, gap))
        self._name_box = ttk.Entry(naming, name="caption", width=16)
        self._name_box.pack()
        turn, self._whole, voice, self._listen_button = (
            ttk.Button(tools, name=name, text=text, command=self._action(act))
            for name, text, act in (
                ("turn", tr("Turn right"), lambda: canvas.change(canvas.crop.turned())),
                ("whole", tr("Whole photo"), self._take_whole),
                ("voice", tr("Voice…"), self._choose_voice),
                ("listen", tr("Listen"), self._listen),
            )
        )
        tools.hold([naming, turn, self._whole, voice, self._listen_button])
        tools.pack(side="bottom", fill="x")
        self._message.pack(side="bottom", fill="x", pady=(0, gap))
        canvas.pack(fill="both", expand=True)
        self.body.lower()  # Tab goes through it before the buttons below

        back, forward = (self._action(partial(self._step, way)) for way in (-1, 1))
        self._count = ttk.Label(self, name="count")
        self._back = self.add_button(tr("‹ Back"), back)
        self._next = self.add_button(tr("Next ›"), forward, default=True)
        self._count.place(in_=self._button_row, rely=0.5, anchor="w")
        self.add_button(tr("Close"), self.cancel)
        keyboard.on_press(self, back, "<Prior>")
        keyboard.on_press(self, forward, "<Next>")
        keyboard.on_press(self, self._action(self._enter))
        self._say("")

    def _action(self, act: Callable[[], object]) -> Callable[[], None]:
        """For any control of the view: the name that is being typed goes into the list first."""

        def run() -> None:
            try:
                if (name := self._name_box.get()) != self._name_before:
                    self._document.type(*self._cell, name)
                    self._name_before = name
                self._closing = False
                act()
            except InputError as error:
                self._complain(error)

        return self.guarded(run)

    def _show_photo(self, at: int) -> None:
        self._at, is_last = at, at + 1 == len(self._cells)
        self._name_before = "" if needs_name(self._side) else self._side.text
        self._name_box.delete(0, "end")
        self._name_box.insert(0, self._name_before)
        self._name_box.selection_range(0, "end")
        self._name_box.focus_set()
        following = "" if is_last else self._cutter.cut_of(self._cells[at + 1]).original
        self._cut_before = self._cutter.cut_of(self._cell)
        self._canvas.show(*self._cut_before, following)
        self._count["text"] = tr("{number} of {count}", number=at + 1, count=len(self._cells))
        _enable(self._back, at > 0)
        _enable(self._next, not is_last)
        _enable(self._listen_button, bool(self._side.sound))

    def _show_crop(self) -> None:
        _enable(self._whole, self._canvas.crop != self._canvas.crop.whole())

    def _take_whole(self) -> None:
        self._canvas.change(self._canvas.crop.whole())
        self._canvas.focus_set()  # and not on a button that is now disabled

    def _leave_photo(self) -> None:
        self._stop_listening()
        if (cut := Cut(self._canvas.picture, self._canvas.crop)) != self._cut_before:
            self._cut_before = cut
            self._cutter.ask(self._cell, cut)

    def _step(self, way: int) -> None:
        if 0 <= self._at + way < len(self._cells):
            self._say("")
            self._leave_photo()
            self._show_photo(self._at + way)

    def _enter(self) -> None:
        if self._at + 1 < len(self._cells):
            self._step(1)
        else:
            self._finish()

    def _finish(self) -> None:
        self._say(tr("Saving…"))
        self._closing = True
        self._leave_photo()
        if not self._cutter.busy:
            self.close()
            self._table.go_to(*self._cell)

    def _close_if_asked(self) -> None:
        if self._closing:
            self.cancel()

    def _choose_voice(self) -> None:
        for path in file_dialogs.sounds_to_open(self, several=False):
            self._document.attach(*self._cell, sources.side_for(path))
            _enable(self._listen_button, bool(self._side.sound))
            self._say(sound_files.missing_player(path), "Problem.TLabel")

    def _listen(self) -> None:
        from memory_tk.system.sound.speaker import Speaker

        self._stop_listening()
        path = theme_folders.current_path(self._side.sound)
        if problem := sound_files.problem(path) or sound_files.missing_player(path):
            raise InputError(problem)
        try:
            speaker = self._speaker = self._speaker or Speaker()
        except OSError as error:
            raise InputError(
                tr("Sound could not start ({cause}). Check that the disk has room.", cause=error.strerror)
            ) from None
        speaker.take_problems()
        speaker.play(Recording(path))
        self._watch(speaker)

    def _watch(self, speaker: "Speaker") -> None:
        self._listening = self.after(_LISTEN_MS, self._watch, speaker) if speaker.busy else None
        if speaker.take_problems():
            self._say(tr("No sound could be played. Check the computer's sound settings."), "Problem.TLabel")

    def _stop_listening(self) -> None:
        if self._listening and self._speaker:
            self.after_cancel(self._listening)
            self._speaker.stop()
        self._listening = None

    def _complain(self, error: InputError) -> None:
        self._closing = False  # or the sentence would never be read
        self._say(error.text, "Problem.TLabel")

    def _say(self, text: str, style: str = "Quiet.TLabel") -> None:
        """With nothing to say, it tells how to crop."""
        hint = tr("Drag a frame round the face, or Tab to the photo and use −, + and the arrows.")
        self._message.configure(style=style if text else "Quiet.TLabel")
        self._message.say(text or hint)


def _enable(button: ttk.Button, enabled: bool) -> None:
    button.state(["!disabled" if enabled else "disabled"])
