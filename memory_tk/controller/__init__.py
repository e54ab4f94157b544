"""The flow of play, for both views: turns on a clock, choices, dealing, and the one narrator."""
