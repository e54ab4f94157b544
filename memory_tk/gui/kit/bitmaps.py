"""Small signs in one colour, drawn from their dots."""

import tkinter as tk


def sign(master: tk.Misc, side: int, dots: set[tuple[int, int]], colour: str) -> tk.BitmapImage:
    bits = ",".join(
        hex(sum(((x + bit, y) in dots) << bit for bit in range(8)))
        for y in range(side)
        for x in range(0, side, 8)
    )
    xbm = f"#define t_width {side}\n#define t_height {side}\nstatic char t_bits[] = {{ {bits} }};"
    return tk.BitmapImage(master=master, data=xbm, foreground=colour)
