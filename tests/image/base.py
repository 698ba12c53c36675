"""A stand-in for the Dockerfile's base image: Debian with Python, and no compiler."""

import platform
import shutil
import ssl
import sys
from ast import literal_eval
from pathlib import Path

from tests.install.installing import run
from tests.support.contract import ROOT

PACKAGES = "python3-venv,python-is-python3,ca-certificates"
BUNDLE = "/etc/ssl/certs/ca-certificates.crt"
LOCAL = ("file:", "/")


def root_filesystem(scratch):
    """A tar file, built from this machine's apt sources and kept in build/ for the next run."""
    tar = ROOT / "build" / "image-base.tar"
    if not tar.exists():
        apt = Path("/etc/apt")
        patterns = ["sources.list", "sources.list.d/*.list", "sources.list.d/*.sources"]
        sources = [file for pattern in patterns for file in sorted(apt.glob(pattern))]
        options = scratch / "apt.conf"
        options.write_text(run("apt-config", "dump", "Acquire"))  # These include any proxy.
        suite = platform.freedesktop_os_release()["VERSION_CODENAME"]
        flags = ["--variant=minbase", f"--include={PACKAGES}", f"--aptopt={options}"]
        run("mmdebstrap", *flags, suite, scratch / "base.tar", *sources, timeout=1200)
        tar.parent.mkdir(exist_ok=True)
        shutil.move(scratch / "base.tar", tar)
    return tar


def pip_mounts(scratch):
    """Files to mount during the build, by their path there, so that pip finds this machine's index.

    They are mounted and not copied, because an index's address can hold a password.
    """
    listed = run(sys.executable, "-m", "pip", "config", "list").splitlines()
    # The environment overrides the files.
    listed.sort(key=lambda line: line.startswith(":env:"))
    settings = {}
    for line in listed:
        name, _, value = line.partition("=")
        settings[name.rpartition(".")[2]] = literal_eval(value)

    lines = ["[global]", f"cert = {BUNDLE}"]
    for name in ("index-url", "extra-index-url", "proxy", "trusted-host"):
        # A folder of this machine is out of the build's reach.
        words = [word for word in settings.get(name, "").split() if not word.startswith(LOCAL)]
        if words:
            lines.append(f"{name} = {' '.join(words)}")
    (scratch / "pip.conf").write_text("\n".join(lines))
    bundle = settings.get("cert") or ssl.get_default_verify_paths().cafile or BUNDLE
    return {"/etc/pip.conf": scratch / "pip.conf", BUNDLE: Path(bundle)}
