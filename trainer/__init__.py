"""Trains the networks of the expert. The service never runs this. See docs/training.md."""
