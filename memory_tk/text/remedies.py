"""Notes and refusals as a terminal words them: with the flag that would change them."""

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.notes import Note


def with_flag(note: Note | InputError) -> str:
    if note.override is None:
        return note.text
    flag = f"--{note.override.name.lower().replace('_', '-')} {note.suggestion}".strip()
    remedies = {
        Override.COLUMNS: tr("To choose the columns, use {flag}.", flag=flag),
        Override.HEADER: tr("If it is a header, use {flag}.", flag=flag),
        Override.NO_HEADER: tr("To play it, use {flag}.", flag=flag),
        Override.SEPARATOR: tr("To choose where lines are split, use {flag}.", flag=flag),
        Override.ENCODING: tr("If letters look wrong, use {flag}.", flag=flag),
        Override.SHEET: tr("To choose the sheet, use {flag}.", flag=flag),
        Override.NAME: tr("The flag for that is {flag}.", flag=flag),
    }
    return f"{note.text} {remedies[note.override]}"
