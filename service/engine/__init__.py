"""The rules of I Doubt It: pure functions from a game and a move to a new game and events."""
