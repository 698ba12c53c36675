"""What can be checked for Safari without running it."""

import re
from pathlib import Path

STYLESHEETS = sorted((Path(__file__).parents[2] / "service" / "web" / "css").glob("*.css"))
NEEDS_A_PREFIX = re.compile(r"^ *((?:user-select|backdrop-filter|text-size-adjust): .+;)", re.M)


def test_a_property_that_safari_knows_only_by_its_prefix_follows_its_twin():
    checked = 0
    for sheet in STYLESHEETS:
        css = sheet.read_text(encoding="utf-8")
        for found in NEEDS_A_PREFIX.finditer(css):
            assert css[: found.start()].endswith(f"-webkit-{found[1]}\n"), sheet.name
            checked += 1
    assert checked
