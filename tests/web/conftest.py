"""A real server and a real Chromium. Every page is also checked for errors and outside requests."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require
from tests.support.server import serve
from tests.web.player import DESKTOP, PATIENCE_MS, Player

AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"

# An emulated GPU, and a hidden address bar for each window, cost more than the pages under test.
LIGHTER = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,Translate",
]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    database = tmp_path_factory.mktemp("web") / "games.db"
    with serve(f"sqlite:///{database}") as server:
        yield server.url


@pytest.fixture(scope="module")
def chromium():
    program = require("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=LIGHTER)
        yield browser
        browser.close()


@pytest.fixture
def new_player(chromium, site):
    """Opens a browser of its own, with its own storage, for each call."""
    players = []

    def open_browser(device=DESKTOP, reduced_motion="reduce"):
        context = chromium.new_context(**device, reduced_motion=reduced_motion)
        players.append(Player(context.new_page(), site))
        return players[-1]

    yield open_browser
    faults = [fault for player in players for fault in player.faults]
    for player in players:
        player.page.context.close()
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="session")
def axe_source():
    if not AXE.exists():
        pytest.skip("axe-core is missing: run `npm install --prefix tests/web --no-package-lock`")
    return AXE.read_text(encoding="utf-8")
