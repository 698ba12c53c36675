"""A game's log, made into a table again, checked, or shown as a replay. It is pure."""
