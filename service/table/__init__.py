"""A game with people at it: seats, the clock, the log and the view. Pure: time is an argument."""
