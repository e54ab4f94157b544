"""Loads a card's picture at the size of its card."""

import tkinter as tk

from memory_tk.library import catalog, pictures


def load(widget: tk.Misc, picture: str, width: int, height: int) -> tk.PhotoImage | None:
    """None if the file has gone or cannot be shown, so that the card shows its name instead."""
    path = pictures.file_for(picture, catalog.bundled_folder(), min(width, height))
    if pictures.problem(path):
        return None
    try:
        image = tk.PhotoImage(master=widget, file=path)
    except tk.TclError:
        return None
    scale = min(width / image.width(), height / image.height())
    if scale >= 1 and path != picture:
        return image  # a bundled picture is crisp only at a size in which it was rendered
    return _scaled(widget, image, max(1, int(image.width() * scale)), max(1, int(image.height() * scale)))


def _scaled(widget: tk.Misc, image: tk.PhotoImage, width: int, height: int) -> tk.PhotoImage:
    """Tk scales only by whole numbers, so copy the nearest rows one by one, and then the nearest columns."""
    rows = tk.PhotoImage(master=widget, width=image.width(), height=height)
    scaled = tk.PhotoImage(master=widget, width=width, height=height)
    across, down = image.width(), image.height()
    for y in range(height):
        source = (2 * y + 1) * down // (2 * height)
        widget.tk.call(rows, "copy", image, "-from", 0, source, across, source + 1, "-to", 0, y)
    for x in range(width):
        source = (2 * x + 1) * across // (2 * width)
        widget.tk.call(scaled, "copy", rows, "-from", source, 0, source + 1, height, "-to", x, 0)
    return scaled
