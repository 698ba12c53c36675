"""Idempotency-Key: a retry of a request that seats someone seats nobody else."""

from typing import NamedTuple

import orjson

from service.engine.refusal import Refusal
from service.games import tokens
from service.store import reading
from service.store.database import Database
from service.store.writing import Receipt


class Attempt(NamedTuple):
    """A request that may be a retry."""

    route: str
    key: str | None
    body: object

    def receipts(self, game_id: str) -> list[Receipt]:
        """What to store so that a retry is recognised."""
        if self.key is None:
            return []
        body = orjson.dumps(self.body, default=tuple, option=orjson.OPT_SORT_KEYS).decode()
        return [Receipt(game_id, tokens.key_hash(self.key, self.route), tokens.hashed(body))]

    def is_retry(self, database: Database, game_id: str) -> bool:
        for receipt in self.receipts(game_id):
            first_body = reading.receipt(database, game_id, receipt.key_hash)
            if first_body not in (None, receipt.body_hash):
                detail = "This key was used with another body. Use a new key for a new request."
                raise Refusal("idempotency_mismatch", detail, field="Idempotency-Key")
            return first_body is not None
        return False
