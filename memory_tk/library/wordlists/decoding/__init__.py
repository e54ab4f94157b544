"""Turns bytes into text, whatever they were saved as."""
