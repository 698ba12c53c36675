"""gunicorn's worker and its settings, under `doubtit serve`."""
