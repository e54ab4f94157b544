"""The look of every control that the first screen does not show, and of buttons that are in use."""

from .plates import Plate
from .style import Style

_FILE_DIALOG = 560, 380


def dress_controls(style: Style) -> None:
    """Hand this to `Style.dress` before showing any of them."""
    dress_buttons(style, "", style.palette.table)
    _dress_themed(style)
    _dress_classic(style)


def dress_buttons(style: Style, prefix: str, ground: str) -> None:
    """The styles `prefix` + TButton and `prefix` + Accent.TButton, for buttons that lie on `ground`."""
    colours, px = style.palette, style.px
    plain = style.button_plate(ground)
    off = plain._replace(fill=ground, rings=((px(1), colours.rule),))
    ring = px(2), colours.focus
    accent = Plate(ground, plain.radius, colours.accent)
    kinds = {
        prefix: {
            "disabled": off,
            "pressed": plain._replace(fill=colours.menu_row),
            "focus": plain._replace(fill=colours.hover, rings=(ring,)),
            "active": plain._replace(fill=colours.hover),
            "": plain,
        },
        f"{prefix}Accent.": {
            "disabled": off,
            "focus": accent._replace(rings=(ring, (px(2), colours.on_accent))),
            "active": accent._replace(rings=(ring,)),
            "": accent,
        },
    }
    for name, plates in kinds.items():
        style.plates.paint(f"{name}plate", plates)
        style.lay_buttons_on(f"{name}plate", name)
        style.ttk.configure(f"{name}TButton", background=ground)
    style.ttk.configure("Accent.TButton", foreground=colours.on_accent, font="Strong")
    style.ttk.configure(f"Large.{prefix}Accent.TButton", font="Action", padding=(px(24), px(5)))


def dress_panels(style: Style) -> None:
    colours = style.palette
    outline = ((style.px(1), colours.edge),) if colours.field == colours.table else ()
    style.plates.paint("panel", {"": Plate(colours.table, style.px(12), colours.field, outline)})
    style.ttk.layout("Panel.TFrame", [("panel", {"sticky": "nswe"})])
    for name in ("OnPanel.TFrame", "OnPanel.TLabel"):
        style.ttk.configure(name, background=colours.field)
    style.ttk.configure("Quiet.OnPanel.TLabel", foreground=colours.muted)
    style.ttk.configure("Problem.OnPanel.TLabel", foreground=colours.problem)
    dress_buttons(style, "OnPanel.", colours.field)


def _dress_themed(style: Style) -> None:
    colours, px = style.palette, style.px
    configure, vary = style.ttk.configure, style.ttk.map
    shades = "background", "lightcolor", "darkcolor"
    focus_ring = [("focus", colours.focus)]
    configure(
        ".",
        lightcolor=colours.table,
        darkcolor=colours.table,
        bordercolor=colours.edge,
        fieldbackground=colours.field,
        troughcolor=colours.table,
        arrowsize=style.text_px(14),
        insertcolor=colours.ink,
        focuscolor=colours.focus,
        focusthickness=px(2),
        selectbackground=colours.accent,
        selectforeground=colours.on_accent,
    )
    vary(".", selectbackground=[], selectforeground=[])
    for name in ("TCombobox", "TScrollbar", "Heading"):
        states = [("disabled", colours.table), ("active", colours.hover), ("focus", colours.hover)]
        configure(name, **dict.fromkeys(shades, colours.field))
        vary(name, None, **dict.fromkeys(shades, states), bordercolor=focus_ring)
    for name in ("TEntry", "TCombobox"):
        configure(name, padding=px(4), lightcolor=colours.field)
        vary(name, bordercolor=focus_ring, lightcolor=focus_ring)
        vary(name, fieldbackground=[("disabled", colours.table)], foreground=[("disabled", colours.faint)])
    configure("Wide.TCombobox", postoffset=(0, 0, style.text_px(90), 0))
    configure("TNotebook.Tab", **dict.fromkeys(shades, colours.field), padding=(px(12), px(4)))
    vary("TNotebook.Tab", background=[("selected", colours.table)], lightcolor=[], padding=[])
    vary("TNotebook.Tab", font=[("selected", "Strong")])
    configure("Treeview", background=colours.field, rowheight=style.text_px(24))
    vary("Treeview", background=[("selected", colours.accent)], foreground=[("selected", colours.on_accent)])
    vary("Treeview", bordercolor=focus_ring)
    configure("Heading", font="Strong", relief="flat")
    configure("Muted.TLabel", foreground=colours.muted, font="Small")
    configure("Problem.TLabel", foreground=colours.problem)


def _dress_classic(style: Style) -> None:
    colours, root = style.palette, style.root
    options = {"*Toplevel.background": colours.table, "*Canvas.background": colours.table}
    for widget in ("Text", "Listbox", "TkFDialog*Menu", "TkChooseDir*Menu"):
        options |= {
            f"*{widget}.background": colours.field,
            f"*{widget}.foreground": colours.ink,
            f"*{widget}.selectBackground": colours.accent,
            f"*{widget}.selectForeground": colours.on_accent,
            f"*{widget}.insertBackground": colours.ink,
            f"*{widget}.highlightBackground": colours.edge,
            f"*{widget}.highlightColor": colours.focus,
        }
    for pattern, colour in options.items():
        root.option_add(pattern, colour)
    # Tk's own file dialogs give their list a fixed size in pixels, whatever the text's.
    width = min(style.text_px(_FILE_DIALOG[0]), root.winfo_screenwidth() * 4 // 5)
    height = min(style.text_px(_FILE_DIALOG[1]), root.winfo_screenheight() * 3 // 4)
    x, y = (root.winfo_screenwidth() - width) // 2, (root.winfo_screenheight() - height) // 3
    for dialog in ("TkFDialog", "TkChooseDir"):
        root.bind_class(dialog, "<Map>", f"wm geometry %W {width}x{height}+{x}+{y}")
