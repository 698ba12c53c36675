"""The `doubtit` command."""
