"""The floor: a Flask route that does one durable write, and nothing else."""

import sqlite3

from flask import Flask, request


def create_app(database_url: str) -> Flask:
    app = Flask(__name__)
    database = sqlite3.connect(database_url.removeprefix("sqlite:///"), isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE moves (turn INTEGER)")

    @app.post("/moves")
    def move() -> dict[str, bool]:
        database.execute("INSERT INTO moves VALUES (?)", [request.get_json()["turn"]])
        return {"stored": True}

    return app
