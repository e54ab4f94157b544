"""What follows from the rules alone: records, settings, the review, computer players. No clock, file or screen."""
