"""Themes: finding, reading, keeping and printing them."""
