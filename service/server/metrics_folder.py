"""The temporary folder in which the workers keep their metrics, so that a scrape can add them up.

Systems clean their temporary folders, so it may be gone at any moment.
"""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


def create() -> str:
    return tempfile.mkdtemp(prefix="doubtit-metrics-")


def restore(cfg: Any) -> None:
    _path(cfg).mkdir(mode=0o700, parents=True, exist_ok=True)


def has_files_of(cfg: Any, pid: int) -> bool:
    """A worker opens its files as it starts, and cannot open them a second time."""
    return all((_path(cfg) / f"{kind}_{pid}.db").exists() for kind in ("counter", "histogram"))


def forget_worker(cfg: Any, pid: int) -> None:
    """A dead worker's counts stay, and its gauges go."""
    # This is imported late, because prometheus_client decides at import whether to use a folder.
    # At the top of this file, the folder's variable would not be set yet.
    from prometheus_client.multiprocess import mark_process_dead

    with suppress(OSError):
        mark_process_dead(pid, str(_path(cfg)))  # type: ignore[no-untyped-call]


def remove(cfg: Any) -> None:
    shutil.rmtree(_path(cfg), ignore_errors=True)


def _path(cfg: Any) -> Path:
    return Path(cfg.env[VARIABLE])
