"""Every pin has a wheel on each supported platform, so that installing needs no compiler."""

import sys
from zipfile import ZipFile

import pytest

from tests.install.installing import REQUIREMENTS, RUN_FILES, UV, run

LINUX_X86, LINUX_ARM = "x86_64-manylinux_2_28", "aarch64-manylinux_2_28"
MAC_INTEL, MAC_ARM = "x86_64-apple-darwin", "aarch64-apple-darwin"
# gevent has no wheel for Python 3.11 on macOS.
SUPPORTED = [
    (platform, python)
    for platform in (LINUX_X86, LINUX_ARM, MAC_INTEL, MAC_ARM)
    for python in ("3.11", "3.12", "3.13", "3.14")
    if python != "3.11" or platform in (LINUX_X86, LINUX_ARM)
]


def find_wheels(platform, python, folder, *arguments):
    pretend = ["--dry-run", "--python", sys.executable, "--target", folder / "unused"]
    machine = ["--python-platform", platform, "--python-version", python]
    run(UV, "pip", "install", *pretend, *machine, "--only-binary", ":all:", *arguments)


@pytest.mark.parametrize(("platform", "python"), SUPPORTED)
def test_all_that_make_run_and_make_test_install_has_a_wheel(platform, python, tmp_path):
    files = [f"--requirement={REQUIREMENTS / name}" for name in [*RUN_FILES, "dev.txt"]]
    find_wheels(platform, python, tmp_path, "--require-hashes", *files)


@pytest.mark.parametrize(
    ("platform", "python"), [(LINUX_ARM, "3.11"), (MAC_ARM, "3.11"), (LINUX_X86, "3.12")]
)
def test_a_pin_that_would_be_compiled_is_noticed(platform, python, tmp_path):
    """The package has its source for everyone, and a wheel for one platform and one Python."""
    (tmp_path / "narrow-1.0.tar.gz").touch()
    with ZipFile(tmp_path / "narrow-1.0-cp311-cp311-manylinux_2_28_x86_64.whl", "w") as wheel:
        metadata = "Metadata-Version: 2.1\nName: narrow\nVersion: 1.0\n"
        wheel.writestr("narrow-1.0.dist-info/METADATA", metadata)
    pin = ["--no-index", "--find-links", tmp_path, "narrow==1.0"]
    find_wheels(LINUX_X86, "3.11", tmp_path, *pin)
    with pytest.raises(AssertionError, match="no usable wheels"):
        find_wheels(platform, python, tmp_path, *pin)
