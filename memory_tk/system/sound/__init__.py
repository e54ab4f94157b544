"""Plays effects, recordings and words through the system's own players and voices. Begin at `speaker`."""
