"""Rate limits, counted by the minute, and the client address that they are counted against."""

import time
from collections import Counter
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from flask import request
from limits.errors import ConfigurationError, StorageError
from limits.storage import Storage, storage_from_string

from service.engine.refusal import Refusal
from service.games.tokens import hashed, is_watch_token
from service.live.polls import WATCHERS_PER_SEAT
from service.settings import BadSetting, Settings

_PER_ADDRESS = {
    "creates": "games created",
    "joins": "invites used",
    "failures": "wrong invites or tokens",
}


class Limiter:
    """Counts in this worker, or in the shared store that `rate_limit_storage` names.

    The `limits` package's own memory store walks every key a hundred times a second, which a
    worker with thousands of tokens cannot afford.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._proxies = [ip_network(proxy) for proxy in settings.trusted_proxies]
        self._shared = _open(settings.rate_limit_storage) if settings.rate_limit_storage else None
        self._counts: Counter[str] = Counter()
        self._minute = 0

    def count_token(self, token: str) -> None:
        limit = self._settings.token_requests_per_minute
        limit *= WATCHERS_PER_SEAT if is_watch_token(token) else 1
        self._spend(f"token:{hashed(token)}", limit, 1, "requests with one token")

    def count_address(self, kind: str, *, cost: int = 1) -> None:
        """With a `cost` of 0, refuse only if the address has already used up its share."""
        limit = getattr(self._settings, f"{kind}_per_minute")
        self._spend(f"{kind}:{self.address()}", limit, cost, f"{_PER_ADDRESS[kind]} per address")

    def address(self) -> str:
        """The nearest hop that is not a trusted proxy. An IPv6 client counts as its /64."""
        hops = request.headers.get("X-Forwarded-For", "").split(",")
        address = _parse(request.remote_addr or "")
        while address and hops and any(address in proxy for proxy in self._proxies):
            earlier = _parse(hops.pop())
            if earlier is None:
                break
            address = earlier
        if isinstance(address, IPv6Address):
            return str(ip_network((int(address), 64), strict=False))
        return str(address)

    def _spend(self, key: str, limit: int, cost: int, what: str) -> None:
        if not self._settings.rate_limits:
            return
        minute, second = divmod(int(time.time()), 60)
        before = self._add(key, minute, cost) - cost
        if before >= limit:
            detail = f"The limit is {limit} {what} a minute. Wait for Retry-After, then go on."
            raise Refusal("rate_limited", detail, retry_after=60 - second)

    def _add(self, key: str, minute: int, cost: int) -> int:
        if self._shared:
            try:
                return self._shared.incr(f"doubtit:{minute}:{key}", 60, cost)
            except StorageError:
                pass  # games go on without the shared store, counted in this worker
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[key] += cost
        return self._counts[key]


def _open(uri: str) -> Storage:
    try:
        storage = storage_from_string(uri, wrap_exceptions=True)
    except ConfigurationError as error:
        cause = str(error).replace(uri, uri.partition(":")[0])  # the rest can hold a password
        raise BadSetting(f"DOUBTIT_RATE_LIMIT_STORAGE cannot be used: {cause}") from None
    if not isinstance(storage, Storage):
        raise BadSetting("DOUBTIT_RATE_LIMIT_STORAGE cannot be an async+ store.")
    return storage


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
