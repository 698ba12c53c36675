"""Someone who missed a turn, at a crowded table on the smallest phone."""

from playwright.sync_api import expect

from tests.web.arranged import room_with_an_absentee
from tests.web.player import SMALL_PHONE


def test_an_away_player_is_marked_can_doubt_and_comes_back(new_player, site, axe_source):
    host, guest = new_player(SMALL_PHONE), new_player(SMALL_PHONE)
    ana, bo = room_with_an_absentee(site, cpus=6)
    host.take(ana)
    guest.take(bo)
    badge = host.find('.seat[data-seat="1"]').get_by_text("Away")
    expect(badge).to_be_in_viewport()
    expect(host.button("I'm back")).to_be_hidden()

    host.act(lambda: host.press("Let it go"))

    for name in ("I'm back", "I doubt it!"):
        expect(guest.button(name)).to_be_in_viewport(ratio=1)
        expect(guest.button(name)).to_be_enabled()
    assert guest.overlapping(".seats", ".caption", ".pile-count", ".away-notice", ".hand") == []
    for player in (host, guest):
        assert player.small_print() == []
        assert player.axe_violations(axe_source) == []

    guest.press("I'm back")

    expect(guest.button("I'm back")).to_be_hidden()
    expect(badge).to_be_hidden()
    host.expect_heard(r"Bo is back\.")
    guest.expect_heard(r"You are back\.")
