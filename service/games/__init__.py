"""The use cases. Each loads a game, catches it up, applies a change, saves it and shows it."""
