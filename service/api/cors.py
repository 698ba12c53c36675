"""Letting browser clients on other origins in. Tokens are never cookies, so `*` is safe."""

from collections.abc import Sequence

from flask import Flask
from flask_cors import CORS


def install(app: Flask, origins: Sequence[str]) -> None:
    CORS(
        app,
        origins=list(origins),
        send_wildcard=True,
        always_send="*" in origins,
        allow_headers=["Authorization", "Content-Type", "Idempotency-Key", "X-Request-Id"],
        expose_headers=["Retry-After", "X-Request-Id"],
        max_age=86_400,
    )
