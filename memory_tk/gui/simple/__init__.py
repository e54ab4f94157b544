"""Simple mode, for a small child or a frail player."""
