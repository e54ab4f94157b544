"""Lays out and draws text through Pango, for the scripts that Tk on X11 cannot shape."""
