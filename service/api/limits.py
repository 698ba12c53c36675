"""Rate limits, counted by the minute, and the client address that they are counted against."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

from flask import request

from service.api.counters import Counters
from service.engine.refusal import Refusal
from service.games.tokens import hashed, is_watch_token
from service.live.holds import WATCHERS_PER_SEAT
from service.settings import Settings

Address = IPv4Address | IPv6Address


class AddressLimit(NamedTuple):
    name: str
    setting: str
    in_words: str


CREATES = AddressLimit("creates", "creates_per_minute", "games, matches and profiles asked for")
JOINS = AddressLimit("joins", "joins_per_minute", "codes used")
# These are counted apart, so that one app with a stale token cannot close its neighbours' invites.
WRONG_INVITES = AddressLimit("wrong_invites", "failures_per_minute", "wrong codes")
WRONG_TOKENS = AddressLimit("wrong_tokens", "failures_per_minute", "wrong tokens")


class Limiter:
    def __init__(self, settings: Settings, counters: Counters) -> None:
        self._settings = settings
        self._counters = counters
        self._proxies = [ip_network(proxy) for proxy in settings.trusted_proxies]
        self._exempt = [ip_network(network) for network in settings.rate_limit_exempt]

    def count_token(self, token: str) -> None:
        if self._settings.rate_limits:
            allowed = self._settings.token_requests_per_minute
            allowed *= WATCHERS_PER_SEAT if is_watch_token(token) else 1
            self._spend(f"token:{hashed(token)}", allowed, 1, "requests with one token")

    def count(self, limit: AddressLimit, *, once_for: str | None = None) -> None:
        """Count the request against its address. Requests with the same `once_for` count once."""
        if key := self._key(limit):
            is_repeat = once_for is not None and self._add(f"{key}:{hashed(once_for)}", 1) > 1
            self._spend_for_address(limit, key, 0 if is_repeat else 1)

    @contextmanager
    def guessing(self, code: str) -> Iterator[None]:
        """Codes are short, so an address that keeps missing is not told when it hits."""
        self._require_unspent(WRONG_INVITES)
        self.count(JOINS)
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "not_found":
                self.count(WRONG_INVITES, once_for=code)  # Repeating a stale code is not guessing.
            raise

    def _require_unspent(self, limit: AddressLimit) -> None:
        """Refuse if the address has used up its share, and count nothing."""
        if key := self._key(limit):
            self._spend_for_address(limit, key, 0)

    def _key(self, limit: AddressLimit) -> str | None:
        """None if the limit does not apply to this client. An IPv6 client counts as its /64."""
        if not self._settings.rate_limits:
            return None
        address = self._client()
        if address and any(address in network for network in self._exempt):
            return None
        if isinstance(address, IPv6Address):
            return f"{limit.name}:{ip_network((int(address), 64), strict=False)}"
        return f"{limit.name}:{address}"

    def _client(self) -> Address | None:
        """The nearest hop that is not a trusted proxy."""
        hops = request.headers.get("X-Forwarded-For", "").split(",")
        address = _parse(request.remote_addr or "")
        while address and hops and any(address in proxy for proxy in self._proxies):
            earlier = _parse(hops.pop())
            if earlier is None:
                break
            address = earlier
        return address

    def _spend_for_address(self, limit: AddressLimit, key: str, cost: int) -> None:
        allowed = getattr(self._settings, limit.setting)
        self._spend(key, allowed, cost, f"{limit.in_words} per address")

    def _spend(self, key: str, allowed: int, cost: int, what: str) -> None:
        if self._add(key, cost) - cost >= allowed:
            detail = f"The limit is {allowed} {what} a minute. Wait for Retry-After, then go on."
            raise Refusal("rate_limited", detail, retry_after=60 - int(time.time()) % 60)

    def _add(self, key: str, amount: int) -> int:
        return self._counters.add(key, int(time.time()) // 60, amount)


def _parse(text: str) -> Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
